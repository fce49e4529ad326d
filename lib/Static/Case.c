// libc.a has these two in one member with isalpha and its kin, which would
// replace Foundation's if anything brought it in.
#include <stdint.h>

// NOLINTBEGIN(bugprone-reserved-identifier): these are glibc's tables.
const int32_t **__ctype_tolower_loc(void);
const int32_t **__ctype_toupper_loc(void);
// NOLINTEND(bugprone-reserved-identifier)

static int mapped(const int32_t *table, int c) {
  return c >= -128 && c < 256 ? table[c] : c;
}

int tolower(int c) { return mapped(*__ctype_tolower_loc(), c); }
int toupper(int c) { return mapped(*__ctype_toupper_loc(), c); }
