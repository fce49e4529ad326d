#import "Exception/CallStack.h"
#import <Foundation/NSString.h>
#include <execinfo.h>
#include <stdlib.h>

enum { MaxFrames = 128 };

NSArray<NSNumber *> *_NSCallStack(void) {
  void *frames[MaxFrames];
  int count = backtrace(frames, MaxFrames);
  NSMutableArray *addresses = [NSMutableArray arrayWithCapacity:count];
  for (int i = 1; i < count; i++)
    [addresses addObject:@((NSUInteger)frames[i])];
  return addresses;
}

NSArray<NSString *> *_NSCallStackSymbols(NSArray<NSNumber *> *addresses) {
  NSMutableArray *lines = [NSMutableArray array];
  for (NSNumber *address in addresses) {
    void *frame = (void *)address.unsignedIntegerValue;
    char **names = backtrace_symbols(&frame, 1);
    [lines addObject:[NSString stringWithFormat:@"%-3lu %s", lines.count,
                                                names ? names[0] : "???"]];
    free(names);
  }
  return lines;
}
