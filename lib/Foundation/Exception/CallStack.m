#import "Exception/CallStack.h"
#import "Exception/Symbols.h"
#import <Foundation/NSString.h>
#include <execinfo.h>

enum { MaxFrames = 512, ImageColumnWidth = 35 };

/// Describes its lines without the quotes that an array would put round them.
@interface _NSCallStackArray : NSArray {
@public
  NSArray<NSString *> *_lines;
}
@end

@implementation _NSCallStackArray

- (void)dealloc {
  [_lines release];
  [super dealloc];
}

- (NSUInteger)count {
  return _lines.count;
}

- (id)objectAtIndex:(NSUInteger)index {
  return _lines[index];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  NSMutableString *text = [NSMutableString stringWithString:@"(\n"];
  for (NSString *line in _lines)
    [text appendFormat:@"\t%@\n", line];
  [text appendString:@")"];
  return text;
}

@end

NSArray<NSNumber *> *_NSCallStack(void *innermost) {
  void *frames[MaxFrames];
  int count = backtrace(frames, MaxFrames), first = 0;
  while (first < count && frames[first] != innermost)
    first++;
  NSMutableArray *addresses = [NSMutableArray arrayWithCapacity:count];
  for (int i = first < count ? first : 0; i < count; i++)
    [addresses addObject:@((NSUInteger)frames[i])];
  return addresses;
}

NSArray<NSString *> *_NSCallStackSymbols(NSArray<NSNumber *> *addresses) {
  NSMutableArray *lines = [NSMutableArray array];
  for (NSNumber *number in addresses) {
    uintptr_t address = number.unsignedIntegerValue;
    _NSCodeLocation place = _NSLocateReturnAddress(address);
    NSString *image = [[NSString stringWithFormat:@"%s", place.image]
        stringByPaddingToLength:ImageColumnWidth
                     withString:@" "
                startingAtIndex:0];
    [lines addObject:[NSString stringWithFormat:@"%-4lu%@ 0x%016lx %s + %lu",
                                                lines.count, image, address,
                                                place.function, place.offset]];
  }
  _NSCallStackArray *symbols = [[_NSCallStackArray new] autorelease];
  symbols->_lines = [lines retain];
  return symbols;
}
