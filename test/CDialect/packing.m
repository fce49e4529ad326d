// FLAGS: -fobjc-arc
// A struct has Clang's layout, however its packing was set.
#import <objc/NSObject.h>
#include <stddef.h>
#include <stdio.h>

#define PACKED(...) _Pragma("pack(push, 1)") __VA_ARGS__ _Pragma("pack(pop)")
#define ALIGNMENT 2
#define SHOW(T, member) printf(#T ": %zu, at %zu\n", sizeof(T), offsetof(T, member))

PACKED(struct ByOperator { char tag; int length; };)

#pragma pack(push, named, ALIGNMENT)
typedef struct { char tag; long length; } ByMacro;
#include <sys/timeb.h>
#pragma pack(4)
struct Outer {
  char tag;
#pragma pack(1)
  struct Inner { char tag; long length; } inner;
  long after;
};
#pragma pack(pop, named)

#pragma options align = packed
struct ByOptions { char tag; int length; };
#pragma options align = reset

#pragma ms_struct on
struct Microsoft { char low : 1; int high : 1; char after; };
#pragma ms_struct off

struct __attribute__((packed)) WithOwner { char tag; id object; };
struct Plain { char tag; int length; };

int main(void) {
  SHOW(struct ByOperator, length);
  SHOW(ByMacro, length);
  SHOW(struct timeb, millitm);
  SHOW(struct Outer, after);
  SHOW(struct Inner, length);
  SHOW(struct ByOptions, length);
  SHOW(struct Microsoft, after);
  SHOW(struct WithOwner, object);
  SHOW(struct Plain, length);

#pragma pack(push, 1)
  struct Local { char tag; short length; } local = {1, 2};
  // The pragma does not reach what the rewriter declares.
  __block long sum = 0;
  char small = 3;
  ^{ sum = small + local.length; }();
#pragma pack(pop)
  printf("%zu %ld\n", sizeof local, sum);
}
