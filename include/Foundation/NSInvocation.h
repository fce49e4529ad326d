// A message as an object.

#import <Foundation/NSMethodSignature.h>

NS_ASSUME_NONNULL_BEGIN

/// Argument 0 is the target and 1 the selector. Values are copied as plain
/// bytes, so under ARC read objects into __unsafe_unretained variables.
@interface NSInvocation : NSObject
+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature;
@property(readonly, retain) NSMethodSignature *methodSignature;
@property(nullable, assign) id target;
@property SEL selector;
- (void)getArgument:(void *)location atIndex:(NSInteger)index;
- (void)setArgument:(void *)location atIndex:(NSInteger)index;
- (void)getReturnValue:(void *)location;
- (void)setReturnValue:(void *)location;
/// From now on, retains objects and copies blocks and C strings.
- (void)retainArguments;
@property(readonly) BOOL argumentsRetained;
/// Sends the message, or calls the target if the signature is a block's.
- (void)invoke;
- (void)invokeWithTarget:(id)target;
- (void)invokeUsingIMP:(IMP)implementation;
@end

NS_ASSUME_NONNULL_END
