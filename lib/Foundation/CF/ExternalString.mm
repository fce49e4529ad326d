// A mutable string whose units are in the program's own buffer.

#import "CF/Bridge.h"
#import "String/StringView.h"
#import "Support/Raise.h"
#include <algorithm>

using namespace foundation;

@interface __NSExternalString : NSMutableString {
@public
  UniChar *_buffer;
  size_t _length, _capacity;
  CFAllocatorRef _allocator;
  /// The buffer, once one that cannot grow has become too small.
  std::u16string _spilled;
}
@end

@implementation __NSExternalString

- (void)dealloc {
  CFAllocatorDeallocate(_allocator, _buffer);
  [(id)_allocator release];
  [super dealloc];
}

- (NSUInteger)length {
  return _length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _length);
  return _buffer[index];
}

- (void)_reserve:(size_t)length {
  if (length <= _capacity)
    return;
  _capacity = std::max(length, 2 * _capacity);
  if (_allocator != kCFAllocatorNull) {
    _buffer = static_cast<UniChar *>(CFAllocatorReallocate(
        _allocator, _buffer, _capacity * sizeof(UniChar), 0));
    return;
  }
  std::u16string larger(viewOfUnichars(_buffer, _length));
  larger.resize(_capacity);
  _spilled = std::move(larger);
  _buffer = reinterpret_cast<UniChar *>(_spilled.data());
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  requireRange(self, _cmd, range, _length);
  std::u16string tail{StringView(string)};
  tail += viewOfUnichars(_buffer, _length).substr(NSMaxRange(range));
  [self _reserve:range.location + tail.size()];
  std::copy(tail.begin(), tail.end(), _buffer + range.location);
  _length = range.location + tail.size();
}

@end

CFMutableStringRef CFStringCreateMutableWithExternalCharactersNoCopy(
    CFAllocatorRef, UniChar *buffer, CFIndex length, CFIndex capacity,
    CFAllocatorRef allocator) {
  __NSExternalString *string = [__NSExternalString new];
  string->_allocator = (CFAllocatorRef)[(id)allocator retain];
  CFStringSetExternalCharactersNoCopy(cf(string), buffer, length, capacity);
  return cf(string);
}

void CFStringSetExternalCharactersNoCopy(CFMutableStringRef string,
                                         UniChar *buffer, CFIndex length,
                                         CFIndex capacity) {
  if (![ns(string) isKindOfClass:[__NSExternalString class]])
    raiseWithReason(NSInvalidArgumentException,
                    @"The string has no external characters.");
  auto *external = static_cast<__NSExternalString *>(ns(string));
  external->_buffer = buffer;
  external->_length = length;
  external->_capacity = std::max(length, capacity);
}
