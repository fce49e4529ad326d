// Natively compiled handlers and @finally, with exceptions that are not ours.
// REQUIRES: assembly
// RUN: %run %s --ways native | FileCheck %s --match-full-lines

#import <objc/NSObject.h>
#include <pthread.h>
#include <stdio.h>
#include <unwind.h>

@interface Trouble : NSObject
@end
@implementation Trouble
- (void)dealloc {
  puts("trouble freed");
  [super dealloc];
}
@end

static void throwTrouble() {
  @autoreleasepool {
    @try {
      @throw [[Trouble new] autorelease];
    } @finally {
      puts("first finally");
    }
  }
}

static void throwForeign() {
  static _Unwind_Exception exception;
  exception.exception_class = 0x4f54484552000000; // "OTHER"
  exception.exception_cleanup = [](_Unwind_Reason_Code, _Unwind_Exception *) {
    puts("foreign deleted");
  };
  _Unwind_RaiseException(&exception);
}

static void *exitInsideHandler(void *) {
  @try {
    @throw [NSObject class];
  } @catch (id) {
    @try {
      pthread_exit(nullptr);
    } @finally {
      puts("inner finally at exit");
    }
  } @finally {
    puts("outer finally at exit");
  }
  return nullptr;
}

int main() {
  // CHECK: first finally
  // CHECK-NEXT: C++ caught an object
  // CHECK-NEXT: trouble freed
  @autoreleasepool {
    try {
      throwTrouble();
    } catch (int) {
      puts("wrong");
    } catch (Trouble *) {
      puts("C++ caught an object");
    }
  }

  // CHECK-NEXT: finally for C++
  // CHECK-NEXT: caught 7
  try {
    @try {
      throw 7;
    } @catch (id) {
      puts("wrong");
    } @finally {
      puts("finally for C++");
    }
  } catch (int n) {
    printf("caught %d\n", n);
  }

  // A foreign exception inside a handler, and one of ours inside its @finally.
  // CHECK-NEXT: ours, within the finally
  // CHECK-NEXT: caught foreign
  // CHECK-NEXT: foreign deleted
  // CHECK-NEXT: the first again
  @try {
    @try {
      @throw [NSObject class];
    } @catch (id) {
      @try {
        @try {
          throwForeign();
        } @catch (NSObject *) {
          puts("wrong");
        } @finally {
          @try {
            @throw [Trouble class];
          } @catch (id) {
            puts("ours, within the finally");
          }
        }
      } @catch (...) {
        puts("caught foreign");
      }
      @throw;
    }
  } @catch (id first) {
    puts(first == [NSObject class] ? "the first again" : "wrong");
  }

  // CHECK-NEXT: inner finally at exit
  // CHECK-NEXT: outer finally at exit
  pthread_t thread;
  pthread_create(&thread, nullptr, exitInsideHandler, nullptr);
  return pthread_join(thread, nullptr);
}
