// A call as data: it can be taken from a caller, read, changed and made. The
// registers are kept whole, so what an encoding gets wrong still passes
// through.
#pragma once

#include "ABI/CallLayout.h"

namespace objcabi {

/// A call that a RECEIVER (Receivers.inc) has saved. Its handler is a hidden
/// `extern "C" void (std::byte *registers, const std::byte *stack, bool
/// isStret)`, which ends with CallFrame::returnToCaller.
struct IncomingCall {
  /// With no assembly, the caller's box.
  std::byte *registers;
  const std::byte *stack;
  /// Whether it came by the _stret entry. Always false on arm64.
  bool isStret;

  /// Of a message: 0 is the receiver, and 1 the selector.
  void *pointerArgument(size_t index) const {
    return reinterpret_cast<void **>(registers)[index + isStret];
  }
};

class CallFrame {
public:
  /// Every value is zero. The layout must outlive the frame.
  explicit CallFrame(const CallLayout &layout);
  /// Values that are passed by address stay the caller's until `detach`.
  CallFrame(const CallLayout &layout, const IncomingCall &call);

  const CallLayout &layout;

  // These two take only a slot that is located.
  void get(const Slot &slot, void *value) const;
  void set(const Slot &slot, const void *value);
  template <class Value> Value get(const Slot &slot) const {
    Value value{};
    if (slot.size == sizeof value)
      get(slot, static_cast<void *>(&value));
    return value;
  }

  void clearResult();

  /// False if there is no assembly, and neither a caller nor the encoding tells
  /// how to pass some value.
  bool canBeCalled() const;
  /// Calls `function` with the arguments, and keeps its result.
  void call(void (*function)());

  /// Copies what is still the caller's, so that the frame may outlive the call.
  void detach();
  /// Gives the caller the result. The frame may still be used afterwards.
  void returnToCaller(const IncomingCall &call);
  /// Forgets the caller, which is also needed if an exception ends the call.
  void leaveCaller();

private:
  /// How CallFrame-portable.cpp lays out the lines.
  struct Values;

  struct alignas(64) Line {
    std::byte bytes[64];
  };

  std::byte *at(size_t offset) const {
    return reinterpret_cast<std::byte *>(lines.get()) + offset;
  }
  std::byte *&addressIn(const Slot &slot) const {
    return *reinterpret_cast<std::byte **>(at(slot.pieces[0].frameOffset));
  }
  const std::byte *contentsOf(const Slot &slot) const {
    return awaitsResult && &slot == &layout.result() ? at(slot.storageOffset)
                                                     : addressIn(slot);
  }
  void takeOver(const Slot &slot);

  std::unique_ptr<Line[]> lines;
  /// The caller's memory for the result is written only when there is one,
  /// since a packed struct is smaller than its encoding says. Until then the
  /// result is zero.
  bool awaitsResult = false;
};

} // namespace objcabi
