// The tests of <ctype.h> and <wctype.h>, giving 0 or 1. They take the place of
// glibc's, so C++ and function pointers get them too.

#include <cwctype>
#include <darwin/ctype.h>

static bool isInClass(int character, unsigned short mask) {
  return character >= -128 && character <= 255 &&
         ((*__ctype_b_loc())[character] & mask);
}

// Weak, since a static link may take glibc's along with tolower.
#define DEFINE_TESTS(name)                                                     \
  [[gnu::weak]] int is##name(int character) noexcept {                         \
    return isInClass(character, _IS##name);                                    \
  }                                                                            \
  [[gnu::weak]] int isw##name(wint_t character) noexcept {                     \
    return character < 128 ? isInClass(int(character), _IS##name)              \
                           : iswctype(character, wctype(#name)) != 0;          \
  }

DEFINE_TESTS(alnum)
DEFINE_TESTS(alpha)
DEFINE_TESTS(blank)
DEFINE_TESTS(cntrl)
DEFINE_TESTS(digit)
DEFINE_TESTS(graph)
DEFINE_TESTS(lower)
DEFINE_TESTS(print)
DEFINE_TESTS(punct)
DEFINE_TESTS(space)
DEFINE_TESTS(upper)
DEFINE_TESTS(xdigit)

int isnumber(int character) { return isInClass(character, _ISdigit); }
int ishexnumber(int character) { return isInClass(character, _ISxdigit); }

int digittoint(int character) {
  if (isnumber(character))
    return character - '0';
  return ishexnumber(character) ? (character | 0x20) - 'a' + 10 : 0;
}
