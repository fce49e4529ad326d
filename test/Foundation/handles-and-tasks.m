// NSFileHandle, NSPipe and NSTask.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: rm -rf %t.files && mkdir %t.files
// RUN: %run %s --args=%t.files
#import "Inputs/CheckFiles.h"
#include <fcntl.h>
#include <signal.h>

/// Does `action`, then runs the loop until `object` posts `name`.
static NSNotification *awaitNotification(NSString *name, id object, void (^action)(void)) {
  __block NSNotification *posted;
  id observer = [NSNotificationCenter.defaultCenter addObserverForName:name object:object queue:nil usingBlock:^(NSNotification *note) {
    posted = note;
  }];
  action();
  while (!posted && [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture])
    ;
  [NSNotificationCenter.defaultCenter removeObserver:observer];
  return posted;
}

static void testFiles(void) {
  makeFile(@"abcdef");
  NSFileHandle *file = [NSFileHandle fileHandleForUpdatingAtPath:@"abcdef"];
  CHECK_EQUAL([file readDataOfLength:2], dataOf(@"ab"));
  [file writeData:dataOf(@"X")];
  CHECK(file.offsetInFile == 3 && [file.availableData isEqual:dataOf(@"def")] && file.availableData.length == 0);
  [file truncateFileAtOffset:4];
  CHECK(file.offsetInFile == 4 && [file seekToEndOfFile] == 4);
  [file seekToFileOffset:1];
  [file synchronizeFile];
  CHECK_EQUAL([file readDataToEndOfFile], dataOf(@"bXd"));

  // A closed handle never reaches the file that gets its number.
  [file closeFile];
  NSFileHandle *next = [NSFileHandle fileHandleForReadingFromURL:[NSURL fileURLWithPath:@"abcdef"] error:NULL];
  [file closeFile];
  CHECK_RAISES(NSFileHandleOperationException, [file readDataToEndOfFile]);
  CHECK_RAISES(NSFileHandleOperationException, [next writeData:dataOf(@"x")]);
  CHECK_EQUAL([next readDataUpToLength:9 error:NULL], dataOf(@"abXd"));
  NSURL *absent = [NSURL fileURLWithPath:@"absent"];
  CHECK_FAILS(NSFileNoSuchFileError, absent.path, [NSFileHandle fileHandleForWritingToURL:absent error:&error]);
  CHECK_FAILS(NSFileWriteOutOfSpaceError, @"/dev/full", [[NSFileHandle fileHandleForWritingAtPath:@"/dev/full"] writeData:dataOf(@"x") error:&error]);

  NSFileHandle *null = NSFileHandle.fileHandleWithNullDevice;
  [null closeFile];
  [null writeData:dataOf(@"x")];
  CHECK(null.availableData.length == 0 && NSFileHandle.fileHandleWithStandardError.fileDescriptor == 2);
}

static void testPipes(void) {
  NSPipe *pipe = [NSPipe pipe];
  NSFileHandle *reader = pipe.fileHandleForReading, *writer = pipe.fileHandleForWriting;
  CHECK(awaitNotification(NSFileHandleDataAvailableNotification, reader, ^{
    [reader waitForDataInBackgroundAndNotify];
    [writer writeData:dataOf(@"one")];
  }));
  CHECK_EQUAL(awaitNotification(NSFileHandleReadCompletionNotification, reader, ^{
                [reader readInBackgroundAndNotify];
              }).userInfo,
              @{NSFileHandleNotificationDataItem : dataOf(@"one")});

  NSData *much = [NSMutableData dataWithLength:200000];
  CHECK_EQUAL(awaitNotification(NSFileHandleReadToEndOfFileCompletionNotification, reader, ^{
                [reader readToEndOfFileInBackgroundAndNotify];
                writer.writeabilityHandler = ^(NSFileHandle *handle) {
                  [handle writeData:much];
                  [handle closeFile];
                };
              }).userInfo[NSFileHandleNotificationDataItem],
              much);
  // Closing ends the wait, so the loop has nothing left to do.
  [reader readInBackgroundAndNotifyForModes:@[ @"reading" ]];
  [reader closeFile];
  CHECK(![NSRunLoop.currentRunLoop runMode:@"reading" beforeDate:NSDate.distantFuture]);
}

