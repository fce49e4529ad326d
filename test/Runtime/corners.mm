// Rare uses of the runtime that behave as in objc4.
// RUN: %run %s | FileCheck %s
#import <malloc/malloc.h>
#import <objc/NSObject.h>
#import <objc/message.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

@interface Parent : NSObject
@end
@implementation Parent
- (void)greet {}
@end

@interface Child : Parent
@end
@implementation Child
@end

// CHECK: a null method: added 1, again 0, forwards 1
static void addNullMethod() {
  IMP none = nullptr;
  int added = class_addMethod([Child class], @selector(greet), none, "v@:");
  int again = class_addMethod([Child class], @selector(greet), none, "v@:");
  printf("a null method: added %d, again %d, forwards %d\n", added, again,
         class_getMethodImplementation([Child class], @selector(greet)) == (IMP)_objc_msgForward);
}

// CHECK: a hook that searches for its own name: 1 call
static void reenterHook() {
  static objc_hook_getClass earlier;
  static int calls;
  objc_setHook_getClass([](const char *name, Class *found) {
    calls++;
    objc_getClass(name);
    return earlier(name, found);
  }, &earlier);
  objc_getClass("Nowhere");
  printf("a hook that searches for its own name: %d call\n", calls);
}

// CHECK: arrays of classes are no objects: 1 1
static void sizeArrays() {
  printf("arrays of classes are no objects:");
  for (size_t count = 3; count < 200; count += 100) {
    Class *array = (Class *)calloc(count, sizeof(Class));
    array[0] = [NSObject class];
    printf(" %d", malloc_size(array) >= count * sizeof(Class));
    free(array);
  }
  puts("");
}

// CHECK: caught as an object
static void passVoidHandler() {
  try {
    @throw [[Child new] autorelease];
  } catch (void *) {
    puts("caught as void *");
  } catch (Parent *) {
    puts("caught as an object");
  }
}

static sem_t entered, mayLeave;

@interface Slow : NSObject
@end
@implementation Slow
+ (void)initialize {
  sem_post(&entered);
  sem_wait(&mayLeave);
}
@end

// CHECK: a child that needs another thread's +initialize aborts: 1
static void forkDuringInitialize() {
  sem_init(&entered, 0, 0);
  sem_init(&mayLeave, 0, 0);
  pthread_t thread;
  pthread_create(&thread, nullptr, [](void *) { return (void *)[Slow self]; }, nullptr);
  sem_wait(&entered);
  fflush(stdout);
  if (fork() == 0) {
    alarm(20);
    [Slow self];
    _exit(0);
  }
  int status;
  wait(&status);
  printf("a child that needs another thread's +initialize aborts: %d\n", WTERMSIG(status) == SIGABRT);
  sem_post(&mayLeave);
  pthread_join(thread, nullptr);
}

int main() {
  @autoreleasepool {
    addNullMethod();
    reenterHook();
    sizeArrays();
    passVoidHandler();
    forkDuringInitialize();
  }
}
