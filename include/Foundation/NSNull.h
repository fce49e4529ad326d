#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

/// The one object that stands for nil in a collection.
@interface NSNull : NSObject <NSCopying>
+ (NSNull *)null;
@end

NS_ASSUME_NONNULL_END
