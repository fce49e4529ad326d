#include "ABI/CallLayout.h"
#include "ABI/Convention.h"
#include "ABI/MethodEncoding.h"

namespace objcabi {

constexpr size_t MaxValueSize = size_t(1) << 24;
/// The most that any value is aligned to: that of the widest vector.
constexpr size_t MaxAlignment = 64;
/// An encoding omits the vectors in a struct, so a result may be larger than it
/// says. This is the size of the largest matrix that <simd/simd.h> has.
constexpr size_t ResultReserve = 128;

static bool canBePassed(const EncodedType &type) {
  bool isUndefined =
      type.isRecord() && type.text.find('=') == std::string_view::npos;
  return !isUndefined && type.code != '?' && type.code != 'b' &&
         type.size <= MaxValueSize;
}

/// An array parameter is a pointer.
static void decay(EncodedType &type) {
  if (type.code != '[')
    return;
  type.members.clear();
  type.repeats = 1;
  type.size = type.alignment = sizeof(void *);
  type.hasLayout = true;
}

static Slot slotFor(const EncodedType &type) {
  Slot slot;
  slot.encoding = type.text;
  slot.code = type.code;
  slot.isObject = type.isObject();
  slot.isBlock = type.isBlock();
  slot.size = type.size;
  slot.isLocated = type.hasLayout;
  return slot;
}

std::unique_ptr<CallLayout> CallLayout::parse(const char *encoding,
                                              std::optional<bool> isStret) {
  std::vector<EncodedType> types = readMethodEncoding(encoding);
  if (types.empty())
    return nullptr;
  auto layout = std::make_unique<CallLayout>();
  for (EncodedType &type : types) {
    decay(type);
    if (!canBePassed(type) || (type.code == 'v' && &type != types.data()))
      return nullptr;
    layout->slots.push_back(slotFor(type));
  }

  Convention convention;
  bool inMemory =
      isPassedByReference(types[0]) || Convention::isReturnedInMemory(types[0]);
  if (Convention::HasStret ? isStret.value_or(inMemory) : inMemory)
    convention.placeResultInMemory(layout->slots[0]);
  else
    convention.placeResultInRegisters(types[0], layout->slots[0]);
  layout->x87Results = convention.x87Results;

  bool isLocated = true;
  for (size_t i = 1; i < types.size(); i++) {
    Slot &slot = layout->slots[i];
    if (isPassedByReference(types[i]))
      convention.placeIndirectly(slot);
    else
      convention.placeArgument(types[i], slot);
    isLocated = slot.isLocated &= isLocated;
    bool mayNeedPadding = types[i].alignment > 8 || !types[i].hasLayout;
    layout->stackSize += roundUp(std::max<size_t>(slot.size, 1), 8) +
                         (mayNeedPadding ? MaxAlignment : 0);
  }

  size_t end = REGISTERS_SIZE + layout->stackSize;
  for (Slot &slot : layout->slots) {
    if (!slot.isIndirect)
      continue;
    slot.storageOffset = roundUp(end, MaxAlignment);
    end = slot.storageOffset + slot.size +
          (&slot == layout->slots.data() ? ResultReserve : 0);
  }
  layout->frameEnd = roundUp(end, MaxAlignment);
  return layout;
}

bool CallLayout::usesStret() const {
  return Convention::HasStret && result().isIndirect;
}

} // namespace objcabi
