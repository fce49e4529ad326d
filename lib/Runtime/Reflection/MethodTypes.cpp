// A method's encoding is its result and then its arguments, each followed by a
// number: "i20@0:8f16" is int (id self, SEL _cmd, float).
#include "ABI/TypeEncoding.h"
#include "Model/Records.h"

#include <cstring>

static void skipType(const char *&encoding) {
  encoding += objcabi::firstType(encoding).size();
  objcabi::skipFrameOffset(encoding);
}

static const char *typesOf(Method m) { return m && m->types ? m->types : ""; }

/// Position 0 is the result. Past the last argument, the type is empty.
static std::string_view typeAt(Method m, size_t position) {
  const char *encoding = typesOf(m);
  for (; position > 0 && *encoding; --position)
    skipType(encoding);
  return objcabi::firstType(encoding);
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
  const char *encoding = typesOf(m);
  skipType(encoding);
  unsigned count = 0;
  for (; *encoding; ++count)
    skipType(encoding);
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
