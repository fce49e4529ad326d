// How NSMapTable, NSHashTable and NSPointerArray hold and compare their
// contents.

#import <Foundation/NSObjCRuntime.h>

/// One memory option, one personality, and optionally NSPointerFunctionsCopyIn.
typedef NS_OPTIONS(NSUInteger, NSPointerFunctionsOptions) {
  NSPointerFunctionsStrongMemory = 0,
  NSPointerFunctionsOpaqueMemory = 2,
  NSPointerFunctionsWeakMemory = 5,

  NSPointerFunctionsObjectPersonality = 0 << 8,
  NSPointerFunctionsOpaquePersonality = 1 << 8,
  NSPointerFunctionsObjectPointerPersonality = 2 << 8,

  NSPointerFunctionsCopyIn = 1 << 16,
};
