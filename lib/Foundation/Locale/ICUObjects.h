// Between ICU's C functions and Foundation's objects.
#pragma once

#import "String/LocaleName.h"
#import "String/StringView.h"
#include "Unicode/ICU.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSLocale.h>
#include <unicode/uenum.h>

namespace foundation {

/// Refers to a function that writes text as ICU's do: given a buffer, its
/// capacity and a status, it returns the length that the text needs.
template <class Unit> class Filler {
public:
  template <class Function>
  Filler(const Function &target) : function(&target), call(invoke<Function>) {}

  int32_t operator()(Unit *out, int32_t room, UErrorCode *status) const {
    return call(function, out, room, status);
  }

private:
  template <class Function>
  static int32_t invoke(const void *target, Unit *out, int32_t room,
                        UErrorCode *status) {
    return (*static_cast<const Function *>(target))(out, room, status);
  }

  const void *function;
  int32_t (*call)(const void *, Unit *, int32_t, UErrorCode *);
};

/// Gives nil if ICU fails.
NSString *icuString(Filler<UChar> fill);

/// For names and digits in ASCII. It is empty if ICU fails.
std::string icuName(Filler<char> fill);

/// Closes the enumeration, which may be null.
NSArray<NSString *> *takeStrings(UEnumeration *enumeration);

/// A locale's name with a keyword, such as "calendar", set to a value.
std::string withKeyword(const std::string &locale, const char *keyword,
                        NSString *value);

/// Raises if ICU has nothing to offer for a locale that the program made up.
void requireOpened(UErrorCode status, const std::string &locale);

} // namespace foundation
