#import "AppDelegate.h"

int main(int argc, char *argv[]) {
  NSString *delegateClassName;
  @autoreleasepool {
    delegateClassName = NSStringFromClass([AppDelegate class]);
  }
  return UIApplicationMain(argc, argv, nil, delegateClassName);
}
