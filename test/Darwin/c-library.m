// What importing Foundation adds to the C library, and what it leaves to the program.
// RUN: %run %s --werror | FileCheck %s
// CHECK: at exit: 7
#import "../Foundation/Inputs/Check.h"
#include <dirent.h>
#import <pthread.h>
#include <sys/stat.h>
#include <wctype.h>

// The runtime's names are free until <objc/runtime.h> is imported.
typedef enum { Get, Post } Method;
@interface Category : NSObject
- (Method)method __used;
@end
@implementation Category
- (Method)method { return Post; }
@end

static void __dead2 __unused __printflike(1, 2) die(const char *format __unused, ...) { abort(); }

static void testCharacters(void) {
  BOOL lower = islower('w'), upper = isupper('W'), letter = isalpha('w'), space = isspace(' ');
  CHECK(lower == 1 && upper == 1 && letter == 1 && space == 1);
  int (*const tests[])(int) = {isalnum, isdigit, isgraph, isprint, isxdigit, isnumber, ishexnumber};
  for (size_t i = 0; i < sizeof tests / sizeof *tests; i++)
    CHECK(tests[i]('7') == 1 && tests[i]('\n') == 0 && tests[i](EOF) == 0);
  int matches = 0;
  for (int unit = 256; unit <= 0xffff; unit++)
    matches += isalpha(unit) + isspace(unit) + ispunct(unit);
  CHECK(matches == 0);
  volatile wint_t wide = L'w';
  CHECK(iswalpha(wide) == 1 && iswupper(wide) == 0);
  CHECK(digittoint('7') == 7 && digittoint('b') == 11 && digittoint('F') == 15 && digittoint('g') == 0);
}

static void testStrings(void) {
  char text[6];
  CHECK(strlcpy(text, "overflow", sizeof text) == 8 && strcmp(text, "overf") == 0);
  CHECK(strlcpy(text, "ab", sizeof text) == 2 && strlcat(text, "cdefg", sizeof text) == 7 && strcmp(text, "abcde") == 0);
  CHECK(strlcpy(text, "x", 0) == 1 && strlcat(text, "x", 2) == 3 && strcmp(text, "abcde") == 0);
  CHECK(strnstr(text, "cd", 4) == text + 2 && !strnstr(text, "cd", 3) && !strnstr("ab\0cd", "cd", 5));
  CHECK(strcasestr(text, "CD") == text + 2 && memmem(text, 5, "de", 2) == text + 3);
  memset_pattern4(text, "wxyz", 5);
  CHECK(strcmp(text, "wxyzw") == 0 && timingsafe_bcmp(text, "wxyz", 4) == 0 && timingsafe_bcmp(text, "wxyy", 4) != 0);
  CHECK(memset_s(text, 2, '-', 3) == EOVERFLOW && strcmp(text, "--yzw") == 0);
  CHECK(fls(0) == 0 && fls(5) == 3 && fls(-1) == 32 && flsll(-1) == 64);

  const char *error;
  CHECK(strtonum("-4", -4, 4, &error) == -4 && !error);
  CHECK(strtonum("5", -4, 4, &error) == 0 && strcmp(error, "too large") == 0);
  CHECK(strtonum("-99999999999999999999", LLONG_MIN, 4, &error) == 0 && strcmp(error, "too small") == 0);
  CHECK(strtonum("4x", -4, 4, &error) == 0 && strcmp(error, "invalid") == 0);
  setprogname("/bin/renamed");
  CHECK(strcmp(getprogname(), "renamed") == 0);

  char *kept = reallocf(strdup("kept"), 100000);
  CHECK(strcmp(kept, "kept") == 0);
  free(reallocf(kept, 0));
  CHECK(arc4random_uniform(3) < 3);
}

