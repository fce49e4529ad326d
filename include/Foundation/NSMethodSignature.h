// The argument and result types of a method.

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSMethodSignature : NSObject
/// Raises NSInvalidArgumentException for a malformed encoding.
+ (nullable NSMethodSignature *)signatureWithObjCTypes:(const char *)types;
/// Includes self and _cmd.
@property(readonly) NSUInteger numberOfArguments;
- (const char *)getArgumentTypeAtIndex:(NSUInteger)index;
@property(readonly) NSUInteger frameLength;
@property(readonly) const char *methodReturnType;
@property(readonly) NSUInteger methodReturnLength;
- (BOOL)isOneway;
@end

NS_ASSUME_NONNULL_END
