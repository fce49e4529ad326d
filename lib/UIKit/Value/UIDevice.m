#import "Support/Support.h"

STRING_CONSTANT(UIDeviceOrientationDidChangeNotification);

@implementation UIDevice {
  NSUInteger _orientationWatchers;
}
static UIDevice *device;
+ (void)initialize {
  device = device ?: [UIDevice new];
}
+ (UIDevice *)currentDevice {
  return device;
}
- (NSString *)name {
  return @"iPhone";
}
- (NSString *)model {
  return @"iPhone";
}
- (NSString *)localizedModel {
  return @"iPhone";
}
- (NSString *)systemName {
  return @"iOS";
}
- (NSString *)systemVersion {
  return @"18.0";
}
- (UIUserInterfaceIdiom)userInterfaceIdiom {
  return UIUserInterfaceIdiomPhone;
}
- (UIDeviceOrientation)orientation {
  return UIDeviceOrientationPortrait;
}
- (BOOL)isGeneratingDeviceOrientationNotifications {
  return _orientationWatchers > 0;
}
- (void)beginGeneratingDeviceOrientationNotifications {
  _orientationWatchers++;
}
- (void)endGeneratingDeviceOrientationNotifications {
  _orientationWatchers -= _orientationWatchers > 0;
}
@end

// That of an iPhone SE, which has no notch.
@implementation UIScreen
static UIScreen *screen;
+ (void)initialize {
  screen = screen ?: [UIScreen new];
}
+ (UIScreen *)mainScreen {
  return screen;
}
- (CGRect)bounds {
  return CGRectMake(0, 0, 375, 667);
}
- (CGRect)nativeBounds {
  return CGRectMake(0, 0, 750, 1334);
}
- (CGFloat)scale {
  return 2;
}
- (CGFloat)nativeScale {
  return 2;
}
- (CGRect)applicationFrame {
  return UIEdgeInsetsInsetRect(self.bounds,
                               UIEdgeInsetsMake(StatusBarHeight, 0, 0, 0));
}
- (NSInteger)maximumFramesPerSecond {
  return 60;
}
@end

@implementation UIPasteboard
static UIPasteboard *pasteboard;
+ (void)initialize {
  pasteboard = pasteboard ?: [UIPasteboard new];
}
+ (UIPasteboard *)generalPasteboard {
  return pasteboard;
}
@end
