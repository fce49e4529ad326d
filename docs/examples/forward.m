#import <Foundation/Foundation.h>
#import <objc/objc-internal.h>

@interface Manager : NSObject
@end

@implementation Manager
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [NSMethodSignature signatureWithObjCTypes:"v@:"];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
}
@end

int main(void) {
  @autoreleasepool {
    Manager *manager = [Manager new];
    instrumentObjcMessageSends(YES);
    [manager performSelector:@selector(work)];
    instrumentObjcMessageSends(NO);
  }
  return 0;
}
