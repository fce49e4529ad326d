#define _GNU_SOURCE 1
#import "Supervisor.h"
#import "Running.h"
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

static const char JournalVariable[] = "OBJC_XCTEST_JOURNAL";

/// Nothing here is safe in a signal handler. But the process is lost anyway,
/// and the alarm ends it should a lock be held.
static void printStackAndDie(int number) {
  signal(SIGALRM, SIG_DFL);
  alarm(10);
  fprintf(stderr, "*** %s:\n%s\n", strsignal(number),
          NSThread.callStackSymbols.description.UTF8String);
  raise(number);
}

static void prepareChild(void) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // What a test prints is not to be lost in its crash.
  setvbuf(stdout, NULL, _IOLBF, 0);
  static char stack[1 << 18];
  stack_t current, spare = {.ss_sp = stack, .ss_size = sizeof stack};
  if (sigaltstack(NULL, &current) == 0 && (current.ss_flags & SS_DISABLE))
    sigaltstack(&spare, NULL);
  const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT};
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
    // A sanitizer's handler says more.
    struct sigaction action;
    sigaction(crashes[i], NULL, &action);
    if (action.sa_handler != SIG_DFL)
      continue;
    action.sa_handler = printStackAndDie;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    sigaction(crashes[i], &action, NULL);
  }
}

_XCTJournal *inheritedJournal(void) {
  const char *text = getenv(JournalVariable);
  if (!text)
    return nil;
  int descriptor = atoi(text);
  unsetenv(JournalVariable);
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  prepareChild();
  return [[_XCTJournal alloc] initWithDescriptor:descriptor];
}

_XCTJournal *makeJournal(void) {
  int descriptor = memfd_create("xctest-journal", MFD_CLOEXEC);
  if (descriptor >= 0 && fcntl(descriptor, F_SETFL, O_APPEND) == 0)
    return [[_XCTJournal alloc] initWithDescriptor:descriptor];
  printError(@"cannot record the results of the tests: %s", strerror(errno));
  return nil;
}

/// Runs this program again, to its end. Gives an errno. A bare fork would not
/// do: it loses threads, and libdispatch would keep this thread's identity.
static int launch(_XCTJournal *journal, char **argv, int *status) {
  char program[PATH_MAX] = "";
  if (readlink("/proc/self/exe", program, sizeof program - 1) < 0)
    return errno;
  int descriptor = journal.descriptor;
  setenv(JournalVariable, @(descriptor).stringValue.UTF8String, 1);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, descriptor, descriptor);
  fflush(NULL);
  pid_t child;
  int error = posix_spawn(&child, program, &actions, NULL, argv, environ);
  posix_spawn_file_actions_destroy(&actions);
  while (!error && waitpid(child, status, 0) < 0)
    if (errno != EINTR)
      return errno;
  return error;
}

static NSString *causeOfDeath(int status, _XCTResult *innermost) {
  if (WIFEXITED(status))
    return [NSString stringWithFormat:@"the process exited with status %d",
                                      WEXITSTATUS(status)];
  if (WTERMSIG(status) == SIGKILL && innermost.limit &&
      uptime() >= innermost.deadline)
    return [NSString stringWithFormat:@"exceeded its time limit of %g seconds",
                                      innermost.limit];
  return
      [NSString stringWithFormat:@"crashed: %s", strsignal(WTERMSIG(status))];
}

/// Fails what was running, and closes the suites around it.
static void recordDeath(_XCTJournal *journal, _XCTResult *victim, int status) {
  XCTIssue *issue =
      makeIssue(XCTIssueTypeSystem, causeOfDeath(status, victim), nil, 0);
  printFailure(victim.name, issue);
  [journal addIssue:issue];
  if (victim.isTest)
    printOutcome(victim.name, "failed", uptime() - victim.startTime);
  else if (!victim.hasChildren)
    [journal addDeathInSetUp];
  for (; victim; victim = victim.parent)
    [journal end];
}

static _XCTResult *innermostOpen(NSArray<_XCTResult *> *results) {
  _XCTResult *result = results.lastObject;
  while (result.hasEnded)
    result = result.parent;
  return result;
}

/// Grows with each launch that leaves less for the next to do.
static NSUInteger progressOf(NSArray<_XCTResult *> *results) {
  NSMutableSet *unusable = [NSMutableSet set];
  for (_XCTResult *result in results)
    if (result.diedInSetUp)
      [unusable addObject:result.name];
  return totalsOf(results, nil).tests + unusable.count;
}

/// For a launch that ended outside all suites, with no test to blame.
static int outcomeOf(int status, BOOL hasRunTests) {
  if (hasRunTests && status == 0)
    return Passed;
  if (!hasRunTests && WIFEXITED(status) && WEXITSTATUS(status) == Misused)
    return Misused;
  printError(@"%s the tests, %@", hasRunTests ? "after" : "before",
             causeOfDeath(status, nil));
  return Failed;
}

int supervise(_XCTJournal *journal, char **argv) {
  signal(SIGCHLD, SIG_DFL);
  for (NSArray<_XCTResult *> *earlier = @[];;) {
    int status = 0, error = launch(journal, argv, &status);
    if (error) {
      printError(@"cannot launch the tests (%s); try -in-process",
                 strerror(error));
      return Misused;
    }
    NSArray<_XCTResult *> *results = [journal read];
    _XCTResult *victim = innermostOpen(results);
    if (!victim)
      return outcomeOf(status, results.count > earlier.count);
    recordDeath(journal, victim, status);
    results = [journal read];
    if (progressOf(results) == progressOf(earlier))
      return Failed;
    earlier = results;
    printLine(@"Restarting after unexpected exit, crash, or test timeout; "
              @"summary will include totals from previous launches.");
  }
}
