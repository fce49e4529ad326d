#import "String/Storage.h"

#import <objc/objc-abi.h>
#import <objc/runtime.h>

namespace foundation {

static bool findStoredUnits(id string, std::u16string_view &units) {
  static const struct {
    Class immutableString = objc_getClass("__NSCFString");
    Class literal = objc_getClass("NSConstantString");
    Class mutableString = objc_getClass("__NSMutableString");
  } classes;
  Class cls = object_getClass(string);
  if (cls == classes.immutableString)
    units = unitsOfImmutable(string);
  else if (cls == classes.literal)
    units = unitsOfLiteral(string);
  else if (cls == classes.mutableString)
    units = unitsOfMutable(string);
  else
    return !string;
  return true;
}

void copyUnits(NSString *string, SEL selector, std::u16string_view units,
               NSRange range, unichar *buffer) {
  requireRange(string, selector, range, units.size());
  units.copy(reinterpret_cast<char16_t *>(buffer), range.length,
             range.location);
}

StringView::StringView(NSString *string) {
  if (findStoredUnits(string, *this))
    owner = objc_retain(string);
  else
    viewCopy(string, NSMakeRange(0, string.length));
}

StringView::StringView(NSString *string, NSRange range, SEL selector) {
  bool stored = findStoredUnits(string, *this);
  requireRange(string, selector, range, stored ? size() : string.length);
  if (stored) {
    std::u16string_view::operator=(substr(range.location, range.length));
    owner = objc_retain(string);
  } else {
    viewCopy(string, range);
  }
}

StringView::~StringView() { objc_release((id)owner); }

void StringView::viewCopy(NSString *string, NSRange range) {
  unichar *units;
  NSString *copy = newUnfilledString(range.length, &units);
  @try {
    [string getCharacters:units range:range];
  } @catch (...) {
    [copy release];
    @throw;
  }
  std::u16string_view::operator=(viewOfUnichars(units, range.length));
  owner = copy;
}

} // namespace foundation
