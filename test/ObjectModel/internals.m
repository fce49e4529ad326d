// Structs copied from objc4-818 can be laid over a live class, and its switches work.
// RUN: %run %s | FileCheck %s
// LEAKS: the classes' instances are not released.
#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/objc-internal.h>
#include <sys/stat.h>
#include <unistd.h>

struct bucket { SEL sel; IMP imp; };
struct cache { struct bucket *buckets; uint32_t mask; uint16_t flags, occupied; };
struct method { SEL name; const char *types; IMP imp; };
struct methods { uint32_t entsize, count; struct method first; };
struct ro {
  uint32_t flags, instanceStart, instanceSize, reserved;
  const uint8_t *ivarLayout;
  const char *name;
  struct methods *baseMethods;
};
struct lists { uint32_t count; struct methods *lists[2]; };
struct rw_ext { struct ro *ro; uintptr_t methods, properties, protocols; };
struct rw { uint32_t flags; uint16_t witness; uintptr_t ro_or_rw_ext; Class firstSubclass, nextSiblingClass; };
struct cls { Class isa, superclass; struct cache cache; uintptr_t bits; };

extern const uintptr_t objc_debug_class_rw_data_mask, objc_debug_taggedpointer_obfuscator;
extern Class objc_debug_taggedpointer_classes[];

@protocol Studying
@end

@interface Person : NSObject { int _age; }
@end
@implementation Person
- (void)say1 {}
- (void)say2 {}
- (void)say3 {}
- (void)say4 {}
@end

@interface Student : Person <Studying>
@end
@implementation Student
- (void)learn {}
@end
@implementation Student (Sport)
- (void)run {}
@end

@interface Small : NSObject
@end
@implementation Small
- (long)value { return _objc_getTaggedPointerSignedValue(self); }
@end

static struct rw *dataOf(Class cls) {
  return (struct rw *)(((struct cls *)cls)->bits & objc_debug_class_rw_data_mask);
}

// CHECK: cache: 1/3 2/3 1/7 2/7, with say4
static void showCache(void) {
  Person *person = [Person alloc];
  struct cache *cache = &((struct cls *)object_getClass(person))->cache;
  SEL names[] = {@selector(say1), @selector(say2), @selector(say3), @selector(say4)};
  printf("cache:");
  for (int i = 0; i < 4; i++) {
    ((void (*)(id, SEL))objc_msgSend)(person, names[i]);
    printf(" %u/%u", cache->occupied, cache->mask);
  }
  for (uint32_t i = 0; i <= cache->mask; i++)
    if (cache->buckets[i].imp == class_getMethodImplementation([Person class], names[3]))
      printf(", with %s\n", sel_getName((SEL)((uintptr_t)cache->buckets[i].sel & ~3UL)));
}

// CHECK-NEXT: Person: flags 0xa0000000, size 12, 4 methods from say1, subclass Student
// CHECK-NEXT: Student: extended 1, 2 lists: run, learn
static void showBits(void) {
  [Student self];
  struct rw *rw = dataOf([Person class]);
  struct ro *ro = (struct ro *)rw->ro_or_rw_ext;
  printf("%s: flags %#x, size %u, %u methods from %s, subclass %s\n", ro->name, rw->flags & 0xfff80000,
         ro->instanceSize, ro->baseMethods->count, sel_getName(ro->baseMethods->first.name),
         class_getName(rw->firstSubclass));

  uintptr_t word = dataOf([Student class])->ro_or_rw_ext;
  struct rw_ext *ext = (struct rw_ext *)(word - 1);
  struct lists *lists = (struct lists *)(ext->methods - 1);
  printf("%s: extended %lu, %u lists: %s, %s\n", ext->ro->name, word & 1, lists->count,
         sel_getName(lists->lists[0]->first.name), sel_getName(lists->lists[1]->first.name));
}

// CHECK-NEXT: 506 releases pending.
// CHECK-NEXT: PAGE (full) (cold)
// CHECK-NEXT: POOL 0x{{.*}}038
// CHECK-NEXT: PAGE (hot)
static void showPool(void) {
  FILE *log = tmpfile();
  int original = dup(STDERR_FILENO);
  dup2(fileno(log), STDERR_FILENO);
  @autoreleasepool {
    for (int i = 0; i < 505; i++)
      [[NSObject new] autorelease];
    _objc_autoreleasePoolPrint();
  }
  dup2(original, STDERR_FILENO);
  rewind(log);
  for (char line[256]; fgets(line, sizeof line, log);) {
    char *page = strstr(line, "PAGE"), *pool = strstr(line, "POOL 0x"), *count = strstr(line, "506 rel");
    if (page || count)
      fputs(page ? page : count, stdout);
    else if (pool)
      printf("POOL 0x...%s", pool + strlen(pool) - 4);
  }
}

