// The offsets in each _IMPL struct are the runtime's, and so are those that a
// debugger is shown.
// RUN: objc-rewrite %s -o - | FileCheck %s
// RUN: objc-rewrite -g -fobjc-arc %s -o %t.cpp
// RUN: cat %S/Inputs/layout-checks.inc >> %t.cpp
// RUN: %gxx -Wall -Werror -Wno-invalid-offsetof -fsyntax-only %t.cpp $(objc-rewrite --cxxflags)
// RUN: %clangxx -Wall -Werror -Wno-invalid-offsetof -fsyntax-only %t.cpp $(objc-rewrite --cxxflags)
#import <objc/NSObject.h>

// CHECK: struct NSObject_IMPL {
// CHECK-NEXT: Class isa;
// CHECK: struct Person : NSObject {};
// CHECK: struct Person_IMPL {
// CHECK-NEXT: struct NSObject_IMPL NSObject_IVARS;
// CHECK-NEXT: char initial;
@interface Person : NSObject { char initial; }
@end
@implementation Person
@end

@interface Plain : Person
@end
@implementation Plain
@end

@interface Student : Plain { short year; unsigned passed : 3; }
@end
@implementation Student
@end

@interface Graduate : Student { unsigned honours : 2; char grade; }
@property(weak) Student *friend;
@property int number;
@end

// These come too late for the struct that a debugger is shown.
typedef struct { short day; char month; } Date;
typedef int Loose __attribute__((aligned(2)));
enum Level { Low, High };

@implementation Graduate {
  id id;
  Date Date;
  Loose loose;
  enum Level level : 2;
  char spaced __attribute__((aligned(32)));
  long tight __attribute__((packed));
  void (^done)(void);
}
@end

@interface Buffer : Graduate { char before; int data[]; }
@end
@implementation Buffer
@end
