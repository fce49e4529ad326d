#import "Data/FileError.h"
#import "IO/Spawn.h"
#import "RunLoop/RunLoopHooks.h"
#include "Support/Descriptor.h"
#import "Support/NamedConstant.h"
#import "Support/Raise.h"
#import <Foundation/NSFileHandle.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSTask.h>
#import <Foundation/NSThread.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>

using namespace foundation;

NAMED_CONSTANT(NSTaskDidTerminateNotification);

static NSFileHandle *childsEndOf(id stream, bool isInput) {
  if ([stream isKindOfClass:NSPipe.class])
    return isInput ? [stream fileHandleForReading]
                   : [stream fileHandleForWriting];
  return stream ?: NSFileHandle.fileHandleWithNullDevice;
}

static NSString *pathOf(id task, SEL method, NSURL *url) {
  if (url && !url.fileURL)
    raiseInMethod(NSInvalidArgumentException, task, method,
                  @"%@ is not a file URL", url);
  return url.path;
}

// @synchronized guards the state of a launched task.
@implementation NSTask {
  NSString *_launchPath, *_currentDirectoryPath;
  NSArray *_arguments;
  NSDictionary *_environment;
  id _standardInput, _standardOutput, _standardError;

  pid_t _process;
  bool _running;
  siginfo_t _ending;
  int _suspensions;
  /// The run loop sources to signal when the process ends.
  NSMutableArray *_waiters;
  /// The one that posts the notification, until it has, and its thread.
  id _notifier;
  pthread_t _launcher;
}

+ (NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                arguments:(NSArray *)arguments
                                    error:(out NSError **)error
                       terminationHandler:(void (^)(NSTask *))handler {
  NSTask *task = [self new];
  task.executableURL = url;
  task.arguments = arguments;
  task.terminationHandler = handler;
  return [task launchAndReturnError:error] ? task : nil;
}

+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path
                             arguments:(NSArray *)arguments {
  NSTask *task = [self new];
  task.launchPath = path;
  task.arguments = arguments;
  [task launch];
  return task;
}

- (instancetype)init {
  if ((self = [super init])) {
    _standardInput = NSFileHandle.fileHandleWithStandardInput;
    _standardOutput = NSFileHandle.fileHandleWithStandardOutput;
    _standardError = NSFileHandle.fileHandleWithStandardError;
    _qualityOfService = NSQualityOfServiceDefault;
    _waiters = [NSMutableArray array];
  }
  return self;
}

static void requireLaunched(NSTask *task, SEL method, bool launched) {
  if (launched != (task.processIdentifier != 0))
    raiseInMethod(NSInvalidArgumentException, task, method,
                  launched ? @"task not launched" : @"task already launched");
}

#pragma mark Setting up

// clang-format off
#define SETTING(Type, name, Name, kept)                                        \
  - (Type)name { return _##name; }                                             \
  - (void)set##Name:(Type)value {                                              \
    requireLaunched(self, _cmd, false);                                        \
    _##name = kept;                                                            \
  }

SETTING(NSString *, launchPath, LaunchPath, [value copy])
SETTING(NSArray *, arguments, Arguments, [value copy])
SETTING(NSDictionary *, environment, Environment, [value copy])
SETTING(id, standardInput, StandardInput, value)
SETTING(id, standardOutput, StandardOutput, value)
SETTING(id, standardError, StandardError, value)
// clang-format on

- (NSString *)currentDirectoryPath {
  return _currentDirectoryPath
             ?: NSFileManager.defaultManager.currentDirectoryPath;
}

- (void)setCurrentDirectoryPath:(NSString *)path {
  requireLaunched(self, _cmd, false);
  _currentDirectoryPath = [path copy];
}

- (NSURL *)currentDirectoryURL {
  return [NSURL fileURLWithPath:self.currentDirectoryPath isDirectory:YES];
}

- (void)setCurrentDirectoryURL:(NSURL *)url {
  self.currentDirectoryPath = pathOf(self, _cmd, url);
}

- (NSURL *)executableURL {
  return [NSURL fileURLWithPath:self.launchPath ?: @"" isDirectory:NO];
}

- (void)setExecutableURL:(NSURL *)url {
  self.launchPath = pathOf(self, _cmd, url);
}

#pragma mark Running

static NSString *withTildeExpanded(NSString *path) {
  return [path hasPrefix:@"~"] ? path.stringByExpandingTildeInPath : path;
}

static id addWaiter(NSTask *task, CFRunLoopMode mode, void (^handler)(short)) {
  CFRunLoopSourceRef source =
      _CFRunLoopSourceCreateWithDescriptor(-1, 0, handler);
  CFRunLoopAddSource(CFRunLoopGetCurrent(), source, mode);
  [task->_waiters addObject:CFBridgingRelease(source)];
  return task->_waiters.lastObject;
}

/// Only its first caller gets YES.
static bool retireNotifier(NSTask *task) {
  id notifier;
  @synchronized(task) {
    notifier = task->_notifier;
    task->_notifier = nil;
  }
  if (notifier)
    CFRunLoopSourceInvalidate((__bridge CFRunLoopSourceRef)notifier);
  return notifier != nil;
}

static void postTermination(NSTask *task) {
  if (retireNotifier(task))
    [NSNotificationCenter.defaultCenter
        postNotificationName:NSTaskDidTerminateNotification
                      object:task];
}

static void awaitEnd(NSTask *task) {
  // The process keeps its number until it is reaped, which happens under the
  // lock. So a signal never reaches another process.
  siginfo_t ending = {};
  if (uninterrupted([&] {
        return waitid(P_PID, task->_process, &ending, WEXITED | WNOWAIT);
      }) != 0)
    ending.si_status = -1; // Other code has reaped it.
  void (^handler)(NSTask *) = task.terminationHandler;
  if (handler)
    retireNotifier(task);
  @synchronized(task) {
    if (ending.si_pid)
      waitpid(ending.si_pid, nullptr, WNOHANG);
    task->_ending = ending;
    task->_running = false;
    for (id waiter in task->_waiters)
      _CFRunLoopSourceSignalAndWake((__bridge CFRunLoopSourceRef)waiter);
    task->_waiters = nil;
  }
  if (handler) {
    handler(task);
    task.terminationHandler = nil;
  }
}

- (void)launch {
  NSError *error;
  if (![self launchAndReturnError:&error])
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"launch path not accessible: %@",
                  error.localizedDescription);
}

