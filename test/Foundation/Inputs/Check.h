// For self-checking programs. A failed check prints its line, and the program
// goes on; main ends with `return finishChecks();`.
#pragma once

#import <Foundation/Foundation.h>

static int failedChecks;

static inline void check(BOOL passed, int line, const char *text, id found) {
  if (passed)
    return;
  failedChecks++;
  fprintf(stderr, "line %d: %s: found %s\n", line, text,
          [[found description] UTF8String] ?: "nil");
}

static inline void checkEqual(id found, id expected, int line,
                              const char *text) {
  check(found == expected || [found isEqual:expected], line, text, found);
}

static inline void checkRange(NSRange found, NSUInteger location,
                              NSUInteger length, int line, const char *text) {
  check(found.location == location && found.length == length, line, text,
        NSStringFromRange(found));
}

static inline int finishChecks(void) { return failedChecks != 0; }

#define CHECK(...)                                                             \
  check((__VA_ARGS__) ? YES : NO, __LINE__, #__VA_ARGS__, @"false")

/// Two objects, by -isEqual:. Both may be nil.
#define CHECK_EQUAL(...) checkEqual(__VA_ARGS__, __LINE__, #__VA_ARGS__)

/// A range, then the location and length that it must have.
#define CHECK_RANGE(...) checkRange(__VA_ARGS__, __LINE__, #__VA_ARGS__)

/// An exception's name, then an expression that must raise it.
#define CHECK_RAISES(expectedName, ...)                                        \
  do {                                                                         \
    NSString *raised = nil;                                                    \
    @try {                                                                     \
      (void)(__VA_ARGS__);                                                     \
    } @catch (NSException * exception) {                                       \
      raised = exception.name;                                                 \
    }                                                                          \
    checkEqual(raised, expectedName, __LINE__, #__VA_ARGS__);                  \
  } while (0)
