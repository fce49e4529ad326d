#import <Foundation/NSObjCRuntime.h>

NS_ASSUME_NONNULL_BEGIN

/// Zones are ignored: all memory comes from malloc.
typedef struct _NSZone NSZone;

FOUNDATION_EXPORT NSZone *NSDefaultMallocZone(void);
FOUNDATION_EXPORT void *NSZoneMalloc(NSZone *_Nullable zone, NSUInteger size);
FOUNDATION_EXPORT void *NSZoneCalloc(NSZone *_Nullable zone, NSUInteger count,
                                     NSUInteger size);
FOUNDATION_EXPORT void *NSZoneRealloc(NSZone *_Nullable zone,
                                      void *_Nullable memory, NSUInteger size);
FOUNDATION_EXPORT void NSZoneFree(NSZone *_Nullable zone, void *memory);

NS_ASSUME_NONNULL_END
