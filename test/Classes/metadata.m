// The runtime learns the same from rewritten tables as from Clang's: %run
// compares the whole dump with a native build's.
// RUN: %run %s --werror | FileCheck %s --check-prefixes=CHECK,MANUAL
// RUN: %run %s --werror --flags=-fobjc-arc | FileCheck %s --check-prefixes=CHECK,ARC
#import "Inputs/dump.h"

typedef struct { double x, y; } Point;
typedef enum : short { Off, On } State;
struct Pair { __unsafe_unretained id unowned; __weak id weak; };

@protocol Unused
@end
@protocol Base
@property(readonly) int inherited;
@end
@protocol Other
@end
__attribute__((objc_non_runtime_protocol))
@protocol Silent <Base, Other>
@end
__attribute__((objc_runtime_name("Alias")))
@protocol Full <Base>
- (oneway void)send:(in bycopy NSObject<Base> *)object to:(out id *)place;
+ (instancetype)make;
@property(class, readonly) long count;
@optional
- (void)each:(BOOL (^)(NSObject *, int))block;
+ (Point)origin;
@property(copy) id optional;
@end

// MANUAL: class Wide : NSObject, flags 0x304, bytes 8 to
// MANUAL-NEXT: weak f0 f0 91 11 11 a1
// ARC: class Wide : NSObject, flags 0x184, bytes 8 to
// ARC-NEXT: strong
// CHECK: ivar flag b3 at
// CHECK: method .cxx_destruct v16@0:8
// CHECK: property both T@,&,N,V_both
// CHECK: adopts Other
@interface Wide : NSObject <Full, Silent> {
  char first;
  id many[17];
  long gap[20];
  void (^block)(void);
  __weak id weak;
  struct Pair pairs[2];
@private
  Class cls;
  unsigned flag : 3, : 2, more : 9;
  union { int i; float f; } either;
  _Complex float wave;
  long double precise;
  int (*function)(int);
  __weak id none[0];
}
@property(nonatomic, readonly, retain) id both;
@property(nonatomic, copy) void (^handler)(int);
@property(weak) NSObject<Base, Other> *delegate;
@property(unsafe_unretained) id unowned;
@property(getter=isOn, setter=turn:) State state;
@property Point point;
@property(nonatomic) char small;
@property(nonatomic) const char *text;
@property(direct) int direct;
@property SEL dynamic;
@property(class, nonatomic) int shared;
@end

@interface Wide () { short hidden; }
@property(nonatomic, readwrite, retain) id both;
@end

@implementation Wide { BOOL last; }
@dynamic dynamic, shared, count;
@synthesize inherited = renamed;
- (oneway void)send:(in bycopy NSObject<Base> *)object to:(out id *)place {}
+ (instancetype)make { return nil; }
- (char)small { return 1; }
- (Point)mix:(char)c :(long double)d array:(int[3])a point:(const Point *)p, ... { return *p; }
@end

@interface Wide (Extra) <Other>
@property(readonly) float ratio;
@property(class, readonly) Class peer;
@end
@implementation Wide (Extra)
- (float)ratio { return 0; }
+ (Class)peer { return self; }
@end

// CHECK: class Public.Name : Wide, flags {{0x[3b]0}}
__attribute__((objc_runtime_name("Public.Name"), objc_exception, visibility("hidden")))
@interface Renamed : Wide { char tail; }
@end
@implementation Renamed
@end

// CHECK: class Root : nil, flags {{0x8?2}}, bytes 0 to 12
__attribute__((objc_root_class))
@interface Root { Class isa; int number; }
@end
@implementation Root
@end

// CHECK: protocol Alias
// CHECK: optional -each: v24@0:8@?16 v24@0:8@?<c@?@"NSObject"i>16
// CHECK: protocol Silent has no record
// CHECK: protocol Unused has no record
int main(void) {
  dumpClass("Wide");
  dumpClass("Public.Name");
  dumpClass("Root");
  dumpProtocol("Alias");
  dumpProtocol("Base");
  dumpProtocol("Silent");
  dumpProtocol("Unused");
}
