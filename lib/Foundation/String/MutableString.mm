#import "String/Storage.h"

using namespace foundation;

@implementation __NSMutableString {
  std::u16string _units;
}

std::u16string_view foundation::unitsOfMutable(__NSMutableString *string) {
  return string->_units;
}

- (instancetype)initWithCharacters:(const unichar *)characters
                            length:(NSUInteger)length {
  if ((self = [super init]))
    _units = viewOfUnichars(characters, length);
  return self;
}

- (NSUInteger)length {
  return _units.size();
}

- (unichar)characterAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, _units.size());
  return _units[index];
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  copyUnits(self, _cmd, _units, range, buffer);
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  requireArgument(self, _cmd, string, "string");
  StringView replacement(string);
  requireRange(self, _cmd, range, _units.size());
  _units.replace(range.location, range.length, replacement.data(),
                 replacement.size());
}

- (void)appendString:(NSString *)string {
  requireArgument(self, _cmd, string, "string");
  StringView suffix(string);
  _units.append(suffix.data(), suffix.size());
}

@end

// By its symbol, since a message would initialize the class in every program.
extern char mutableClass[] asm("OBJC_CLASS_$___NSMutableString");

__attribute__((constructor)) static void takeApplesName() {
  _objc_setClassName((Class)(void *)mutableClass, "__NSCFString");
}
