// An array that can hold NULL, and can hold objects weakly.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

@class NSArray<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

@interface NSPointerArray : NSObject <NSCopying, NSFastEnumeration>
+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerArray *)strongObjectsPointerArray;
+ (NSPointerArray *)weakObjectsPointerArray;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerArray *)pointerArrayWithPointerFunctions:
    (NSPointerFunctions *)functions;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions;
@property(readonly, copy) NSPointerFunctions *pointerFunctions;

/// Includes NULLs. Setting it adds NULLs, or drops the last elements.
@property(nonatomic) NSUInteger count;
/// Leaves out NULLs.
@property(readonly, copy) NSArray *allObjects;
- (nullable void *)pointerAtIndex:(NSUInteger)index;

- (void)addPointer:(nullable void *)pointer;
- (void)insertPointer:(nullable void *)pointer atIndex:(NSUInteger)index;
- (void)replacePointerAtIndex:(NSUInteger)index
                  withPointer:(nullable void *)pointer;
- (void)removePointerAtIndex:(NSUInteger)index;
/// Removes NULLs.
- (void)compact;
@end

@interface NSPointerArray (NSCoding) <NSSecureCoding>
@end

NS_ASSUME_NONNULL_END
