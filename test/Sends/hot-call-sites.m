// Under -O a call site reads the cache itself, and must still see every change.
// RUN: %run %s --werror --flags=-O2 | FileCheck %s
// RUN: objc-rewrite -O1 %s -o - | grep -v '^ *//' | FileCheck %s --check-prefix=FAST
// RUN: objc-rewrite %s -o - | grep -v '^ *//' | FileCheck %s --check-prefix=PLAIN --implicit-check-not=objc::send

#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Base : NSObject
@property int age;
@end
@implementation Base
+ (int)value { return 1; }
- (int)value { return 1; }
- (int)add:(int)more { return more; }
@end

@interface Middle : Base
@end
@implementation Middle
@end

@interface Leaf : Middle
@end
@implementation Leaf
- (int)value { return 10 * [super value]; }
@end

@interface Watcher : NSObject
@end
@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object
                        change:(NSDictionary *)change context:(void *)context {
  printf("observed %d\n", [object age]);
}
@end

static int two(id self, SEL _cmd) { return 2; }
static int three(id self, SEL _cmd) { return 3; }
static id loudRetain(id self, SEL _cmd) { puts("retain"); return self; }
static void loudRelease(id self, SEL _cmd) { puts("release"); }

static void show(const char *title, Base *object) {
  int ofObject = 0, ofClass = 0;
  for (int i = 0; i < 100; ++i) {
    ofObject = [object value];
    ofClass = [Leaf value];
  }
  printf("%s: %d %d\n", title, ofObject, ofClass);
}

static void touch(Base *object, int age) {
  object.age = age;
  [[object retain] release];
}

static int moveTo(id object, Class cls) {
  object_setClass(object, cls);
  return 5;
}

@interface Chain : NSObject
@property(assign) Chain *next;
@property int first, second, third;
@end
@implementation Chain
- (int)total { return self.first + self.second + self.third + [self.next total]; }
@end

int main(void) {
  Base *object = [Leaf new];
  show("first", object);
  show("nil", nil);
  method_setImplementation(class_getInstanceMethod([Base class], @selector(value)), (IMP)two);
  show("swizzled", object);
  class_addMethod([Middle class], @selector(value), (IMP)three, "i@:");
  class_addMethod(object_getClass([Middle class]), @selector(value), (IMP)two, "i@:");
  show("added", object);
  object_setClass(object, [Base class]);
  show("moved", object);
  // CHECK: first: 10 1
  // CHECK-NEXT: nil: 0 1
  // CHECK-NEXT: swizzled: 20 1
  // CHECK-NEXT: added: 30 2
  // CHECK-NEXT: moved: 2 2

  // The method is looked up after the arguments have run.
  class_addMethod([Leaf class], @selector(add:), (IMP)three, "i@:i");
  for (int i = 0; i < 3; ++i)
    printf("%d\n", [object add:moveTo(object, i < 2 ? [Base class] : [Leaf class])]);
  // CHECK-NEXT: 5
  // CHECK-NEXT: 5
  // CHECK-NEXT: 3

  Watcher *watcher = [Watcher new];
  touch(object, 1);
  touch(object, 2);
  [object addObserver:watcher forKeyPath:@"age" options:0 context:NULL];
  touch(object, 3);
  [object removeObserver:watcher forKeyPath:@"age"];
  [watcher release];
  touch(object, 4);
  class_addMethod([Middle class], @selector(retain), (IMP)loudRetain, "@@:");
  class_addMethod([Middle class], @selector(release), (IMP)loudRelease, "v@:");
  touch(object, 5);
  // CHECK-NEXT: observed 3
  // CHECK-NEXT: retain
  // CHECK-NEXT: release
  object_dispose(object);

  Chain *head = [Chain new];
  head.next = [Chain new];
  head.first = 1, head.next.third = 2;
  printf("total %d\n", head.total); // CHECK-NEXT: total 3
  [head.next release];
  [head release];

  // A tagged pointer's class has a cache like any other.
  class_addMethod([NSNumber class], @selector(value), (IMP)two, "i@:");
  class_addMethod([NSString class], @selector(value), (IMP)three, "i@:");
  @autoreleasepool {
    id number = [NSNumber numberWithInt:7];
    show("number", number);
    show("string", (id)[NSString stringWithFormat:@"%d", 7]);
    class_replaceMethod([NSNumber class], @selector(value), (IMP)three, "i@:");
    show("replaced", number);
  }
  // CHECK-NEXT: number: 2 2
  // CHECK-NEXT: string: 3 2
  // CHECK-NEXT: replaced: 3 2
}

// FAST: objc::send<int (objc::Super *, SEL)>(objc::Super{self, CLASS_Leaf}, SEL_value)
// FAST: objc::send<int (id, SEL)>(object, SEL_value)
// Recursion counts as a loop.
// FAST: objc::send<int (id, SEL)>({{.*}}, SEL_total)
// PLAIN: ((int (*)(id, SEL))objc_msgSend)(object, SEL_value)
