#import "String/Format.h"
#import "String/StringView.h"
#include "Unicode/UTF8.h"
#import <Foundation/NSProcessInfo.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

using namespace foundation;

/// As in "2026-01-31 09:41:00.123 program[4021:4022] ".
static NSString *linePrefix() {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  tm local;
  char time[32];
  strftime(time, sizeof time, "%F %T", localtime_r(&now.tv_sec, &local));
  return [NSString stringWithFormat:@"%s.%03ld %@[%d:%d] ", time,
                                    now.tv_nsec / 1000000,
                                    NSProcessInfo.processInfo.processName,
                                    getpid(), gettid()];
}

void NSLogv(NSString *format, va_list arguments) {
  @autoreleasepool {
    std::u16string text(FormattedText(format, arguments).view());
    if (!text.ends_with('\n'))
      text += '\n';
    std::string line;
    appendAsUTF8(line, StringView(linePrefix()));
    appendAsUTF8(line, text);
    // One write, so that the lines of different threads do not mix.
    fwrite(line.data(), 1, line.size(), stderr);
  }
}

void NSLog(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSLogv(format, arguments);
  va_end(arguments);
}
