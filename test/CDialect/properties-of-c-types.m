// C's conversions also hold for what a property or an atomic is given.
// RUN: %run %s --werror | FileCheck %s
#import <objc/NSObject.h>
#include <stdatomic.h>
#include <stdio.h>
#include <wchar.h>

@interface Cursor : NSObject
@property char *text;
@property wchar_t *wide;
@property void *place;
@end

@implementation Cursor
@end

struct Node {
  struct Node *_Atomic next;
  int value;
};

static _Atomic(struct Node *) top = NULL;
static _Atomic(void (*)(void)) hook = 0;

int main(void) {
  Cursor *cursor = [Cursor new];
  cursor.text = "text";
  cursor.wide = L"wide";
  cursor.place = "abcdef";
  cursor.place += 3;
  char *before = cursor.place--;
  // CHECK: text 4 def cdef
  printf("%s %zu %s %s\n", cursor.text, wcslen(cursor.wide), before, (char *)cursor.place);
  // CHECK: both both
  puts((cursor.place = cursor.text = "both both"));
  // CHECK: string 4
  printf("%s %zu\n", _Generic(cursor.text, char *: "string", default: "?"), wcslen(cursor.wide));
  [cursor release];

  struct Node node = {NULL, 1};
  _Atomic(void *) local = (void *)0L;
  // CHECK: 1 1 1 1
  printf("%d %d %d %d\n", !top, !hook, !node.next, !local);
  top = node.next = &node;
  top = (void *)0L;
  node.next = NULL;
  // CHECK: 1 1
  printf("%d %d\n", !top, !node.next);
  return 0;
}
