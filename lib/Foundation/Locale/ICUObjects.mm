#import "Locale/ICUObjects.h"

#import <Foundation/NSException.h>
#include <unicode/uloc.h>

namespace foundation {

NSString *icuString(Filler<UChar> fill) {
  UErrorCode status = U_ZERO_ERROR;
  UChar room[128];
  int32_t length = fill(room, std::size(room), &status);
  if (U_SUCCESS(status))
    return newString({room, size_t(length)});
  if (status != U_BUFFER_OVERFLOW_ERROR)
    return nil;
  status = U_ZERO_ERROR;
  auto text = fillBuffer<std::u16string>(length, status, fill);
  return U_SUCCESS(status) ? newString(text) : nil;
}

std::string icuName(Filler<char> fill) {
  UErrorCode status = U_ZERO_ERROR;
  auto name = fillBuffer<std::string>(64, status, fill);
  return U_SUCCESS(status) ? name : std::string();
}

NSArray<NSString *> *takeStrings(UEnumeration *enumeration) {
  ICUPointer<UEnumeration> owner(enumeration, {ICU(uenum_close)});
  NSMutableArray *strings = [NSMutableArray array];
  UErrorCode status = U_ZERO_ERROR;
  while (const char *next = ICU(uenum_next)(enumeration, nullptr, &status))
    [strings addObject:@(next)];
  return strings;
}

std::string withKeyword(const std::string &locale, const char *keyword,
                        NSString *value) {
  char name[2 * ULOC_FULLNAME_CAPACITY] = {};
  locale.copy(name, sizeof name - 1);
  UErrorCode status = U_ZERO_ERROR;
  ICU(uloc_setKeywordValue)(keyword, value.UTF8String, name, sizeof name - 1,
                            &status);
  return U_SUCCESS(status) ? name : locale;
}

void requireOpened(UErrorCode status, const std::string &locale) {
  if (U_FAILURE(status))
    [NSException raise:NSInvalidArgumentException
                format:@"the locale '%s' cannot be used: %s", locale.c_str(),
                       ICU(u_errorName)(status)];
}

} // namespace foundation
