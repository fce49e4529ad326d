// The protocols for copying and archiving. NSObject itself is in the runtime.

#import <Foundation/NSObjCRuntime.h>
#import <Foundation/NSZone.h>

@class NSCoder;

NS_ASSUME_NONNULL_BEGIN

@protocol NSCopying
- (id)copyWithZone:(nullable NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(nullable NSZone *)zone;
@end

@protocol NSCoding
- (void)encodeWithCoder:(NSCoder *)coder;
- (nullable instancetype)initWithCoder:(NSCoder *)coder;
@end

@protocol NSSecureCoding <NSCoding>
@property(class, readonly) BOOL supportsSecureCoding;
@end

/// An object whose content may be thrown away while nobody is using it.
@protocol NSDiscardableContent
- (BOOL)beginContentAccess;
- (void)endContentAccess;
- (void)discardContentIfPossible;
- (BOOL)isContentDiscarded;
@end

@interface NSObject (NSComparisonMethods)
/// The same as -isEqual:.
- (BOOL)isEqualTo:(nullable id)object;
- (BOOL)isNotEqualTo:(nullable id)object;
/// These send -compare:.
- (BOOL)isLessThan:(nullable id)object;
- (BOOL)isLessThanOrEqualTo:(nullable id)object;
- (BOOL)isGreaterThan:(nullable id)object;
- (BOOL)isGreaterThanOrEqualTo:(nullable id)object;
@end

@interface NSObject (NSMatchingMethods)
- (BOOL)doesContain:(id)object;
/// NO unless the receiver is a string. `*` and `?` are wildcards.
- (BOOL)isLike:(NSString *)pattern;
- (BOOL)isCaseInsensitiveLike:(NSString *)pattern;
@end

@interface NSObject (NSClassName)
@property(readonly, copy) NSString *className;
@end

FOUNDATION_EXPORT id NSAllocateObject(Class cls, NSUInteger extraBytes,
                                      NSZone *_Nullable zone)
    NS_AUTOMATED_REFCOUNT_UNAVAILABLE;
FOUNDATION_EXPORT void
NSDeallocateObject(id object) NS_AUTOMATED_REFCOUNT_UNAVAILABLE;
/// Copies the bytes of the ivars, and retains only those that ARC manages.
FOUNDATION_EXPORT id NSCopyObject(id object, NSUInteger extraBytes,
                                  NSZone *_Nullable zone)
    NS_AUTOMATED_REFCOUNT_UNAVAILABLE;
FOUNDATION_EXPORT BOOL NSShouldRetainWithZone(id object, NSZone *_Nullable zone)
    NS_AUTOMATED_REFCOUNT_UNAVAILABLE;

/// For a class that implements -retain, -release and -retainCount itself.
FOUNDATION_EXPORT void
NSIncrementExtraRefCount(id object) NS_AUTOMATED_REFCOUNT_UNAVAILABLE;
FOUNDATION_EXPORT BOOL NSDecrementExtraRefCountWasZero(id object)
    NS_AUTOMATED_REFCOUNT_UNAVAILABLE;
FOUNDATION_EXPORT NSUInteger NSExtraRefCount(id object)
    NS_AUTOMATED_REFCOUNT_UNAVAILABLE;

// Inline, so that under ARC ownership moves without the autorelease pool.
#if __has_feature(objc_arc)
NS_INLINE CF_RETURNS_RETAINED
    CFTypeRef _Nullable CFBridgingRetain(id _Nullable object) {
  return (__bridge_retained CFTypeRef)object;
}
NS_INLINE NS_RETURNS_RETAINED
    id _Nullable CFBridgingRelease(CFTypeRef CF_CONSUMED _Nullable object) {
  return (__bridge_transfer id)object;
}
#else
NS_INLINE CF_RETURNS_RETAINED
    CFTypeRef _Nullable CFBridgingRetain(id _Nullable object) {
  return (CFTypeRef)[object retain];
}
NS_INLINE
id _Nullable CFBridgingRelease(CFTypeRef CF_CONSUMED _Nullable object) {
  return [(id)object autorelease];
}
#endif

NS_ASSUME_NONNULL_END