static void testBlocks(void) {
  int direction = -1, numbers[] = {2, 9, 4, 7}, sought = 4;
  int (^compare)(const void *, const void *) = ^(const void *a, const void *b) {
    return direction * (*(const int *)a - *(const int *)b);
  };
  qsort_b(numbers, 4, sizeof(int), compare);
  CHECK(memcmp(numbers, (int[]){9, 7, 4, 2}, sizeof numbers) == 0);
  CHECK(bsearch_b(&sought, numbers, 4, sizeof(int), compare) == &numbers[2]);
  CHECK(!bsearch_b(&direction, numbers, 4, sizeof(int), compare));

  char pairs[] = "b1a1b2a2a3";
  CHECK(mergesort_b(pairs, 5, 2, ^(const void *a, const void *b) { return memcmp(a, b, 1); }) == 0);
  CHECK(strcmp(pairs, "a1a2a3b1b2") == 0);
  char words[][2] = {"c", "a", "b"};
  CHECK(heapsort(words, 3, 2, (int (*)(const void *, const void *))strcmp) == 0 && memcmp(words, "a\0b\0c", 6) == 0);

  struct dirent **entries;
  int count = scandir_b(
      "/", &entries, ^(const struct dirent *entry) { return !entry->d_name[strspn(entry->d_name, ".")]; },
      ^(const struct dirent **a, const struct dirent **b) { return alphasort(b, a); });
  CHECK(count == 2 && strcmp(entries[0]->d_name, "..") == 0);
  while (count--)
    free(entries[count]);
  free(entries);

  int captured = 7;
  atexit_b(^{ printf("at exit: %d\n", captured); });
}

static void *testOtherThread(void *mainThread) {
  uint64_t own = 0, main = 0;
  pthread_threadid_np(NULL, &own);
  pthread_threadid_np(*(pthread_t *)mainThread, &main);
  CHECK(!pthread_main_np() && own != main && own == pthread_mach_thread_np(pthread_self()));
  CHECK(main == (uint64_t)getpid());

  char name[64], *frame = __builtin_frame_address(0), *top = pthread_get_stackaddr_np(pthread_self());
  CHECK(frame < top && frame > top - pthread_get_stacksize_np(pthread_self()));
  CHECK(pthread_setname_np("com.example.long-name") == 0);
  CHECK(pthread_getname_np(pthread_self(), name, sizeof name) == 0 && strcmp(name, "com.example.long-name") == 0);
  return NULL;
}

static void testThreads(void) {
  pthread_t self = pthread_self(), other;
  pthread_create(&other, NULL, testOtherThread, &self);
  pthread_join(other, NULL);
  CHECK(pthread_main_np() == 1);

  static pthread_mutex_t recursive = PTHREAD_RECURSIVE_MUTEX_INITIALIZER;
  static pthread_cond_t never = PTHREAD_COND_INITIALIZER;
  CHECK(pthread_mutex_lock(&recursive) == 0 && pthread_mutex_trylock(&recursive) == 0);
  pthread_mutex_unlock(&recursive);
  uint64_t start = clock_gettime_nsec_np(CLOCK_UPTIME_RAW);
  CHECK(pthread_cond_timedwait_relative_np(&never, &recursive, &(struct timespec){0, 2000000}) == ETIMEDOUT);
  CHECK(clock_gettime_nsec_np(CLOCK_UPTIME_RAW) - start >= 2000000);
  pthread_mutex_unlock(&recursive);
}

int main(void) {
  testCharacters();
  testStrings();
  testBlocks();
  testThreads();
  struct stat root;
  CHECK(stat("/", &root) == 0 && root.st_mtimespec.tv_nsec < 1000000000);

  struct Mixed { char c; double d; short s[3]; };
  NSUInteger size, alignment;
  CHECK(!*NSGetSizeAndAlignment(@encode(struct Mixed), &size, &alignment));
  CHECK(size == sizeof(struct Mixed) && alignment == _Alignof(struct Mixed));
  CHECK(strcmp(NSGetSizeAndAlignment("^{?=ii}f", &size, NULL), "f") == 0 && size == sizeof(void *));
  return finishChecks();
}
