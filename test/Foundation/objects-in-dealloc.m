// An object may use Foundation from its -dealloc, and no accessor puts it in an
// autorelease pool that would release it after it is gone.
// RUN: %run %s --werror
#import "Inputs/Check.h"

static int heard, poolReleases;

@interface Listener : NSObject
@property(assign) id subject;
@end

@implementation Listener
- (void)closing:(NSNotification *)note {
  heard += note.object && [note isEqual:note] && note.description;
}
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  heard++;
}
@end

static Listener *listener;

@interface Document : NSObject <NSCacheDelegate>
@property int state;
@property BOOL isDying;
@end

@implementation Document

// Counts what is still in a pool when -dealloc ends.
- (instancetype)retain {
  poolReleases += _isDying;
  return _isDying ? self : [super retain];
}

- (oneway void)release {
  if (_isDying)
    poolReleases--;
  else
    [super release];
}

- (void)dealloc {
  _isDying = YES;
  [NSNotificationCenter.defaultCenter postNotificationName:@"Closing" object:self];
  [NSNotificationCenter.defaultCenter removeObserver:self name:nil object:self];
  CHECK([NSValue valueWithNonretainedObject:self].nonretainedObjectValue == self);

  NSCache *cache = [[NSCache new] autorelease];
  cache.delegate = self;
  CHECK(cache.delegate == self);
  cache.delegate = nil;

  NSMapTable *map = [NSMapTable mapTableWithKeyOptions:NSPointerFunctionsOpaqueMemory valueOptions:NSPointerFunctionsOpaqueMemory];
  [map setObject:self forKey:self];
  CHECK([map objectForKey:self] == self && map.keyEnumerator.nextObject == self);
  NSHashTable *weak = NSHashTable.weakObjectsHashTable;
  [weak addObject:self];
  CHECK(!weak.count && ![weak containsObject:self]);

  self.state = 1;
  [self removeObserver:listener forKeyPath:@"state"];
  CHECK([listener valueForKey:@"subject"] == self && [listener valueForKeyPath:@"self.subject"] == self);
  listener.subject = nil;
  CHECK([NSString stringWithFormat:@"%@", self].length);

  CHECK(poolReleases == 0);
  [super dealloc];
}

@end

int main(void) {
  @autoreleasepool {
    listener = [[Listener new] autorelease];
    [NSNotificationCenter.defaultCenter addObserver:listener selector:@selector(closing:) name:@"Closing" object:nil];
    Document *document = [Document new];
    listener.subject = document;
    [document addObserver:listener forKeyPath:@"state" options:NSKeyValueObservingOptionNew context:NULL];
    [listener addObserver:listener forKeyPath:@"subject.state" options:0 context:NULL];
    [listener addObserver:listener forKeyPath:@"subject" options:NSKeyValueObservingOptionOld context:NULL];
    [document release];
    CHECK(heard == 5);
    [listener removeObserver:listener forKeyPath:@"subject.state"];
    [listener removeObserver:listener forKeyPath:@"subject"];
    [NSNotificationCenter.defaultCenter removeObserver:listener];
  }
  return finishChecks();
}
