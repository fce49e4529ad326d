// FLAGS: -fobjc-arc
// A struct releases its fields from the first to the last, and is its file's own.
#import "Noisy.h"

typedef struct Node Node;
struct Node {
  id first;
  Node *next;
  __weak id seen;
  id rest[2];
};
typedef struct {
  id left, right;
} Pair;
struct Nest {
  Pair pairs[2];
  struct {
    id x, y;
  };
};
struct Wrapper {
  int tag;
  Pair only;
};

typedef struct {
  const int first;
  int rest[2];
} Counts;

static Pair kept = {0, 0};

static void take(Pair pair) { printf("taken "); }

int main(void) {
  {
    Node node = {noisy("a"), NULL, nil, {noisy("b"), noisy("c")}}, copy = node;
    printf("%zu %zu %d ", sizeof node, sizeof(struct Nest), copy.first == node.first);
  }
  puts("");
  {
    Pair flat[] = {noisy("d"), noisy("e"), noisy("f"), noisy("g")};
    struct Nest nest = {.y = noisy("y"), .x = noisy("x"), .pairs = {{noisy("h")}, {nil, noisy("i")}}};
    struct Wrapper wrapper = {1, noisy("j"), noisy("k")};
    printf("%zu ", sizeof flat / sizeof *flat);
  }
  puts("");
  take((Pair){noisy("l"), noisy("m")});
  {
    __block Pair shared = {noisy("n"), noisy("o")};
    void (^clear)(void) = ^{
      shared.left = nil;
      printf("cleared ");
    };
    clear();
  }
  {
    kept = (Pair){noisy("p"), noisy("q")};
    kept = (Pair){0};
    printf("emptied ");
  }
  Counts *counts = &(Counts){1, {2, 3}};
  printf("%d ", counts->rest[1]);
  useOtherStructs();
  puts("");
  return 0;
}
