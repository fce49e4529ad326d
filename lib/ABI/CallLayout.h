// Where a call's values go. A frame is the registers of Registers.h, then the
// arguments on the stack, then room for the values that are passed by address.
#pragma once

#include "ABI/TypeEncoding.h"
#include <cstdint>
#include <memory>
#include <string>

namespace objcabi {

/// An argument or the result.
struct Slot {
  /// With its qualifiers, as NSMethodSignature reports it.
  std::string encoding;
  char code = 0;
  bool isObject = false, isBlock = false;
  size_t size = 0;

  /// False if the encoding says too little of this value, or of one before it.
  /// It is still passed on with the rest of a call, but cannot be read or set.
  bool isLocated = true;

  struct Piece {
    size_t frameOffset, valueOffset, size;
  };
  std::vector<Piece> pieces;
  /// The one piece is then the value's address, and the frame has room for the
  /// value at `storageOffset`.
  bool isIndirect = false;
  size_t storageOffset = 0;

  /// With no assembly, this replaces the pieces: see ByEncoding.h.
  std::shared_ptr<void> passing;
};

class CallLayout {
public:
  /// Gives null if the encoding is malformed, or a value is beyond 16 MiB. A
  /// caller that knows better than the encoding says whether it `isStret`.
  static std::unique_ptr<CallLayout> parse(const char *encoding,
                                           std::optional<bool> isStret = {});

  const Slot &result() const { return slots[0]; }
  const Slot &argument(size_t index) const { return slots[index + 1]; }
  size_t argumentCount() const { return slots.size() - 1; }
  size_t frameSize() const { return frameEnd; }

  /// Whether the caller passes the result's address before self.
  bool usesStret() const;

private:
  friend class CallFrame;

  /// The result, then the arguments.
  std::vector<Slot> slots;
  /// Enough for every argument, whatever the encoding has left out.
  size_t stackSize = 0;
  size_t frameEnd = 0;
  uint8_t x87Results = 0;
};

} // namespace objcabi
