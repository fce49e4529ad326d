// A method's encoding is its result and then its arguments, each followed by a
// number: "i20@0:8f16" is int (id self, SEL _cmd, float).
#include "Classes/TypeEncoding.h"

#include "Classes/Records.h"

#include <cstring>

static void dropWhile(std::string_view &text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// Drops everything up to the bracket that closes the first character.
static void dropBracketed(std::string_view &text, char close) {
  char open = text.front();
  size_t depth = 0;
  while (!text.empty()) {
    char next = text.front();
    text.remove_prefix(1);
    if (next == close && depth == 1)
      return;
    if (next == open)
      ++depth;
    else if (next == close)
      --depth;
  }
}

static void dropType(std::string_view &text) {
  dropWhile(text, "rnNoORV^jA");
  if (text.empty())
    return;
  switch (text.front()) {
  case _C_ARY_B:
    return dropBracketed(text, _C_ARY_E);
  case _C_STRUCT_B:
    return dropBracketed(text, _C_STRUCT_E);
  case _C_UNION_B:
    return dropBracketed(text, _C_UNION_E);
  case _C_BFLD:
    text.remove_prefix(1);
    return dropWhile(text, "0123456789");
  case _C_ID:
    // An object may name its class, and a block may give its signature.
    text.remove_prefix(text.starts_with("@?") ? 2 : 1);
    if (text.starts_with('"'))
      dropBracketed(text, '"');
    else if (text.starts_with('<'))
      dropBracketed(text, '>');
    return;
  default:
    text.remove_prefix(1);
  }
}

std::string_view firstType(std::string_view encoding) {
  std::string_view rest = encoding;
  dropType(rest);
  return encoding.substr(0, encoding.size() - rest.size());
}

static std::string_view takeType(std::string_view &encoding) {
  std::string_view type = firstType(encoding);
  encoding.remove_prefix(type.size());
  dropWhile(encoding, "+-0123456789");
  return type;
}

static std::string_view typesOf(Method m) {
  return m && m->types ? m->types : "";
}

/// Position 0 is the result. Past the last argument, the type is empty.
static std::string_view typeAt(Method m, size_t position) {
  std::string_view encoding = typesOf(m);
  for (; position > 0 && !encoding.empty(); --position)
    takeType(encoding);
  return firstType(encoding);
}

static char *copyType(std::string_view type) {
  return type.empty() ? nullptr : strndup(type.data(), type.size());
}

/// Fills the buffer as strncpy would.
static void getType(std::string_view type, char *dst, size_t dstLength) {
  if (!dst)
    return;
  size_t copied = type.copy(dst, dstLength);
  memset(dst + copied, 0, dstLength - copied);
}

unsigned method_getNumberOfArguments(Method m) {
  std::string_view encoding = typesOf(m);
  takeType(encoding);
  unsigned count = 0;
  for (; !encoding.empty(); ++count)
    takeType(encoding);
  return count;
}

char *method_copyReturnType(Method m) { return copyType(typeAt(m, 0)); }

char *method_copyArgumentType(Method m, unsigned index) {
  return copyType(typeAt(m, size_t{index} + 1));
}

void method_getReturnType(Method m, char *dst, size_t dstLength) {
  getType(typeAt(m, 0), dst, dstLength);
}

void method_getArgumentType(Method m, unsigned index, char *dst,
                            size_t dstLength) {
  getType(typeAt(m, size_t{index} + 1), dst, dstLength);
}
