#import <UIKit/UIKitDefines.h>

NS_ASSUME_NONNULL_BEGIN

@protocol UIAppearance <NSObject>
/// What is set on this is set on each view of the class as it enters a window,
/// unless the view has a value of its own, and on each new bar item.
+ (instancetype)appearance;
@end

NS_ASSUME_NONNULL_END
