// A literal is read-only UTF-8. Its UTF-16 form is made on first use, and found
// again by the literal's address in a table that is read without a lock.

#import "String/Storage.h"
#import "Support/Immortal.h"
#include "Unicode/UTF8.h"

using namespace foundation;

namespace {
struct DecodedLiteral {
  const void *literal;
  DecodedLiteral *next;
  NSUInteger hash;
  std::u16string units;
};
} // namespace

static constexpr size_t BucketCount = 1 << 14;
static DecodedLiteral *buckets[BucketCount];

// Racing threads may each add an entry; the entries are equal and never freed.
__attribute__((noinline)) static const DecodedLiteral &
addLiteral(DecodedLiteral **bucket, const void *literal,
           std::string_view bytes) {
  auto *entry = new DecodedLiteral{literal, nullptr, 0, {}};
  appendFromUTF8(entry->units, bytes);
  entry->hash = hashOfText(entry->units);
  while (!__atomic_compare_exchange_n(bucket, &entry->next, entry, true,
                                      __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
  }
  return *entry;
}

@implementation NSConstantString

static const DecodedLiteral &decoded(NSConstantString *string) {
  // Neighbouring literals are at least this far apart, so they do not collide.
  constexpr size_t Spacing = 16;
  DecodedLiteral **bucket = &buckets[(uintptr_t)string / Spacing % BucketCount];
  for (auto *entry = __atomic_load_n(bucket, __ATOMIC_ACQUIRE); entry;
       entry = entry->next)
    if (entry->literal == string)
      return *entry;
  return addLiteral(bucket, string, {string->_bytes, string->_byteLength});
}

std::u16string_view foundation::unitsOfLiteral(NSConstantString *string) {
  return decoded(string).units;
}

+ (instancetype)allocWithZone:(NSZone *)zone {
  return (id)[NSPlaceholderString sharedPlaceholder];
}

IMMORTAL_OBJECT_METHODS

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSUInteger)length {
  return decoded(self).units.size();
}

- (unichar)characterAtIndex:(NSUInteger)index {
  std::u16string_view units = decoded(self).units;
  requireIndex(self, _cmd, index, units.size());
  return units[index];
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  copyUnits(self, _cmd, decoded(self).units, range, buffer);
}

- (NSUInteger)hash {
  return decoded(self).hash;
}

- (const char *)UTF8String {
  return _bytes;
}

@end

// By its symbol, since a message would initialize the class in every program.
extern char literalClass[] asm("OBJC_CLASS_$_NSConstantString");

__attribute__((constructor)) static void takeApplesName() {
  _objc_setClassName((Class)(void *)literalClass, "__NSCFConstantString");
}