static NSTask *shell(NSString *script, NSArray *arguments) {
  NSTask *task = [NSTask new];
  task.executableURL = [NSURL fileURLWithPath:@"/bin/sh"];
  task.arguments = [@[ @"-c", script, @"sh" ] arrayByAddingObjectsFromArray:arguments];
  return task;
}

static void testTasks(void) {
  makeFolder(@"work");
  int private = dup2(STDERR_FILENO, 9);
  NSTask *task = shell(@"printf '[%s]' \"$@\" \"$A\" \"$HOME\" \"${PWD##*/}\"; read line; echo $line >&2; test -e /dev/fd/9 || exit 3",
                       @[ @"a b", @"", @"$(exit);*'" ]);
  NSPipe *input = [NSPipe pipe], *output = [NSPipe pipe];
  task.standardInput = input;
  task.standardOutput = task.standardError = output;
  task.environment = @{@"A" : @"é=1"};
  task.currentDirectoryPath = @"work";
  CHECK_RAISES(NSInvalidArgumentException, [task terminate]);
  [task launch];
  CHECK(task.running && task.processIdentifier > 0);
  CHECK_RAISES(NSInvalidArgumentException, task.terminationStatus);
  CHECK_RAISES(NSInvalidArgumentException, task.arguments = @[]);
  CHECK_RAISES(NSInvalidArgumentException, [task launch]);
  [input.fileHandleForWriting writeData:dataOf(@"in\n")];
  CHECK_EQUAL([output.fileHandleForReading readDataToEndOfFile], dataOf(@"[a b][][$(exit);*'][é=1][][work]in\n"));
  CHECK(awaitNotification(NSTaskDidTerminateNotification, task, ^{
    [task waitUntilExit];
  }));
  CHECK(!task.running && task.terminationStatus == 3 && task.terminationReason == NSTaskTerminationReasonExit);
  close(private);

  // The signal reaches the subtask too, which would hold the pipe open.
  task = shell(@"sleep 600 & echo; wait", @[]);
  task.standardOutput = output = [NSPipe pipe];
  [task launch];
  CHECK([output.fileHandleForReading availableData].length == 1 && [task suspend] && [task resume]);
  CHECK(awaitNotification(NSTaskDidTerminateNotification, task, ^{
    [task terminate];
  }));
  CHECK(task.terminationStatus == SIGTERM && task.terminationReason == NSTaskTerminationReasonUncaughtSignal);
  CHECK([output.fileHandleForReading readDataToEndOfFile].length == 0);

  task = [NSTask new];
  task.launchPath = @"absent";
  CHECK_FAILS(NSFileNoSuchFileError, @"absent", [task launchAndReturnError:&error]);
  CHECK_RAISES(NSInvalidArgumentException, [task launch]);
  CHECK_RAISES(NSCharacterConversionException, [shell(@"true", @[ @"a\0b" ]) launch]);
}

static void testHandlers(void) {
  NSConditionLock *done = [[NSConditionLock alloc] initWithCondition:0];
  void (^count)(void) = ^{
    [done lock];
    [done unlockWithCondition:done.condition + 1];
  };
  NSTask *task = shell(@"echo a; echo b", @[]);
  NSPipe *output = task.standardOutput = [NSPipe pipe];
  NSMutableData *all = [NSMutableData data];
  output.fileHandleForReading.readabilityHandler = ^(NSFileHandle *handle) {
    NSData *data = handle.availableData;
    [all appendData:data];
    if (!data.length) {
      handle.readabilityHandler = nil;
      count();
    }
  };
  task.terminationHandler = ^(NSTask *ended) {
    CHECK(ended.terminationStatus == 0);
    count();
  };
  CHECK([task launchAndReturnError:NULL]);
  [done lockWhenCondition:2];
  CHECK_EQUAL(all, dataOf(@"a\nb\n"));
  [done unlock];
}

int main(int argc, char **argv) {
  @autoreleasepool {
    enterNewFolder(argv[1]);
    testFiles();
    testPipes();
    testTasks();
    testHandlers();
  }
  return finishChecks();
}
