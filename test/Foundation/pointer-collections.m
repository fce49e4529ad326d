// Pointer functions, the C functions of the tables, and counting weak tables.
// RUN: %run %s --werror

#import "Inputs/Check.h"

static NSUInteger pairSize(const void *item) { return 2 * sizeof(int); }

static int released;
static void countRelease(NSMapTable *table, void *value) {
  released++;
  // The table is whole, and has let go of the entry.
  CHECK(NSCountMapTable(table) < 3);
}

static void personalities(void) {
  NSHashTable *names = [NSHashTable
      hashTableWithOptions:NSPointerFunctionsCStringPersonality |
                           NSPointerFunctionsMallocMemory |
                           NSPointerFunctionsCopyIn];
  char name[] = "ada";
  NSHashInsert(names, name);
  name[0] = 'i';
  CHECK(!NSHashGet(names, name) && !strcmp(NSHashGet(names, "ada"), "ada"));
  CHECK([names.description containsString:@"ada"]);
  CHECK_EQUAL([[names copy] autorelease], names);

  NSPointerFunctions *pairs = [NSPointerFunctions
      pointerFunctionsWithOptions:NSPointerFunctionsStructPersonality |
                                  NSPointerFunctionsCopyIn];
  int pair[] = {1, 2}, twin[] = {1, 2};
  NSPointerArray *unsized = [NSPointerArray pointerArrayWithPointerFunctions:pairs];
  CHECK_RAISES(NSInvalidArgumentException, [unsized addPointer:pair]);
  pairs.sizeFunction = pairSize;
  NSMapTable *sums = [[[NSMapTable alloc]
      initWithKeyPointerFunctions:pairs
            valuePointerFunctions:
                [NSPointerFunctions
                    pointerFunctionsWithOptions:
                        NSPointerFunctionsIntegerPersonality |
                        NSPointerFunctionsOpaqueMemory]
                         capacity:0] autorelease];
  pairs.sizeFunction = NULL;
  CHECK(sums.keyPointerFunctions.sizeFunction == pairSize);
  NSMapInsert(sums, pair, (void *)0);
  void *key, *value = pair;
  CHECK(NSMapMember(sums, twin, &key, &value) && !value && key != pair);

  // Strong memory retains only objects.
  NSPointerArray *plain = [NSPointerArray
      pointerArrayWithOptions:NSPointerFunctionsOpaquePersonality];
  [plain addPointer:(void *)1];
  CHECK([plain pointerAtIndex:0] == (void *)1);

  NSPointerFunctionsOptions senseless[] = {
      9, 9 << 8, NSPointerFunctionsMallocMemory,
      NSPointerFunctionsWeakMemory | NSPointerFunctionsIntegerPersonality};
  for (int i = 0; i < 4; i++) {
    NSPointerFunctionsOptions options = senseless[i];
    CHECK_RAISES(NSInvalidArgumentException, [NSHashTable hashTableWithOptions:options]);
    CHECK_RAISES(NSInvalidArgumentException, [NSPointerArray pointerArrayWithOptions:options]);
    CHECK_RAISES(NSInvalidArgumentException, [NSMapTable mapTableWithKeyOptions:0 valueOptions:options]);
  }
}

static void functions(void) {
  NSMapTable *map = NSCreateMapTable(
      NSIntegerMapKeyCallBacks, (NSMapTableValueCallBacks){.release = countRelease}, 0);
  NSMapInsert(map, (void *)0, "zero");
  NSMapInsertKnownAbsent(map, (void *)1, "one");
  CHECK_RAISES(NSInvalidArgumentException, NSMapInsertKnownAbsent(map, (void *)1, ""));
  CHECK_RAISES(NSInvalidArgumentException, NSMapInsert(map, NSNotAnIntegerMapKey, ""));
  CHECK(NSMapInsertIfAbsent(map, (void *)1, "other") == (void *)1);
  NSMapInsert(map, (void *)1, "uno");
  CHECK(released == 1 && !strcmp(NSMapGet(map, (void *)0), "zero"));
  NSMapEnumerator entries = NSEnumerateMapTable(map);
  void *key, *value;
  long total = 0;
  while (NSNextMapEnumeratorPair(&entries, &key, &value))
    total += (long)key + strlen(value);
  NSEndMapTableEnumeration(&entries);
  CHECK(total == 8);
  NSMapTable *copy = NSCopyMapTableWithZone(map, NULL);
  CHECK(NSCompareMapTables(map, copy));
  NSMapRemove(copy, (void *)0);
  CHECK(!NSCompareMapTables(map, copy));
  NSFreeMapTable(copy);
  NSFreeMapTable(map);
  CHECK(released == 5);

  NSHashTable *words = NSCreateHashTable(NSObjectHashCallBacks, 0);
  NSString *first = [NSMutableString stringWithString:@"word"];
  NSHashInsert(words, first);
  CHECK(first.retainCount == 2 && NSHashInsertIfAbsent(words, @"word") == first);
  NSHashInsert(words, @"word");
  CHECK(first.retainCount == 1 && [words containsObject:first]);
  CHECK_EQUAL(NSAllHashTableObjects(words), @[ @"word" ]);
  NSHashEnumerator items = NSEnumerateHashTable(words);
  CHECK_EQUAL((id)NSNextHashEnumeratorItem(&items), @"word");
  NSEndHashTableEnumeration(&items);
  NSFreeHashTable(words);
}

// Past a small size the count is kept, and no longer found by looking.
static void largeWeakTables(void) {
  enum { Size = 200 };
  id keys[Size], values[Size];
  NSMapTable *map = [NSMapTable weakToWeakObjectsMapTable];
  NSHashTable *set = [NSHashTable weakObjectsHashTable];
  for (int i = 0; i < Size; i++) {
    [map setObject:values[i] = [NSObject new] forKey:keys[i] = [NSObject new]];
    [set addObject:keys[i]];
    CHECK(map.count == i + 1u && set.count == i + 1u);
  }
  [map setObject:values[1] forKey:keys[0]];
  [values[0] release];
  CHECK(map.count == Size);
  [values[1] release];
  CHECK(map.count == Size - 2);
  [map removeObjectForKey:keys[2]];
  for (int i = 0; i < Size; i++) {
    [keys[i] release];
    if (i > 1)
      [values[i] release];
    CHECK(map.count == Size - MAX(i + 1u, 3u) && set.count == Size - i - 1u);
  }
  CHECK(!set.anyObject);
}

int main(void) {
  @autoreleasepool {
    personalities();
    functions();
    largeWeakTables();
  }
  return finishChecks();
}
