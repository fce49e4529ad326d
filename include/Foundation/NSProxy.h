// The root class for objects that stand in for others.

#import <Foundation/NSObject.h>

@class NSInvocation, NSMethodSignature, NSString;

NS_ASSUME_NONNULL_BEGIN

/// A subclass supplies -methodSignatureForSelector: and -forwardInvocation:.
/// There is no -init.
__attribute__((objc_root_class))
@interface NSProxy<NSObject> {
  __unsafe_unretained Class isa;
}
+ (id)alloc;
+ (id)allocWithZone:(nullable NSZone *)zone;
+ (Class)class;
+ (BOOL)respondsToSelector:(SEL)selector;
- (void)dealloc;
- (void)forwardInvocation:(NSInvocation *)invocation;
- (nullable NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
@property(readonly, copy) NSString *description;
@property(readonly, copy) NSString *debugDescription;
@end

NS_ASSUME_NONNULL_END
