#import <UIKit/UIKitDefines.h>

NS_ASSUME_NONNULL_BEGIN

/// Holds text, for as long as the app runs.
@interface UIPasteboard : NSObject
@property(class, nonatomic, readonly) UIPasteboard *generalPasteboard;
@property(nullable, copy) NSString *string;
@end

NS_ASSUME_NONNULL_END
