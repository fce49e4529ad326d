// The predefined callbacks of hash tables and map tables.

#import <Foundation/NSHashTable.h>
#import <Foundation/NSMapTable.h>
#import <Foundation/NSString.h>
#include <stdlib.h>

static NSUInteger hashObject(id __unused table, const void *item) {
  return [(id)item hash];
}

static BOOL areEqualObjects(id __unused table, const void *a, const void *b) {
  return [(id)a isEqual:(id)b];
}

static void retainObject(id __unused table, const void *item) {
  [(id)item retain];
}

static void releaseObject(id __unused table, void *item) { [(id)item release]; }

static NSString *describeObject(id __unused table, const void *item) {
  return [(id)item description];
}

static void freePointer(id __unused table, void *item) { free(item); }

static NSString *describeInteger(id __unused table, const void *item) {
  return [NSString stringWithFormat:@"%ld", (long)item];
}

// Such a struct is known by the int that it starts with.
static NSUInteger hashStruct(id __unused table, const void *item) {
  return *(const int *)item;
}

static BOOL areEqualStructs(id table, const void *a, const void *b) {
  return hashStruct(table, a) == hashStruct(table, b);
}

#define BY_EQUALITY .hash = hashObject, .isEqual = areEqualObjects
#define RETAINED                                                               \
  .retain = retainObject, .release = releaseObject, .describe = describeObject

const NSHashTableCallBacks NSIntHashCallBacks = {.describe = describeInteger};
const NSHashTableCallBacks NSIntegerHashCallBacks = {.describe =
                                                         describeInteger};
const NSHashTableCallBacks NSNonOwnedPointerHashCallBacks = {};
const NSHashTableCallBacks NSNonRetainedObjectHashCallBacks = {
    BY_EQUALITY, .describe = describeObject};
const NSHashTableCallBacks NSObjectHashCallBacks = {BY_EQUALITY, RETAINED};
const NSHashTableCallBacks NSOwnedObjectIdentityHashCallBacks = {RETAINED};
const NSHashTableCallBacks NSOwnedPointerHashCallBacks = {.release =
                                                              freePointer};
const NSHashTableCallBacks NSPointerToStructHashCallBacks = {
    .hash = hashStruct, .isEqual = areEqualStructs};

const NSMapTableKeyCallBacks NSIntMapKeyCallBacks = {
    .describe = describeInteger, .notAKeyMarker = NSNotAnIntMapKey};
const NSMapTableKeyCallBacks NSIntegerMapKeyCallBacks = {
    .describe = describeInteger, .notAKeyMarker = NSNotAnIntegerMapKey};
const NSMapTableKeyCallBacks NSNonOwnedPointerMapKeyCallBacks = {};
const NSMapTableKeyCallBacks NSNonOwnedPointerOrNullMapKeyCallBacks = {
    .notAKeyMarker = NSNotAPointerMapKey};
const NSMapTableKeyCallBacks NSNonRetainedObjectMapKeyCallBacks = {
    BY_EQUALITY, .describe = describeObject};
const NSMapTableKeyCallBacks NSObjectMapKeyCallBacks = {BY_EQUALITY, RETAINED};
const NSMapTableKeyCallBacks NSOwnedPointerMapKeyCallBacks = {.release =
                                                                  freePointer};

const NSMapTableValueCallBacks NSIntMapValueCallBacks = {.describe =
                                                             describeInteger};
const NSMapTableValueCallBacks NSIntegerMapValueCallBacks = {
    .describe = describeInteger};
const NSMapTableValueCallBacks NSNonOwnedPointerMapValueCallBacks = {};
const NSMapTableValueCallBacks NSNonRetainedObjectMapValueCallBacks = {
    .describe = describeObject};
const NSMapTableValueCallBacks NSObjectMapValueCallBacks = {RETAINED};
const NSMapTableValueCallBacks NSOwnedPointerMapValueCallBacks = {
    .release = freePointer};