// CHECK-NEXT: log, mode 600:
// CHECK-NEXT: - Student Person say1
// CHECK-NEXT: - Student Person say1
// CHECK-NEXT: + Student NSObject hash
// CHECK-NEXT: end
static void showLog(void) {
  char path[32];
  snprintf(path, sizeof path, "/tmp/msgSends-%d", getpid());
  Student *student = [Student alloc];
  [student say1];
  instrumentObjcMessageSends(YES);
  [student say1];
  [student say1];
  [Student hash];
  instrumentObjcMessageSends(NO);
  [student say2];
  struct stat status;
  stat(path, &status);
  printf("log, mode %o:\n", status.st_mode & 0777);
  FILE *log = fopen(path, "r");
  for (char line[256]; fgets(line, sizeof line, log);)
    fputs(line, stdout);
  unlink(path);
  puts("end");
}

// CHECK-NEXT: below Person: Student; studying: Student; Sm...: Small; dynamic: Made; stopped after 1
static void showEnumeration(void) {
  void (^print)(Class, BOOL *) = ^(Class cls, BOOL *stop) { printf("%s; ", class_getName(cls)); };
  objc_registerClassPair(objc_allocateClassPair([NSObject class], "Made", 0));
  printf("below Person: ");
  objc_enumerateClasses(NULL, NULL, NULL, [Person class], print);
  printf("studying: ");
  objc_enumerateClasses(NULL, NULL, @protocol(Studying), Nil, print);
  printf("Sm...: ");
  objc_enumerateClasses(NULL, "Sm", NULL, Nil, print);
  printf("dynamic: ");
  objc_enumerateClasses(OBJC_DYNAMIC_CLASSES, NULL, NULL, Nil, print);
  __block int count = 0;
  objc_enumerateClasses(NULL, NULL, NULL, Nil, ^(Class cls, BOOL *stop) { *stop = ++count; });
  printf("stopped after %d\n", count);
}

static void showString(const char *text) {
  NSString *string = @(text);
  BOOL isIntact = !strcmp(string.UTF8String, text) && string.hash == [[string.mutableCopy autorelease] hash];
  printf("%s: %s%s\n", text, object_getClassName(string), isIntact ? "" : " DAMAGED");
}

// CHECK-NEXT: ~!@#$%^: NSTaggedPointerString
// CHECK-NEXT: ~!@#$%^&: __NSCFString
// CHECK-NEXT: abcdefgh: NSTaggedPointerString
// CHECK-NEXT: XYH/JGz_V: NSTaggedPointerString
// CHECK-NEXT: abcdefghij: __NSCFString
// CHECK-NEXT: acdefghijk: NSTaggedPointerString
// CHECK-NEXT: 33333333333: NSTaggedPointerString
// CHECK-NEXT: eeeeeeeeeeee: __NSCFString
// CHECK-NEXT: __NSCFConstantString __NSCFString, found 1 1
// CHECK-NEXT: tagged reals: 1 1 0 0 0, -40.0 f
// CHECK-NEXT: __NSCFNumber by its slot; extended tag 263: Small -5
static void showTagged(void) {
  const char *texts[] = {"~!@#$%^", "~!@#$%^&", "abcdefgh", "XYH/JGz_V", "abcdefghij", "acdefghijk",
                         "33333333333", "eeeeeeeeeeee"};
  for (int i = 0; i < 8; i++)
    showString(texts[i]);
  printf("%s %s, found %d %d\n", object_getClassName(@"literal"), object_getClassName([NSMutableString string]),
         objc_getClass("__NSCFConstantString") == [@"literal" class],
         objc_getClass("__NSCFString") == [[@"a long string" uppercaseString] class]);

  printf("tagged reals: %d %d %d %d %d, %.1f %s\n", _objc_isTaggedPointer(@(40.0f)), _objc_isTaggedPointer(@(-1e15)),
         _objc_isTaggedPointer(@(0.5)), _objc_isTaggedPointer(@(-0.0)), _objc_isTaggedPointer(@(1e300)),
         @(-40.0f).doubleValue, @(-40.0f).objCType);

  uintptr_t bits = (uintptr_t)@7 ^ objc_debug_taggedpointer_obfuscator;
  _objc_registerTaggedPointerClass(OBJC_TAG_Last52BitPayload, [Small class]);
  Small *small = _objc_makeTaggedPointer(OBJC_TAG_Last52BitPayload, -5);
  printf("%s by its slot; extended tag %d: %s %ld\n", class_getName(objc_debug_taggedpointer_classes[bits >> 60]),
         _objc_getTaggedPointerTag(small), object_getClassName(small), small.value);
}

int main(void) {
  showCache();
  showBits();
  showPool();
  @autoreleasepool {
    showLog();
    showEnumeration();
    showTagged();
  }
}
