#import <Foundation/Foundation.h>
#import <malloc/malloc.h>
#import <objc/runtime.h>

int main(void) {
  NSObject *object = [[NSObject alloc] init];
  printf("class_getInstanceSize %zu\n", class_getInstanceSize([NSObject class]));
  printf("malloc_size %zu\n", malloc_size((__bridge void *)object));
  return 0;
}
