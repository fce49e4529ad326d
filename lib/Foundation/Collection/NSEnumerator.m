#import "Collection/Cluster.h"

@implementation NSEnumerator

- (id)nextObject {
  raiseAbstractMethod(self, _cmd);
}

// One object at a time, so that a loop that breaks leaves the rest unread.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  return yieldObject([self nextObject], 0, state, buffer);
}

@end

@implementation NSEnumerator (NSExtendedEnumerator)

- (NSArray *)allObjects {
  NSMutableArray *rest = [NSMutableArray array];
  for (id object in self)
    [rest addObject:object];
  return rest;
}

@end

@interface __NSBlockEnumerator : NSEnumerator {
@public
  id (^_next)(void);
}
@end

@implementation __NSBlockEnumerator

- (void)dealloc {
  [_next release];
  [super dealloc];
}

- (id)nextObject {
  id object = _next ? _next() : nil;
  if (!object) {
    // The caller may still be using the collection's last object.
    [_next autorelease];
    _next = nil;
  }
  return object;
}

@end

NSEnumerator *_NSEnumeratorWithBlock(id (^next)(void)) {
  __NSBlockEnumerator *enumerator = [[__NSBlockEnumerator new] autorelease];
  enumerator->_next = [next copy];
  return enumerator;
}

NSEnumerator *_NSEnumeratorOverCollection(id<NSFastEnumeration> collection) {
  __block struct {
    NSFastEnumerationState state;
    id buffer[16];
    NSUInteger next, available;
    unsigned long mutations;
  } cursor = {};
  return _NSEnumeratorWithBlock(^id {
    if (cursor.next == cursor.available) {
      BOOL isFirst = cursor.available == 0;
      cursor.available = [collection
          countByEnumeratingWithState:&cursor.state
                              objects:cursor.buffer
                                count:sizeof cursor.buffer / sizeof(id)];
      cursor.next = 0;
      if (!cursor.available)
        return nil;
      if (isFirst)
        cursor.mutations = *cursor.state.mutationsPtr;
    }
    if (cursor.mutations != *cursor.state.mutationsPtr)
      objc_enumerationMutation(collection);
    return cursor.state.itemsPtr[cursor.next++];
  });
}
