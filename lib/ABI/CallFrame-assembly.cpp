#include "ABI/CallFrame.h"
#include "ABI/Registers.h"
#include <cstring>

extern "C" void objcabi_callWithFrame(std::byte *frame, size_t stackSize,
                                      void (*function)());

namespace objcabi {

constexpr size_t ResultsSize = REGISTERS_SIZE - REGISTERS_RESULTS;

/// Sizes are upper bounds, so this may read past the values, into the caller's
/// own variables.
[[clang::no_sanitize("address", "thread")]] static void
copyFromCaller(std::byte *to, const volatile std::byte *from, size_t size) {
  for (size_t i = 0; i < size; i++)
    to[i] = from[i];
}

CallFrame::CallFrame(const CallLayout &layout)
    : layout(layout), lines(new Line[layout.frameSize() / sizeof(Line)]()) {
  for (const Slot &slot : layout.slots)
    if (slot.isIndirect)
      addressIn(slot) = at(slot.storageOffset);
  prepareArguments(at(0));
  clearResult();
}

CallFrame::CallFrame(const CallLayout &layout, const IncomingCall &call)
    : CallFrame(layout) {
  std::memcpy(at(0), call.registers, REGISTERS_RESULTS);
  copyFromCaller(at(REGISTERS_SIZE), call.stack, layout.stackSize);
  awaitsResult = true;
}

void CallFrame::get(const Slot &slot, void *value) const {
  if (slot.isIndirect) {
    std::memmove(value, contentsOf(slot), slot.size);
    return;
  }
  for (const Slot::Piece &piece : slot.pieces)
    std::memcpy(static_cast<std::byte *>(value) + piece.valueOffset,
                at(piece.frameOffset), piece.size);
}

void CallFrame::set(const Slot &slot, const void *value) {
  const auto *bytes = static_cast<const std::byte *>(value);
  if (slot.isIndirect) {
    // The caller may yet destroy its copy of an argument.
    if (&slot != &layout.result())
      addressIn(slot) = at(slot.storageOffset);
    else
      awaitsResult = false;
    std::memmove(addressIn(slot), bytes, slot.size);
    return;
  }
  // A small integer is widened to its register.
  bool isNegative =
      std::strchr("csil", slot.code) && bytes[slot.size - 1] >= std::byte{0x80};
  for (const Slot::Piece &piece : slot.pieces) {
    std::memset(at(piece.frameOffset), isNegative ? 0xff : 0, sizeof(uint64_t));
    std::memcpy(at(piece.frameOffset), bytes + piece.valueOffset, piece.size);
  }
}

void CallFrame::clearResult() {
  std::memset(at(REGISTERS_RESULTS), 0, ResultsSize);
  prepareResults(at(0), layout.x87Results);
  if (const Slot &result = layout.result();
      result.isIndirect && result.isLocated)
    std::memset(addressIn(result), 0, result.size);
}

bool CallFrame::canBeCalled() const { return true; }

void CallFrame::call(void (*function)()) {
  objcabi_callWithFrame(at(0), layout.stackSize, function);
  awaitsResult = false;
}

void CallFrame::takeOver(const Slot &slot) {
  if (!slot.isIndirect || !slot.isLocated ||
      addressIn(slot) == at(slot.storageOffset))
    return;
  copyFromCaller(at(slot.storageOffset), contentsOf(slot), slot.size);
  addressIn(slot) = at(slot.storageOffset);
}

void CallFrame::detach() {
  for (const Slot &slot : layout.slots)
    takeOver(slot);
}

void CallFrame::returnToCaller(const IncomingCall &call) {
  std::memcpy(call.registers + REGISTERS_RESULTS, at(REGISTERS_RESULTS),
              ResultsSize);
  const Slot &result = layout.result();
  if (!result.isIndirect)
    return;
  std::byte *destination = *reinterpret_cast<std::byte **>(
      call.registers + result.pieces[0].frameOffset);
  if (result.isLocated && contentsOf(result) != destination)
    get(result, destination);
  // x86-64 also returns the address.
  *reinterpret_cast<std::byte **>(call.registers + REGISTERS_RESULTS) =
      destination;
}

void CallFrame::leaveCaller() {
  detach();
  if (const Slot &result = layout.result();
      result.isIndirect && !result.isLocated)
    addressIn(result) = at(result.storageOffset);
}

} // namespace objcabi
