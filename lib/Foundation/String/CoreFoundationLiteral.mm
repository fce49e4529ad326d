// What Clang itself makes of `CFSTR("…")` in C, where there is no `@"…"`.

#import "String/Storage.h"
#import "Support/Immortal.h"

using namespace foundation;

@interface __NSCFLiteral : NSString {
  unsigned _flags;
  const void *_units;
  long _length;
}
@end

@implementation __NSCFLiteral

IMMORTAL_OBJECT_METHODS

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSUInteger)length {
  return _length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  // Text that is not all ASCII is in UTF-16.
  constexpr unsigned IsUnicode = 0x10;
  requireIndex(self, _cmd, index, _length);
  return _flags & IsUnicode ? static_cast<const unichar *>(_units)[index]
                            : static_cast<const char *>(_units)[index];
}

@end

// Each such literal has this for its isa.
asm(".globl __CFConstantStringClassReference\n"
    ".set __CFConstantStringClassReference, \"OBJC_CLASS_$___NSCFLiteral\"");
