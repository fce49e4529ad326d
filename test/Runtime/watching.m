// What the environment variables show of a running program.
// RUN: %clangxx $(objc-rewrite --native-flags) %s -o %t \
// RUN:   $(objc-rewrite --libs --no-foundation)

#import <objc/NSObject.h>
#include <stdio.h>

@interface Person : NSObject
@end
@implementation Person
- (void)walk {
}
@end

@interface Student : Person {
  int number;
}
@end
@implementation Student
@end

int main(int count, char **words) {
  [[Student alloc] release];
  [[Person new] release];
  Student *student = [Student alloc];
  printf("nonpointer %d\n", (int)(*(long *)student & 1));
  [student walk];
  [student walk];
  for (int i = 0; i < 255; i++)
    [student retain];
  for (int i = 0; i < 256; i++)
    [student release];
  if (count > 1)
    [student walk];
}

// RUN: %t 2>&1 | FileCheck %s --check-prefix=QUIET --implicit-check-not=objc
// QUIET: nonpointer 1

// RUN: env OBJC_TRACE=alloc,class=Stu* %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ALLOC --implicit-check-not=Person
// ALLOC:      alloc: objc_alloc(Student)
// ALLOC-NEXT:   callAlloc: first use, so it sends +alloc
// ALLOC-NEXT:   _objc_rootAlloc
// ALLOC:      alloc: dealloc Student 0x{{.*}}: no flag is set in the isa, so only free
// ALLOC-NEXT: alloc: objc_alloc(Student)
// ALLOC-NEXT:   callAlloc: no message needed
// ALLOC-NEXT:   _objc_rootAllocWithZone
// ALLOC-NEXT:   _class_createInstanceFromZone: instanceSize 16 for 16 bytes of ivars
// ALLOC-NEXT:   initInstanceIsa: isa = 0x011d{{[0-9a-f]+}}

// RUN: env OBJC_TRACE=send %t 2>&1 | FileCheck %s --check-prefix=SEND
// SEND:      send: -[Student walk] to 0x{{.*}}: cache miss
// SEND-NEXT:   not in class Student
// SEND-NEXT:   found in class Person
// SEND-NEXT: send: -[Student walk] to 0x{{.*}}: cache hit

// RUN: env OBJC_TRACE=refcount %t 2>&1 | FileCheck %s --check-prefix=COUNT
// COUNT:      retain Student 0x{{.*}}: 255 -> 256
// COUNT-NEXT:   extra_rc overflowed: 128 stay in the isa, 128 move to the side table
// COUNT:      release Student 0x{{.*}}: 128 -> 127
// COUNT-NEXT:   extra_rc was 0: borrowed 128 from the side table
// COUNT:      release Student 0x{{.*}}: 1 -> 0

// RUN: env OBJC_TRACE=alloc,sned %t 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: OBJC_TRACE: unknown word 'sned'; it takes alloc, send,

// RUN: env OBJC_DISABLE_NONPOINTER_ISA=YES OBJC_TRACE=alloc %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=RAW --implicit-check-not=initInstanceIsa
// RAW: initIsa: isa = 0x0000
// RAW: nonpointer 0
// RAW: dealloc Student 0x{{.*}}: object_dispose

// RUN: not --crash env NSZombieEnabled=YES %t late 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ZOMBIE
// ZOMBIE: *** -[Student walk]: message sent to deallocated instance 0x
