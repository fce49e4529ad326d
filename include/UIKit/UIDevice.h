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

typedef NS_ENUM(NSInteger, UIDeviceOrientation) {
  UIDeviceOrientationUnknown,
  UIDeviceOrientationPortrait,
  UIDeviceOrientationPortraitUpsideDown,
  UIDeviceOrientationLandscapeLeft,
  UIDeviceOrientationLandscapeRight,
  UIDeviceOrientationFaceUp,
  UIDeviceOrientationFaceDown,
};
typedef NS_ENUM(NSInteger, UIInterfaceOrientation) {
  UIInterfaceOrientationUnknown,
  UIInterfaceOrientationPortrait,
  UIInterfaceOrientationPortraitUpsideDown,
  UIInterfaceOrientationLandscapeRight,
  UIInterfaceOrientationLandscapeLeft,
};
typedef NS_OPTIONS(NSUInteger, UIInterfaceOrientationMask) {
  UIInterfaceOrientationMaskPortrait = 2,
  UIInterfaceOrientationMaskPortraitUpsideDown = 4,
  UIInterfaceOrientationMaskLandscapeRight = 8,
  UIInterfaceOrientationMaskLandscapeLeft = 16,
  UIInterfaceOrientationMaskLandscape = 24,
  UIInterfaceOrientationMaskAllButUpsideDown = 26,
  UIInterfaceOrientationMaskAll = 30,
};
static inline BOOL
UIInterfaceOrientationIsPortrait(UIInterfaceOrientation orientation) {
  return orientation == UIInterfaceOrientationPortrait ||
         orientation == UIInterfaceOrientationPortraitUpsideDown;
}
static inline BOOL
UIInterfaceOrientationIsLandscape(UIInterfaceOrientation orientation) {
  return (UIInterfaceOrientationMaskLandscape >> orientation & 1) != 0;
}
UIKIT_EXTERN NSNotificationName const UIDeviceOrientationDidChangeNotification;

/// An iPhone with iOS 18, which is never turned.
@interface UIDevice : NSObject
@property(class, nonatomic, readonly) UIDevice *currentDevice;
@property(nonatomic, readonly) NSString *name, *model, *localizedModel,
    *systemName, *systemVersion;
@property(nonatomic, readonly) UIUserInterfaceIdiom userInterfaceIdiom;
@property(nonatomic, readonly) UIDeviceOrientation orientation;
@property(nonatomic, readonly,
          getter=isGeneratingDeviceOrientationNotifications)
    BOOL generatesDeviceOrientationNotifications;
- (void)beginGeneratingDeviceOrientationNotifications;
- (void)endGeneratingDeviceOrientationNotifications;
@end

@interface UIScreen : NSObject
@property(class, nonatomic, readonly) UIScreen *mainScreen;
@property(nonatomic, readonly) CGRect bounds, nativeBounds, applicationFrame;
@property(nonatomic, readonly) NSInteger maximumFramesPerSecond;
@property(nonatomic, readonly) CGFloat scale, nativeScale;
@end

NS_ASSUME_NONNULL_END
