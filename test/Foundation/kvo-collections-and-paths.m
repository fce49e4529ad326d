// To-many properties through their proxies and accessors, objects in the middle
// of a path, and observation info.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s --werror
#import "Inputs/Check.h"
#import <objc/runtime.h>

/// Notes each change as "kind -old +new @index".
@interface Log : NSObject
@property NSMutableArray *lines;
@end

static NSString *brief(id value) {
  if ([value isKindOfClass:[NSSet class]])
    value = [[value allObjects] sortedArrayUsingSelector:@selector(compare:)];
  return [value isKindOfClass:[NSArray class]] ? [value componentsJoinedByString:@""] : [value description] ?: @"";
}

@implementation Log
+ (Log *)of:(id)object path:(NSString *)path {
  Log *log = [Log new];
  log.lines = [NSMutableArray array];
  [object addObserver:log forKeyPath:path options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew context:NULL];
  return log;
}
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  NSIndexSet *indexes = change[NSKeyValueChangeIndexesKey];
  [_lines addObject:[NSString stringWithFormat:@"%@ -%@ +%@%@", change[NSKeyValueChangeKindKey], brief(change[NSKeyValueChangeOldKey]),
                                               brief(change[NSKeyValueChangeNewKey]), indexes ? [NSString stringWithFormat:@" @%lu", indexes.firstIndex] : @""]];
}
- (NSString *)take {
  NSString *text = [_lines componentsJoinedByString:@", "];
  [_lines removeAllObjects];
  return text;
}
@end

static NSArray *letters(NSString *text) {
  NSMutableArray *all = [NSMutableArray array];
  for (NSUInteger i = 0; i < text.length; i++)
    [all addObject:[text substringWithRange:NSMakeRange(i, 1)]];
  return all;
}

static NSSet *setOf(NSString *text) { return [NSSet setWithArray:letters(text)]; }

static NSIndexSet *at(NSUInteger first, NSUInteger count) {
  return [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(first, count)];
}

@interface Plain : NSObject {
@public
  NSRange _span;
}
@property id items;
@property NSString *title;
@end
@implementation Plain
@end

@interface Tagged : NSObject
@property(readonly) NSMutableSet *items;
@end
@implementation Tagged
- (instancetype)init { self = [super init]; _items = [NSMutableSet set]; return self; }
- (void)addItems:(NSSet *)set { [_items unionSet:set]; }
- (void)removeItems:(NSSet *)set { [_items minusSet:set]; }
- (void)intersectItems:(NSSet *)set { [_items intersectSet:set]; }
@end

/// Has no getter, only accessors.
@interface Ranked : NSObject
@end
@implementation Ranked {
  NSMutableOrderedSet *_storage;
}
- (instancetype)init { self = [super init]; _storage = [NSMutableOrderedSet orderedSet]; return self; }
- (NSUInteger)countOfItems { return _storage.count; }
- (id)objectInItemsAtIndex:(NSUInteger)index { return _storage[index]; }
- (NSUInteger)indexInItemsOfObject:(id)object { return [_storage indexOfObject:object]; }
- (void)insertItems:(NSArray *)objects atIndexes:(NSIndexSet *)indexes { [_storage insertObjects:objects atIndexes:indexes]; }
- (void)removeItemsAtIndexes:(NSIndexSet *)indexes { [_storage removeObjectsAtIndexes:indexes]; }
- (void)replaceItemsAtIndexes:(NSIndexSet *)indexes withItems:(NSArray *)objects { [_storage replaceObjectsAtIndexes:indexes withObjects:objects]; }
@end

static void sets(id owner) {
  Log *log = [Log of:owner path:@"items"];
  NSMutableSet *items = [owner mutableSetValueForKey:@"items"];
  [items unionSet:setOf(@"abcd")];
  [items addObjectsFromArray:letters(@"de")];
  [items minusSet:setOf(@"az")];
  [items intersectSet:setOf(@"de")];
  [items removeObject:@"d"];
  CHECK_EQUAL([log take], @"2 - +abcd, 2 - +e, 3 -a +, 3 -bc +, 3 -d +");
  [items setSet:setOf(@"xy")];
  CHECK_EQUAL([log take], @"4 -e +xy");
  [items removeAllObjects];
  CHECK_EQUAL([log take], @"3 -xy +");
  [owner removeObserver:log forKeyPath:@"items"];
}

