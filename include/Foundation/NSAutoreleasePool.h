// The object form of @autoreleasepool, for code without ARC.

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

#if __has_feature(objc_arc)
__attribute__((unavailable("use @autoreleasepool under ARC")))
#endif
@interface NSAutoreleasePool : NSObject
+ (void)addObject:(id)object;
/// Only for the innermost pool.
- (void)addObject:(id)object;
- (void)drain;
@end

NS_ASSUME_NONNULL_END
