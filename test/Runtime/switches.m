// objc4's switches.
// RUN: %clangxx $(objc-rewrite --native-flags) %s -o %t $(objc-rewrite --libs --no-foundation)

#import <objc/NSObject.h>
#import <objc/runtime.h>

static void added(id self, SEL _cmd) {}

@interface Lamp : NSObject
@end
@implementation Lamp
+ (void)load {}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  return class_addMethod(self, selector, (IMP)added, "v@:");
}
@end

@implementation Lamp (Dim)
- (id)self { return self; }
@end

int main(void) {
  static Lamp *lamp;
  lamp = [[Lamp new] autorelease];
  [lamp performSelector:@selector(glow)];
  @synchronized((id)nil) {}
  @autoreleasepool {
    for (int i = 0; i < 600; i++)
      [[lamp retain] autorelease];
  }
  @try { @throw lamp; } @catch (id caught) {}
}

// RUN: %t 2>&1 | count 0

// RUN: env OBJC_HELP=YES %t 2>&1 | FileCheck %s --check-prefix=HELP
// HELP: OBJC_PRINT_LOAD_METHODS: log calls of +load

// RUN: env $(OBJC_HELP=YES %t 2>&1 | grep -oE 'OBJC_(PRINT|DEBUG)_[A-Z_]+' | sed 's/$/=YES/') %t 2>&1 | FileCheck %s
// CHECK: OBJC_PRINT_IMAGES is set
// CHECK: IMAGES: loading image for {{.*}}switches
// CHECK: CLASS: realizing class 'Lamp'
// CHECK: CLASS: attaching category Lamp(Dim)
// CHECK: LOAD: +[Lamp load]
// CHECK: INITIALIZE: thread 0x{{.*}}: calling +[Lamp initialize]
// CHECK: CACHES: Lamp (meta) grows from 0 to 4 buckets
// CHECK: MISSING POOLS: ({{.*}}) Object 0x{{.*}} of class Lamp autoreleased with no pool in place
// CHECK: RESOLVE: method -[Lamp glow] dynamically resolved to 0x
// CHECK: NIL SYNC DEBUG
// CHECK: POOL HIGHWATER: new high water mark of 601 pending releases
// CHECK: EXCEPTIONS: throwing object 0x{{.*}}, a Lamp