static void ordered(id owner, NSMutableArray *items, BOOL isSet) {
  Log *log = [Log of:owner path:@"items"];
  [items addObjectsFromArray:letters(@"cabd")];
  [items replaceObjectsAtIndexes:at(2, 2) withObjects:letters(@"xy")];
  [items removeObjectsInRange:NSMakeRange(0, 2)];
  items[0] = @"z";
  CHECK_EQUAL([log take], @"2 - +cabd @0, 4 -bd +xy @2, 3 -ca + @0, 4 -x +z @0");
  [items addObject:@"z"];
  CHECK_EQUAL([log take], isSet ? @"" : @"2 - +z @2");
  [items sortUsingComparator:^(id a, id b) { return [a compare:b]; }];
  CHECK_EQUAL([log take], isSet ? @"4 -zy +yz @0" : @"4 -zyz +yzz @0");
  CHECK([[owner valueForKey:@"items"] isKindOfClass:isSet ? [NSOrderedSet class] : [NSArray class]]);
  CHECK_RAISES(NSRangeException, [items removeObjectAtIndex:9]);
  CHECK_EQUAL([log take], @"");
  [owner removeObserver:log forKeyPath:@"items"];
}

/// Passes its observers on to another object, as a controller does.
@interface Facade : NSObject
@property Plain *real;
@property int registrations;
@end
@implementation Facade
- (NSString *)title { return _real.title; }
- (void)addObserver:(id)observer forKeyPath:(NSString *)path options:(NSKeyValueObservingOptions)options context:(void *)context {
  _registrations++;
  [_real addObserver:observer forKeyPath:path options:options context:context];
}
- (void)removeObserver:(id)observer forKeyPath:(NSString *)path {
  _registrations--;
  [_real removeObserver:observer forKeyPath:path];
}
@end

@interface Captioned : Plain
@end
@implementation Captioned
+ (NSSet *)keyPathsForValuesAffectingCaption { return [NSSet setWithObject:@"items.title"]; }
- (NSString *)caption { return [[self.items title] uppercaseString]; }
@end

static void paths(void) {
  Facade *facade = [Facade new];
  facade.real = [Plain new];
  facade.real.title = @"a";
  Captioned *root = [Captioned new];
  root.items = facade;
  Log *title = [Log of:root path:@"items.title"], *caption = [Log of:root path:@"caption"];
  facade.real.title = @"b";
  CHECK(facade.registrations == 2);
  root.items = nil;
  facade.real.title = @"c";
  CHECK_EQUAL([title take], @"1 -a +b, 1 -b +<null>");
  CHECK_EQUAL([caption take], @"1 -A +B, 1 -B +<null>");
  CHECK(facade.registrations == 0);
  [root removeObserver:title forKeyPath:@"items.title"];
  [root removeObserver:caption forKeyPath:@"caption"];

  // A path through a collection would never fire, so it is refused and leaves nothing behind.
  root.items = @[ facade.real ];
  CHECK_RAISES(NSInvalidArgumentException, [Log of:root path:@"items.title"]);
  CHECK(!root.observationInfo && object_getClass(root) == [Captioned class]);
  Log *count = [Log of:root path:@"items.@count"];
  [[root mutableArrayValueForKey:@"items"] addObject:facade];
  CHECK_EQUAL([count take], @"1 -1 +2");
  [root removeObserver:count forKeyPath:@"items.@count"];
  [root.items addObserver:title toObjectsAtIndexes:at(0, 1) forKeyPath:@"title" options:NSKeyValueObservingOptionNew context:NULL];
  void *info = facade.real.observationInfo;
  facade.real.observationInfo = NULL;
  facade.real.title = @"unheard";
  facade.real.observationInfo = info;
  facade.real.title = @"d";
  CHECK_EQUAL([title take], @"1 - +d");
  [root.items removeObserver:title fromObjectsAtIndexes:at(0, 1) forKeyPath:@"title"];
  CHECK(info && !facade.real.observationInfo);
}

int main(void) {
  @autoreleasepool {
    sets([Plain new]);
    sets([Tagged new]);
    Plain *list = [Plain new], *ranking = [Plain new];
    Ranked *ranked = [Ranked new];
    ordered(list, [list mutableArrayValueForKey:@"items"], NO);
    ordered(ranking, (id)[ranking mutableOrderedSetValueForKey:@"items"], YES);
    ordered(ranked, (id)[ranked mutableOrderedSetValueForKeyPath:@"self.items"], YES);
    paths();

    // A struct is the same value from an ivar as from anywhere else.
    list->_span = NSMakeRange(4, 7);
    CHECK_EQUAL([list valueForKey:@"span"], [NSValue valueWithRange:list->_span]);
  }
  return finishChecks();
}
