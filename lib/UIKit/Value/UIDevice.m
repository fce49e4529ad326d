#import "Support/Support.h"

@implementation UIDevice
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
  return @"17.0";
}
- (UIUserInterfaceIdiom)userInterfaceIdiom {
  return UIUserInterfaceIdiomPhone;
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
@end
