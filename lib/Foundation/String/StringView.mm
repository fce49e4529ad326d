#import "String/Storage.h"

#import <objc/objc-abi.h>
#import <objc/runtime.h>

namespace foundation {

void copyUnits(NSString *string, SEL selector, std::u16string_view units,
               NSRange range, unichar *buffer) {
  requireRange(string, selector, range, units.size());
  units.copy(reinterpret_cast<char16_t *>(buffer), range.length,
             range.location);
}

StringView::StringView(NSString *string) {
  if (!viewStorage(string))
    viewCopy(string, NSMakeRange(0, string.length));
}

StringView::StringView(NSString *string, NSRange range, SEL selector) {
  requireRange(string, selector, range, string.length);
  if (viewStorage(string))
    view(substr(range.location, range.length));
  else
    viewCopy(string, range);
}

StringView::~StringView() {
  if (owner)
    objc_release((id)owner);
}

bool StringView::viewStorage(NSString *string) {
  if (isTaggedString(string)) {
    view(unitsOfTagged(string, unpacked));
    return true;
  }
  static const struct {
    Class literal = [NSConstantString self];
    Class immutableString = [__NSCFString self];
    Class mutableString = [__NSMutableString self];
  } classes;
  Class cls = object_getClass(string);
  if (cls == classes.literal) {
    view(unitsOfLiteral((NSConstantString *)string));
    return true;
  }
  if (cls == classes.immutableString)
    view(unitsOfImmutable((__NSCFString *)string));
  else if (cls == classes.mutableString)
    view(unitsOfMutable((__NSMutableString *)string));
  else
    return !string;
  owner = objc_retain(string);
  return true;
}

void StringView::viewCopy(NSString *string, NSRange range) {
  unichar *units;
  NSString *copy = newUnfilledString(range.length, &units);
  @try {
    [string getCharacters:units range:range];
  } @catch (...) {
    [copy release];
    @throw;
  }
  view(viewOfUnichars(units, range.length));
  owner = copy;
}

} // namespace foundation