- (BOOL)launchAndReturnError:(out NSError **)error {
  requireLaunched(self, _cmd, false);
  requireArgument(self, _cmd, _launchPath, "launch path");
  NSFileHandle *input = childsEndOf(_standardInput, true),
               *output = childsEndOf(_standardOutput, false),
               *errors = childsEndOf(_standardError, false);
  Command command = {
      withTildeExpanded(_launchPath),
      _arguments,
      _environment,
      withTildeExpanded(_currentDirectoryPath),
      {input.fileDescriptor, output.fileDescriptor, errors.fileDescriptor}};
  pid_t process = 0;
  if (int fault = spawn(command, process)) {
    if (command.folder &&
        access(command.folder.fileSystemRepresentation, X_OK) != 0)
      reportWriteError(error, fault, command.folder, "opened");
    else
      reportWriteError(error, fault, command.program, "run");
    return NO;
  }
  // The reader of a pipe sees its end only once every writer has closed it.
  if ([_standardInput isKindOfClass:NSPipe.class])
    [input closeFile];
  if ([_standardOutput isKindOfClass:NSPipe.class])
    [output closeFile];
  if ([_standardError isKindOfClass:NSPipe.class])
    [errors closeFile];

  @synchronized(self) {
    _process = process;
    _running = true;
    _launcher = pthread_self();
    _notifier = addWaiter(self, kCFRunLoopCommonModes, ^(short) {
      postTermination(self);
    });
  }
  [NSThread detachNewThreadWithBlock:^{
    awaitEnd(self);
  }];
  return YES;
}

- (void)waitUntilExit {
  id waiter;
  @synchronized(self) {
    if (_running)
      waiter = addWaiter(self, kCFRunLoopDefaultMode,
                         ^(short){
                         });
  }
  while (self.running)
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1e10, true);
  if (waiter)
    CFRunLoopSourceInvalidate((__bridge CFRunLoopSourceRef)waiter);
  if (pthread_equal(_launcher, pthread_self()))
    postTermination(self);
}

static bool sendSignal(NSTask *task, SEL method, int signal) {
  requireLaunched(task, method, true);
  @synchronized(task) {
    // The process may have left its group.
    return task->_running && (kill(-task->_process, signal) == 0 ||
                              kill(task->_process, signal) == 0);
  }
}

- (void)interrupt {
  sendSignal(self, _cmd, SIGINT);
}

- (void)terminate {
  sendSignal(self, _cmd, SIGTERM);
}

- (BOOL)suspend {
  @synchronized(self) {
    return sendSignal(self, _cmd, SIGSTOP) && ++_suspensions;
  }
}

- (BOOL)resume {
  @synchronized(self) {
    _suspensions -= _suspensions > 0;
    return _suspensions || sendSignal(self, _cmd, SIGCONT);
  }
}

#pragma mark State

- (int)processIdentifier {
  @synchronized(self) {
    return _process;
  }
}

- (BOOL)isRunning {
  @synchronized(self) {
    return _running;
  }
}

static const siginfo_t &endingOf(NSTask *task, SEL method) {
  requireLaunched(task, method, true);
  if (task.running)
    raiseInMethod(NSInvalidArgumentException, task, method,
                  @"task still running");
  return task->_ending;
}

- (int)terminationStatus {
  return endingOf(self, _cmd).si_status;
}

- (NSTaskTerminationReason)terminationReason {
  int code = endingOf(self, _cmd).si_code;
  return code == CLD_KILLED || code == CLD_DUMPED
             ? NSTaskTerminationReasonUncaughtSignal
             : NSTaskTerminationReasonExit;
}

@end
