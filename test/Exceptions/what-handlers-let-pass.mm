// No handler for objects takes `nullptr`, and `@catch (...)` does not keep a thread from ending.
#import <objc/NSObject.h>
#include <pthread.h>
#include <stdio.h>

static void *leave(void *result) {
  @try {
    pthread_exit(result);
  } @catch (...) {
  }
  return nullptr;
}

int main() {
  try {
    @try {
      throw nullptr;
    } @catch (NSObject *) {
      puts("an NSObject");
    } @catch (id) {
      puts("an object");
    }
  } catch (decltype(nullptr)) {
    puts("nullptr");
  }

  @try {
    throw nullptr;
  } @catch (id) {
    puts("an object");
  } @catch (...) {
    puts("something else");
  }

  try {
    throw nullptr;
  } catch (id) {
    puts("an object");
  } catch (char *) {
    puts("a pointer");
  }

  // What one handler throws is not for the next.
  try {
    @try {
      @throw [NSObject class];
    } @catch (id) {
      throw 1;
    } @catch (...) {
      puts("the same statement");
    }
  } catch (int) {
    puts("an outer one");
  }

  pthread_t thread;
  void *result;
  pthread_create(&thread, nullptr, leave, (void *)"the thread has ended");
  pthread_join(thread, &result);
  puts((char *)result);
}
