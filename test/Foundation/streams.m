// NSInputStream and NSOutputStream: memory, files and bound pairs.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: rm -rf %t.files && mkdir %t.files
// RUN: %run %s --args=%t.files
#import "Inputs/CheckFiles.h"
#include <errno.h>

/// Unlike the main loop's default mode, this one can run out of sources.
static NSString *const Mode = @"streams";

static NSString *readText(NSInputStream *stream, NSUInteger limit) {
  uint8_t buffer[64];
  NSInteger count = [stream read:buffer maxLength:limit];
  return count < 0 ? nil : [[NSString alloc] initWithBytes:buffer length:count encoding:NSUTF8StringEncoding];
}

static NSInteger writeText(NSOutputStream *stream, NSString *text) {
  return [stream write:(const uint8_t *)text.UTF8String maxLength:text.length];
}

static void testMemory(void) {
  NSInputStream *input = [NSInputStream inputStreamWithData:dataOf(@"abc")];
  CHECK(input.streamStatus == NSStreamStatusNotOpen && !input.hasBytesAvailable && !readText(input, 1));
  [input open];
  CHECK(input.streamStatus == NSStreamStatusOpen && input.hasBytesAvailable && (id)input.delegate == input);
  CHECK_EQUAL(@[ readText(input, 2), readText(input, 2), readText(input, 2) ], @[ @"ab", @"c", @"" ]);
  CHECK(input.streamStatus == NSStreamStatusAtEnd && !input.hasBytesAvailable);
  [input close];
  CHECK(input.streamStatus == NSStreamStatusClosed && !readText(input, 1));

  NSOutputStream *output = [NSOutputStream outputStreamToMemory];
  [output open];
  CHECK(writeText(output, @"ab") == 2 && writeText(output, @"") == 0 && writeText(output, @"c") == 1);
  [output close];
  CHECK_EQUAL([output propertyForKey:NSStreamDataWrittenToMemoryStreamKey], dataOf(@"abc"));

  uint8_t buffer[3] = "";
  output = [NSOutputStream outputStreamToBuffer:buffer capacity:2];
  [output open];
  CHECK(writeText(output, @"abc") == 2 && writeText(output, @"c") == 0 && !output.hasSpaceAvailable);
  CHECK(!strcmp((char *)buffer, "ab"));
  CHECK_RAISES(NSInvalidArgumentException, [[NSInputStream new] open]);
}

static void testFiles(void) {
  for (NSString *text in @[ @"lost", @"ab", @"cd" ]) {
    NSOutputStream *output = [NSOutputStream outputStreamToFileAtPath:@"file" append:[text isEqual:@"cd"]];
    [output open];
    CHECK(output.hasSpaceAvailable && writeText(output, text) > 0);
    [output close];
  }
  NSInputStream *input = [NSInputStream inputStreamWithURL:[NSURL fileURLWithPath:@"file"]];
  CHECK([input setProperty:@1 forKey:NSStreamFileCurrentOffsetKey] && ![input setProperty:@1 forKey:@"other"]);
  [input open];
  CHECK_EQUAL(@[ readText(input, 9), readText(input, 9), [input propertyForKey:NSStreamFileCurrentOffsetKey] ], @[ @"bcd", @"", @4 ]);
  CHECK(input.streamStatus == NSStreamStatusAtEnd && [input setProperty:@0 forKey:NSStreamFileCurrentOffsetKey]);
  CHECK_EQUAL(readText(input, 1), @"a");

  NSOutputStream *full = [NSOutputStream outputStreamToFileAtPath:@"/dev/full" append:YES];
  [full open];
  CHECK(writeText(full, @"x") == -1 && full.streamStatus == NSStreamStatusError && full.streamError.code == ENOSPC);
  CHECK(![NSInputStream inputStreamWithURL:[NSURL URLWithString:@"other:///file"]]);
}

/// Reads two bytes at each event, or writes `unsent`, and logs what happens.
@interface Pump : NSObject <NSStreamDelegate>
@property NSMutableString *log;
@property NSString *unsent;
@end
@implementation Pump
- (instancetype)initWithStream:(NSStream *)stream {
  self = [super init];
  _log = [NSMutableString string];
  stream.delegate = self;
  [stream scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:Mode];
  [stream open];
  return self;
}
- (void)stream:(id)stream handleEvent:(NSStreamEvent)event {
  if (event == NSStreamEventOpenCompleted) {
    [_log appendString:@"<"];
  } else if (event == NSStreamEventHasBytesAvailable) {
    [_log appendString:readText(stream, 2)];
  } else if (event == NSStreamEventHasSpaceAvailable && _unsent.length) {
    _unsent = [_unsent substringFromIndex:writeText(stream, _unsent)];
  } else {
    [_log appendString:event == NSStreamEventErrorOccurred ? @"!" : @">"];
    [stream close];
  }
}
@end

/// The loop returns once every stream has been closed.
static NSString *eventsOf(NSStream *stream) {
  NS_VALID_UNTIL_END_OF_SCOPE Pump *pump = [[Pump alloc] initWithStream:stream];
  while ([NSRunLoop.currentRunLoop runMode:Mode beforeDate:NSDate.distantFuture])
    ;
  return pump.log;
}

static void testEvents(void) {
  CHECK_EQUAL(eventsOf([NSInputStream inputStreamWithData:dataOf(@"abc")]), @"<abc>");
  CHECK_EQUAL(eventsOf([NSInputStream inputStreamWithData:NSData.data]), @"<>");
  CHECK_EQUAL(eventsOf([NSInputStream inputStreamWithFileAtPath:@"file"]), @"<abcd>");
  CHECK_EQUAL(eventsOf([NSInputStream inputStreamWithFileAtPath:@"absent"]), @"!");

  // Until a stream is read, it says only once that it could be.
  NSInputStream *idle = [NSInputStream inputStreamWithFileAtPath:@"file"];
  [idle scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:Mode];
  [idle open];
  int turns = 0;
  while (turns < 9 && CFRunLoopRunInMode((__bridge CFStringRef)Mode, 0, true) == kCFRunLoopRunHandledSource)
    turns++;
  CHECK(turns < 9);
  [idle removeFromRunLoop:NSRunLoop.currentRunLoop forMode:Mode];
}

static void testBoundPairs(void) {
  NSInputStream *input;
  NSOutputStream *output;
  [NSStream getBoundStreamsWithBufferSize:3 inputStream:&input outputStream:&output];
  NS_VALID_UNTIL_END_OF_SCOPE Pump *writer = [[Pump alloc] initWithStream:output];
  writer.unsent = @"more than fits";
  CHECK_EQUAL(eventsOf(input), @"<more than fits>");

  // A writer on another thread waits for room.
  [NSStream getBoundStreamsWithBufferSize:1 inputStream:&input outputStream:&output];
  [NSThread detachNewThreadWithBlock:^{
    [output open];
    for (NSString *letter in @[ @"a", @"b", @"c" ])
      writeText(output, letter);
    [output close];
  }];
  CHECK_EQUAL(eventsOf(input), @"<abc>");

  [NSStream getBoundStreamsWithBufferSize:1 inputStream:NULL outputStream:&output];
  [output open];
  CHECK(writeText(output, @"a") == -1 && output.streamError.code == EPIPE);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    enterNewFolder(argv[1]);
    testMemory();
    testFiles();
    testEvents();
    testBoundPairs();
  }
  return finishChecks();
}
