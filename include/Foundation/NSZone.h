#import <Foundation/NSObjCRuntime.h>

NS_ASSUME_NONNULL_BEGIN

/// A zone is only a name: all memory comes from malloc.
typedef struct _NSZone NSZone;

FOUNDATION_EXPORT NSZone *NSDefaultMallocZone(void);
FOUNDATION_EXPORT void *NSZoneMalloc(NSZone *_Nullable zone, NSUInteger size);
FOUNDATION_EXPORT void *NSZoneCalloc(NSZone *_Nullable zone, NSUInteger count,
                                     NSUInteger size);
FOUNDATION_EXPORT void *NSZoneRealloc(NSZone *_Nullable zone,
                                      void *_Nullable memory, NSUInteger size);
FOUNDATION_EXPORT void NSZoneFree(NSZone *_Nullable zone, void *memory);
FOUNDATION_EXPORT NSZone *NSCreateZone(NSUInteger startSize,
                                       NSUInteger granularity, BOOL canFree);
FOUNDATION_EXPORT void NSRecycleZone(NSZone *zone);
FOUNDATION_EXPORT void NSSetZoneName(NSZone *_Nullable zone, NSString *name);
FOUNDATION_EXPORT NSString *NSZoneName(NSZone *_Nullable zone);
FOUNDATION_EXPORT NSZone *_Nullable NSZoneFromPointer(void *memory);

#if !__has_feature(objc_arc)
/// There is no garbage collector, so this changes nothing.
NS_INLINE NS_RETURNS_RETAINED
    id _Nullable NSMakeCollectable(CFTypeRef CF_CONSUMED _Nullable object) {
  return (id)object;
}
#endif

FOUNDATION_EXPORT NSUInteger NSPageSize(void);
FOUNDATION_EXPORT NSUInteger NSLogPageSize(void);
FOUNDATION_EXPORT NSUInteger NSRoundUpToMultipleOfPageSize(NSUInteger size);
FOUNDATION_EXPORT NSUInteger NSRoundDownToMultipleOfPageSize(NSUInteger size);
/// The pages are filled with zeros.
FOUNDATION_EXPORT void *NSAllocateMemoryPages(NSUInteger size);
FOUNDATION_EXPORT void NSDeallocateMemoryPages(void *memory, NSUInteger size);
FOUNDATION_EXPORT void NSCopyMemoryPages(const void *source, void *destination,
                                         NSUInteger size);
FOUNDATION_EXPORT NSUInteger NSRealMemoryAvailable(void);

NS_ASSUME_NONNULL_END
