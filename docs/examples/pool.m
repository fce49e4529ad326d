#import <Foundation/Foundation.h>
#import <objc/objc-internal.h>

int main(void) {
  @autoreleasepool {
    for (int i = 0; i < 504; i++)
      [[NSObject new] autorelease];
    @autoreleasepool {
      [[NSObject new] autorelease];
      _objc_autoreleasePoolPrint();
    }
  }
  return 0;
}
