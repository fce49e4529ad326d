#import <UIKit/UIGeometry.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, UIUserInterfaceIdiom) {
  UIUserInterfaceIdiomUnspecified = -1,
  UIUserInterfaceIdiomPhone,
  UIUserInterfaceIdiomPad,
  UIUserInterfaceIdiomTV,
  UIUserInterfaceIdiomCarPlay,
  UIUserInterfaceIdiomMac = 5,
};
#define UI_USER_INTERFACE_IDIOM() (UIDevice.currentDevice.userInterfaceIdiom)

/// An upright iPhone with iOS 17.
@interface UIDevice : NSObject
@property(class, nonatomic, readonly) UIDevice *currentDevice;
@property(nonatomic, readonly) NSString *name, *model, *localizedModel,
    *systemName, *systemVersion;
@property(nonatomic, readonly) UIUserInterfaceIdiom userInterfaceIdiom;
@end

@interface UIScreen : NSObject
@property(class, nonatomic, readonly) UIScreen *mainScreen;
@property(nonatomic, readonly) CGRect bounds, nativeBounds;
@property(nonatomic, readonly) CGFloat scale, nativeScale;
@end

NS_ASSUME_NONNULL_END
