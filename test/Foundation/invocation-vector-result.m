// Clang encodes nothing for a vector, so reading one that is returned takes a signature in GCC's form.
// REQUIRES: assembly
// RUN: %run %s | FileCheck %s --match-full-lines
#import <Foundation/Foundation.h>

typedef float Four __attribute__((vector_size(16)));

@interface Scaler : NSObject
@end
@implementation Scaler
- (Four)scale:(Four)v by:(float)factor {
  return v * factor;
}
@end

int main(void) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  NSInvocation *call = [NSInvocation
      invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:"![16,16f]@:![16,16f]f"]];
  Four v = {1, 2, 3, 4};
  float factor = 2;
  call.selector = @selector(scale:by:);
  [call setArgument:&v atIndex:2];
  [call setArgument:&factor atIndex:3];
  [call invokeWithTarget:[[Scaler new] autorelease]];
  [call getReturnValue:&v];
  printf("%lu: %g %g\n", call.methodSignature.methodReturnLength, v[0], v[3]); // CHECK: 16: 2 8
  [pool drain];
}
