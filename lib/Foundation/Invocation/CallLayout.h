#pragma once

#include "ABI/TypeEncoding.h"
#include <ffi.h>
#include <list>
#include <memory>
#include <string>

namespace foundation {

using objcabi::EncodedType;
using objcabi::readType;
using objcabi::skipFrameOffset;

/// Zeroed memory, aligned for any value and never smaller than libffi needs
/// for a result.
class ValueBuffer {
public:
  ValueBuffer() = default;
  explicit ValueBuffer(size_t size)
      : units(size / sizeof(std::max_align_t) + 1) {}
  std::byte *data() { return reinterpret_cast<std::byte *>(units.data()); }

private:
  std::vector<std::max_align_t> units;
};

/// A method's types, prepared for libffi, and a frame that holds their values.
class CallLayout {
public:
  struct Slot {
    /// With its qualifiers, as NSMethodSignature reports it.
    std::string encoding;
    char code;
    bool isObject, isBlock;
    size_t size;
    /// Within the frame.
    size_t offset;
  };

  /// Gives null if a type is malformed, or is one that libffi cannot pass.
  static std::unique_ptr<CallLayout> parse(const char *types);

  const Slot &result() const { return slots[0]; }
  const Slot &argument(size_t index) const { return slots[index + 1]; }
  size_t argumentCount() const { return slots.size() - 1; }
  size_t frameSize() const { return frameEnd; }

  /// Whether the caller passes the result's address before self.
  bool usesStret() const;

  ffi_cif *interface() const { return &cif; }

  /// Calls `function` on the arguments in `frame`.
  void call(void (*function)(), ValueBuffer &frame, ValueBuffer &result) const;

  /// Stores a result where a closure must: small integers are widened.
  void returnFromClosure(const void *value, void *destination) const;

private:
  bool addSlot(const EncodedType &type);
  ffi_type *convert(const EncodedType &type);
  bool appendFields(const EncodedType &type, std::vector<ffi_type *> &fields);

  struct Aggregate {
    ffi_type type;
    std::vector<ffi_type *> fields;
  };

  std::vector<Slot> slots;
  std::vector<ffi_type *> types;
  std::list<Aggregate> aggregates;
  size_t frameEnd = 0;
  /// libffi asks for a mutable pointer, but only reads once it is prepared.
  mutable ffi_cif cif;
};

} // namespace foundation
