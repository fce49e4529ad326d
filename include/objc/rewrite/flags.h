// Has the C++ compiler check that it sees the types that the rewriter saw. A
// generated file names its processor, and each unusual flag that it was given.

#ifndef OBJC_REWRITE_FLAGS_H
#define OBJC_REWRITE_FLAGS_H

#define OBJC_CHECK_SIZE(size, alignment, ...)                                  \
  static_assert(sizeof(__VA_ARGS__) == size &&                                 \
                    alignof(__VA_ARGS__) == alignment,                         \
                OBJC_LAYOUT_DIFFERS)
#define OBJC_CHECK_OFFSET(offset, member, ...)                                 \
  static_assert(__builtin_offsetof(__VA_ARGS__, member) == offset,             \
                OBJC_LAYOUT_DIFFERS)
#define OBJC_LAYOUT_DIFFERS                                                    \
  "this compiler lays the struct out otherwise than Clang; a flag such as "    \
  "-mms-bitfields has to reach both steps"

// An `assert` that had to be rewritten is expanded, as Objective-C saw it. With
// NDEBUG in this step alone, <assert.h> would not declare what it calls.
#ifdef NDEBUG
extern "C" __attribute__((__noreturn__)) void
__assert_fail(const char *, const char *, unsigned, const char *) noexcept;
#endif

#ifdef OBJC_REWRITE_TARGET

#if !OBJC_REWRITE_TARGET
#error                                                                         \
    "this file was rewritten for another processor: give both steps the same --target or -arch"
#else

#if defined(OBJC_REWRITE_SHORT_WCHAR) != (__SIZEOF_WCHAR_T__ == 2)
#error "-fshort-wchar has to reach both objc-rewrite and the C++ compiler"
#endif

#if defined(__CHAR_UNSIGNED__) !=                                              \
    (defined(OBJC_REWRITE_UNSIGNED_CHAR) ||                                    \
     !(defined(OBJC_REWRITE_SIGNED_CHAR) || defined(__x86_64__) ||             \
       defined(__wasm__)))
#error                                                                         \
    "-funsigned-char or -fsigned-char has to reach both objc-rewrite and the C++ compiler"
#endif

#if defined(__x86_64__) &&                                                     \
    (defined(OBJC_REWRITE_LONG_DOUBLE_64) != (__LDBL_MANT_DIG__ == 53) ||      \
     defined(OBJC_REWRITE_LONG_DOUBLE_128) != (__LDBL_MANT_DIG__ == 113))
#error                                                                         \
    "-mlong-double-64 or -mlong-double-128 has to reach both objc-rewrite and the C++ compiler"
#endif

namespace objc::flags {

enum Small { small };
#ifdef OBJC_REWRITE_SHORT_ENUMS
inline constexpr bool shortEnums = true;
#else
inline constexpr bool shortEnums = false;
#endif
static_assert(
    shortEnums == (sizeof(Small) == 1),
    "-fshort-enums has to reach both objc-rewrite and the C++ compiler");

struct Padded {
  char first;
  long second;
};
static_assert(
    alignof(Padded) == alignof(long),
    "give -fpack-struct to objc-rewrite alone, whose output packs each struct");

#ifdef OBJC_REWRITE_WRAPV
// No macro tells of this flag, but without it a compiler folds the comparison.
__attribute__((__error__(
    "-fwrapv has to reach both objc-rewrite and the C++ compiler"))) void
overflowIsUndefined();
__attribute__((__used__)) static void checkOverflow(int number) {
  if (__builtin_constant_p(number + 1 > number))
    overflowIsUndefined();
}
#endif

} // namespace objc::flags

#endif
#endif

#endif
