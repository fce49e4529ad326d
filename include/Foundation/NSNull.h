#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

/// The one object that stands for nil in a collection.
@interface NSNull : NSObject <NSCopying>
+ (NSNull *)null;
@end

@interface NSNull (NSCoding) <NSSecureCoding>
@end

NS_ASSUME_NONNULL_END
