#import <objc/NSObject.h>

@protocol Named
@end

@interface Person : NSObject <Named>
@property int age;
@end
@implementation Person {
  __typeof__("<b>\\N&\"") _motto;
}
+ (void)census {}
- (void)run {}
- (void)rest __attribute__((objc_direct)) {}
@end

@implementation Person (Sport)
- (void)run {}
@end

@interface Student : Person
@end
@implementation Student
@end

// RUN: objc-inspect graph %s --send '-[Student run]' | FileCheck %s
// CHECK:      "class Person" [
// CHECK:        _age: int
// CHECK:        -run
// CHECK-NOT:    rest
// CHECK:        methods of (Sport)
// CHECK-NEXT:   <b>{{.*}}-run
// CHECK:        Named
// CHECK:      "metaclass Person" [
// CHECK:        +census
// CHECK:      "class NSObject" -> "nil" [style=solid
// CHECK-NEXT: "metaclass NSObject" -> "metaclass NSObject" [style=dashed
// CHECK-NEXT: "metaclass NSObject" -> "class NSObject" [style=solid
// CHECK:      "instance Student" -> "class Student" [style=dashed, {{.*}}" 1. isa "
// CHECK:      "class Student" -> "class Person" [style=solid, {{.*}}" 2. superclass "
// CHECK:      -[Student run] finds -[Person(Sport) run] in the class Person.

// RUN: for send in '+[Student init]' '-[Student census]' '-[Student rest]'; do \
// RUN:   objc-inspect graph %s --json --send "$send"; done | FileCheck %s --check-prefix=SEND
// SEND:      "found": "-[NSObject init]"
// SEND:      "path": [
// SEND-NEXT:   "class Student",
// SEND-NEXT:   "metaclass Student",
// SEND-NEXT:   "metaclass Person",
// SEND-NEXT:   "metaclass NSObject",
// SEND-NEXT:   "class NSObject"
// SEND:      -[Student census] finds no method: next come +resolveInstanceMethod: and forwarding.
// SEND:      calls the direct method -[Person rest], with no lookup.

// Graphviz takes the user's text as text.
// RUN: objc-inspect graph %s --send '-[Student <i>&\G]' -o %t.svg
// RUN: FileCheck %s --check-prefix=SVG < %t.svg
// SVG: <svg
// SVG-DAG: [Student &lt;i&gt;&amp;\G] finds no method
// SVG-DAG: _motto: {{.*}}&quot;&lt;b&gt;\\N&amp;\&quot;&quot;

// RUN: not env PATH=/nowhere %build/bin/objc-inspect graph %s -o %t.svg 2>&1 | FileCheck %s --check-prefix=NO-DOT
// NO-DOT: error: a .svg needs Graphviz's 'dot' on PATH
// RUN: not objc-inspect graph %s --send 'Student run' 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: error: --send takes '-[Class selector]' or '+[Class selector]'
