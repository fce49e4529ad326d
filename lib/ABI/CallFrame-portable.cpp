// With no assembly, a frame is a copy of the values in a caller's box
// (<objc/objc-portable.h>). That caller's own code makes the call again, so
// here too what an encoding gets wrong still passes through.
#include "ABI/ByEncoding.h"
#include "ABI/CallFrame.h"
#include <algorithm>
#include <cstring>
#include <objc/objc-portable.h>

namespace objcabi {
namespace {

/// It follows the layout's own room, and is followed by the box's two arrays
/// and then the values.
struct State {
  _objc_box box;
  /// While the caller waits, a result is made in its memory: a C++ object may
  /// point into itself.
  void *callersResult;
};

const _objc_box &boxOf(const IncomingCall &call) {
  return *reinterpret_cast<const _objc_box *>(call.registers);
}

size_t sizePassed(const Slot &slot) {
  return slot.isIndirect ? sizeof(void *) : slot.size;
}

} // namespace

struct CallFrame::Values {
  static State &state(const CallFrame &frame) {
    return *reinterpret_cast<State *>(frame.at(frame.layout.frameSize()));
  }

  static void *of(const CallFrame &frame, const Slot &slot) {
    return state(frame).box.values[&slot - frame.layout.slots.data()];
  }

  /// Where the value itself is, also if its address is passed.
  static void *contentsOf(const CallFrame &frame, const Slot &slot) {
    void *passed = of(frame, slot);
    return slot.isIndirect ? *static_cast<void **>(passed) : passed;
  }

  /// A caller may pass less than the method takes, or want no result.
  static bool leavesOut(const _objc_box &caller, const CallLayout &layout) {
    return caller.count < layout.slots.size() ||
           (!caller.sizes[0] && layout.result().size);
  }

  static void allocate(CallFrame &frame, const _objc_box *caller) {
    const CallLayout &layout = frame.layout;
    const std::vector<Slot> &slots = layout.slots;
    size_t count = std::max<size_t>(slots.size(), caller ? caller->count : 0);
    std::vector<size_t> offsets(count), sizes(count);
    size_t arrays = layout.frameSize() + sizeof(State);
    size_t end = arrays + count * (sizeof(void *) + sizeof(unsigned long));
    for (size_t i = 0; i < count; i++) {
      size_t encoded = i < slots.size() ? sizePassed(slots[i]) : 0;
      size_t passed = caller && i < caller->count ? caller->sizes[i] : 0;
      sizes[i] = std::max(encoded, passed);
      offsets[i] = roundUp(end, sizeof(Line));
      end = offsets[i] + std::max(sizes[i], sizeof(uint64_t));
    }
    frame.lines.reset(new Line[roundUp(end, sizeof(Line)) / sizeof(Line)]());

    auto *values = reinterpret_cast<void **>(frame.at(arrays));
    auto *ownSizes = reinterpret_cast<unsigned long *>(values + count);
    for (size_t i = 0; i < count; i++) {
      values[i] = frame.at(offsets[i]);
      ownSizes[i] = sizes[i];
    }
    bool isEncoded = std::ranges::all_of(
        slots, [](const Slot &slot) { return slot.passing != nullptr; });
    state(frame).box = {.call = {},
                        .perform = isEncoded ? performByEncoding : nullptr,
                        .context = &layout,
                        .count = count,
                        .values = values,
                        .sizes = ownSizes};
    for (const Slot &slot : slots)
      if (slot.isIndirect)
        *static_cast<void **>(of(frame, slot)) = frame.at(slot.storageOffset);
  }
};

CallFrame::CallFrame(const CallLayout &layout) : layout(layout) {
  Values::allocate(*this, nullptr);
}

CallFrame::CallFrame(const CallLayout &layout, const IncomingCall &call)
    : layout(layout) {
  const _objc_box &caller = boxOf(call);
  Values::allocate(*this, &caller);
  State &state = Values::state(*this);
  for (size_t i = 1; i < caller.count; i++)
    std::memcpy(state.box.values[i], caller.values[i], caller.sizes[i]);
  if (state.box.perform && Values::leavesOut(caller, layout))
    return;
  state.box.call.signature = caller.call.signature;
  state.box.perform = caller.perform;
  state.box.context = caller.context;
  if (caller.sizes[0] == state.box.sizes[0])
    state.callersResult = caller.values[0];
}

void CallFrame::get(const Slot &slot, void *value) const {
  std::memmove(value, Values::contentsOf(*this, slot), slot.size);
}

void CallFrame::set(const Slot &slot, const void *value) {
  void *passed = Values::of(*this, slot);
  if (slot.isIndirect) {
    // The caller may yet destroy its copy of an argument.
    *static_cast<void **>(passed) = at(slot.storageOffset);
  } else if (slot.size && slot.size < sizeof(uint64_t)) {
    // A caller may take a small integer for a wider one.
    bool isNegative =
        std::strchr("csil", slot.code) &&
        static_cast<const signed char *>(value)[slot.size - 1] < 0;
    std::memset(passed, isNegative ? 0xff : 0, sizeof(uint64_t));
  }
  std::memmove(Values::contentsOf(*this, slot), value, slot.size);
}

void CallFrame::clearResult() {
  const _objc_box &box = Values::state(*this).box;
  std::memset(box.values[0], 0, box.sizes[0]);
}

bool CallFrame::canBeCalled() const { return Values::state(*this).box.perform; }

void CallFrame::call(void (*function)()) {
  const State &state = Values::state(*this);
  _objc_box box = state.box;
  std::vector<void *> values(box.values, box.values + box.count);
  box.values = values.data();
  box.call.function = function;
  // The runtime may change the first two arguments.
  for (size_t i = 1; i < std::min<size_t>(box.count, 3); i++)
    if (void **own = i == 1 ? &box.call.first : &box.call.second;
        box.sizes[i] == sizeof *own) {
      std::memcpy(static_cast<void *>(own), values[i], sizeof *own);
      values[i] = static_cast<void *>(own);
    }
  if (state.callersResult)
    values[0] = state.callersResult;

  if (_objc_resolve(&box.call))
    box.perform(&box);
  else
    _objc_deliver(&box);
  std::memmove(state.box.values[0], values[0], box.sizes[0]);
}

void CallFrame::detach() {
  Values::state(*this).callersResult = nullptr;
  for (const Slot &slot : layout.slots)
    if (slot.isIndirect && slot.isLocated)
      set(slot, Values::contentsOf(*this, slot));
}

void CallFrame::returnToCaller(const IncomingCall &call) {
  const _objc_box &caller = boxOf(call);
  if (caller.sizes[0])
    std::memcpy(caller.values[0], Values::of(*this, layout.result()),
                caller.sizes[0]);
}

void CallFrame::leaveCaller() { detach(); }

} // namespace objcabi
