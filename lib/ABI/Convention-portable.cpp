// With no assembly, where a value goes is for the compiler or libffi to know.
#include "ABI/ByEncoding.h"
#include "ABI/Convention.h"

namespace objcabi {

const bool Convention::HasStret = false;

bool Convention::isReturnedInMemory(const EncodedType &) { return false; }

void Convention::placeResultInRegisters(const EncodedType &type, Slot &slot) {
  placeArgument(type, slot);
}

void Convention::placeResultInMemory(Slot &slot) {
  slot.passing = describeResultInMemory();
}

void Convention::placeArgument(const EncodedType &type, Slot &slot) {
  if (type.hasLayout)
    slot.passing = describePassing(type);
}

} // namespace objcabi
