// The value of an assignment to a property still has its objects, after the setter has had its own.
// FLAGS: -fobjc-arc
// RUN: %run %s | FileCheck %s
#import <objc/NSObject.h>
#include <stdio.h>

typedef struct { NSObject *item; } Box;

@interface Shelf : NSObject
@property(nonatomic) Box box;
@end
@implementation Shelf
@end

static Box fill(void) { return (Box){[NSObject new]}; }

int main(void) {
  __weak NSObject *watched;
  {
    Shelf *first = [Shelf new], *second = [Shelf new];
    Box box = first.box = second.box = fill();
    watched = box.item;
    printf("%d %d %d\n", box.item != nil, first.box.item == box.item, second.box.item == box.item); // CHECK: 1 1 1
  }
  printf("freed: %d\n", watched == nil); // CHECK-NEXT: freed: 1
}
