// How NSMapTable, NSHashTable and NSPointerArray hold and compare their
// contents.

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

/// One memory option, one personality, and optionally NSPointerFunctionsCopyIn.
typedef NS_OPTIONS(NSUInteger, NSPointerFunctionsOptions) {
  /// Retains objects, and leaves other pointers alone.
  NSPointerFunctionsStrongMemory = 0,
  /// Deprecated, and the same as weak.
  NSPointerFunctionsZeroingWeakMemory = 1,
  NSPointerFunctionsOpaqueMemory = 2,
  /// These two free a pointer when it is removed.
  NSPointerFunctionsMallocMemory = 3,
  NSPointerFunctionsMachVirtualMemory = 4,
  NSPointerFunctionsWeakMemory = 5,

  NSPointerFunctionsObjectPersonality = 0 << 8,
  NSPointerFunctionsOpaquePersonality = 1 << 8,
  NSPointerFunctionsObjectPointerPersonality = 2 << 8,
  NSPointerFunctionsCStringPersonality = 3 << 8,
  /// Needs a `sizeFunction`.
  NSPointerFunctionsStructPersonality = 4 << 8,
  NSPointerFunctionsIntegerPersonality = 5 << 8,

  NSPointerFunctionsCopyIn = 1 << 16,
};

/// A collection copies the functions that it is made with.
@interface NSPointerFunctions : NSObject <NSCopying>
/// These give nil for options that do not go together.
+ (NSPointerFunctions *)pointerFunctionsWithOptions:
    (NSPointerFunctionsOptions)options;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;

@property(nonatomic, nullable) NSUInteger (*hashFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item));
@property(nonatomic, nullable) BOOL (*isEqualFunction)
    (const void *first, const void *second,
     NSUInteger (*_Nullable size)(const void *item));
@property(nonatomic, nullable) NSUInteger (*sizeFunction)(const void *item);
@property(nonatomic, nullable) NSString *_Nullable (*descriptionFunction)
    (const void *item);
@property(nonatomic, nullable) void (*relinquishFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item));
@property(nonatomic, nullable) void *_Nonnull (*acquireFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item),
     BOOL shouldCopy);
@end

NS_ASSUME_NONNULL_END
