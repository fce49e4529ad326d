// FLAGS: -fobjc-arc
// These structs have the names of main.m's, and other fields.
#import "Noisy.h"

@interface Noisy : NSObject
@property const char *name;
@end

@implementation Noisy
- (void)dealloc {
  printf("~%s ", _name);
}
@end

id noisy(const char *name) {
  Noisy *object = [Noisy new];
  object.name = name;
  return object;
}

struct Node {
  long count;
  id value;
};
typedef struct {
  long key, flags;
  id value;
} Pair;

typedef struct {
  const long first;
  long rest[8];
} Counts;

void useOtherStructs(void) {
  Counts *counts = &(Counts){1, {[7] = 9}};
  printf("%ld ", counts->rest[7]);
  struct Node node = {1, noisy("other node")}, copy = node;
  Pair pair = {2, 3, noisy("other pair")}, second;
  second = pair;
  printf("%ld %ld ", copy.count, second.flags);
}
