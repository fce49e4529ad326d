// Finds the tests through the runtime, runs them, and reports as Apple's does.

#import "Running.h"
#import <XCTest/XCTest.h>
#include <time.h>

typedef struct {
  NSUInteger tests, skipped, failures, unexpected;
  NSTimeInterval seconds;
} Totals;

void XCTPrintLine(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  puts([[NSString alloc] initWithFormat:format arguments:arguments].UTF8String
           ?: "(malformed text)");
  va_end(arguments);
  fflush(stdout);
}

static NSString *timestamp(void) {
  struct timespec now;
  struct tm parts;
  char text[32];
  clock_gettime(CLOCK_REALTIME, &now);
  strftime(text, sizeof text, "%F %T", localtime_r(&now.tv_sec, &parts));
  return [NSString stringWithFormat:@"%s.%03ld", text, now.tv_nsec / 1000000];
}

static NSTimeInterval uptime(void) {
  return NSProcessInfo.processInfo.systemUptime;
}

/// Sends no message, so that other classes are not initialised.
static BOOL isTestClass(Class cls) {
  while ((cls = class_getSuperclass(cls)))
    if (cls == XCTestCase.class)
      return YES;
  return NO;
}

static NSSet<NSString *> *testsOf(Class cls) {
  NSMutableSet *names = [NSMutableSet set];
  for (; isTestClass(cls); cls = class_getSuperclass(cls)) {
    unsigned count;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned i = 0; i < count; i++) {
      NSString *name = NSStringFromSelector(method_getName(methods[i]));
      if ([name hasPrefix:@"test"] && ![name hasSuffix:@":"] &&
          *method_getTypeEncoding(methods[i]) == 'v')
        [names addObject:name];
    }
    free(methods);
  }
  return names;
}

/// The names of the tests, by the name of their class.
static NSDictionary<NSString *, NSSet<NSString *> *> *findTests(void) {
  NSMutableDictionary *tests = [NSMutableDictionary dictionary];
  unsigned count;
  __unsafe_unretained Class *classes = objc_copyClassList(&count);
  for (unsigned i = 0; i < count; i++)
    if (isTestClass(classes[i]))
      tests[NSStringFromClass(classes[i])] = testsOf(classes[i]);
  free(classes);
  return tests;
}

/// Those that `Class,Class/testName,…` names; nil if one of them is missing.
static NSDictionary *selectTests(NSDictionary<NSString *, NSSet *> *all,
                                 NSString *filter) {
  NSMutableDictionary<NSString *, NSSet *> *chosen =
      [NSMutableDictionary dictionary];
  for (NSString *item in [filter componentsSeparatedByString:@","]) {
    NSArray<NSString *> *parts = [item componentsSeparatedByString:@"/"];
    NSSet *tests = all[parts[0]];
    if (!tests || parts.count > 2 ||
        (parts.count == 2 && ![tests containsObject:parts[1]])) {
      fprintf(stderr, "error: there is no test or test class '%s'\n",
              item.UTF8String);
      return nil;
    }
    if (parts.count == 2)
      tests = [NSSet setWithObject:parts[1]];
    chosen[parts[0]] =
        [tests setByAddingObjectsFromSet:chosen[parts[0]] ?: tests];
  }
  return chosen;
}

static void add(Totals *sum, Totals more) {
  sum->tests += more.tests;
  sum->skipped += more.skipped;
  sum->failures += more.failures;
  sum->unexpected += more.unexpected;
  sum->seconds += more.seconds;
}

/// Runs `work`, whose failures go to `test`.
static Totals runAs(XCTestCase *test, void (^work)(void)) {
  NSTimeInterval start = uptime();
  XCTestCase.xct_runningTest = test;
  @autoreleasepool {
    [test xct_runStep:work];
  }
  XCTestCase.xct_runningTest = nil;
  return (Totals){0, test.xct_wasSkipped, test.xct_failureCount,
                  test.xct_unexpectedCount, uptime() - start};
}

static Totals runTest(Class cls, NSString *name) {
  XCTestCase *test = [[cls alloc] initWithSelector:NSSelectorFromString(name)];
  XCTPrintLine(@"Test Case '%@' started.", test.name);
  Totals result = runAs(test, ^{
    [test invokeTest];
  });
  result.tests = 1;
  XCTPrintLine(@"Test Case '%@' %s (%.3f seconds).", test.name,
               result.failures  ? "failed"
               : result.skipped ? "skipped"
                                : "passed",
               result.seconds);
  return result;
}

static NSString *counted(NSUInteger count, const char *noun) {
  return [NSString
      stringWithFormat:@"%lu %s%s", count, noun, count == 1 ? "" : "s"];
}

static Totals runEach(NSArray<NSString *> *names,
                      Totals (^run)(NSString *name)) {
  Totals sum = {0};
  for (NSString *name in [names sortedArrayUsingSelector:@selector(compare:)])
    @autoreleasepool {
      add(&sum, run(name));
    }
  return sum;
}

static Totals runSuite(NSString *name, Totals (^run)(void)) {
  XCTPrintLine(@"Test Suite '%@' started at %@", name, timestamp());
  NSTimeInterval start = uptime();
  Totals sum = run();
  XCTPrintLine(@"Test Suite '%@' %s at %@.", name,
               sum.failures ? "failed" : "passed", timestamp());
  XCTPrintLine(
      @"\t Executed %@, with %@%@ (%lu unexpected) in %.3f (%.3f) seconds",
      counted(sum.tests, "test"),
      sum.skipped ? [counted(sum.skipped, "test")
                        stringByAppendingString:@" skipped and "]
                  : @"",
      counted(sum.failures, "failure"), sum.unexpected, sum.seconds,
      uptime() - start);
  return sum;
}

static Totals runClassMethod(Class cls, SEL method) {
  XCTestCase *recorder = [XCTestCase new];
  recorder.xct_name =
      [NSString stringWithFormat:@"+[%@ %s]", cls, sel_getName(method)];
  return runAs(recorder, ^{
    ((void (*)(Class, SEL))objc_msgSend)(cls, method);
  });
}

static Totals runClass(Class cls, NSSet<NSString *> *tests) {
  Totals sum = runClassMethod(cls, @selector(setUp));
  if (sum.failures || sum.skipped)
    sum.tests = sum.skipped = tests.count;
  else
    add(&sum, runEach(tests.allObjects, ^(NSString *test) {
      return runTest(cls, test);
    }));
  add(&sum, runClassMethod(cls, @selector(tearDown)));
  return sum;
}

static Totals runClasses(NSDictionary<NSString *, NSSet *> *tests) {
  return runEach(tests.allKeys, ^(NSString *name) {
    if (!tests[name].count)
      return (Totals){0};
    return runSuite(name, ^{
      return runClass(NSClassFromString(name), tests[name]);
    });
  });
}

/// A program that has no `main` of its own gets this one.
int main(int argc, char **argv) {
  @autoreleasepool {
    BOOL hasFilter = argc == 3 && strcmp(argv[1], "-XCTest") == 0;
    if (argc != 1 && !hasFilter) {
      fprintf(stderr, "usage: %s [-XCTest All|Class,Class/testName,...]\n",
              argv[0]);
      return 2;
    }
    NSString *filter = NSProcessInfo.processInfo.arguments.lastObject;
    hasFilter = hasFilter && ![filter isEqual:@"All"];
    NSDictionary<NSString *, NSSet *> *tests = findTests();
    if (hasFilter && !(tests = selectTests(tests, filter)))
      return 2;
    Totals sum = runSuite(hasFilter ? @"Selected tests" : @"All tests", ^{
      return runClasses(tests);
    });
    return sum.failures != 0;
  }
}
