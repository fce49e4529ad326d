#include "ABI/ByEncoding.h"
#include <algorithm>
#include <ffi.h>
#include <list>
#include <objc/objc-portable.h>

namespace objcabi {
namespace {

/// No processor looks inside a larger struct.
constexpr size_t MaxInspectedSize = 128;

using Elements = std::vector<ffi_type *>;

ffi_type *integerOfSize(size_t size) {
  return size == 1   ? &ffi_type_uint8
         : size == 2 ? &ffi_type_uint16
         : size == 4 ? &ffi_type_uint32
                     : &ffi_type_uint64;
}

/// Null for what libffi lacks: vectors, and 128-bit and 16-bit numbers.
ffi_type *scalarFor(const EncodedType &type) {
  switch (type.code) {
  case 'v':
    return &ffi_type_void;
  case 'c':
    return &ffi_type_sint8;
  case 's':
    return &ffi_type_sint16;
  case 'i':
  case 'l':
    return &ffi_type_sint32;
  case 'f':
    return &ffi_type_float;
  case 'd':
    return &ffi_type_double;
  case 'D':
    return &ffi_type_longdouble;
  case VectorCode:
  case HalfCode:
    return nullptr;
  default:
    return type.size <= 8 ? integerOfSize(type.size) : nullptr;
  }
}

/// Owns the descriptions of a value and its parts.
class Description {
public:
  ffi_type *of(const EncodedType &type) {
    if (type.code == 'j')
      return complexOf(type.members[0]);
    return type.isRecord() ? partOf(type) : scalarFor(type);
  }

  ffi_type *record(size_t size, size_t alignment, Elements elements) {
    if (elements.empty() || std::ranges::count(elements, nullptr))
      return nullptr;
    elements.push_back(nullptr);
    return &types.emplace_back(size, alignment, FFI_TYPE_STRUCT,
                               lists.emplace_back(std::move(elements)).data());
  }

private:
  static ffi_type *complexOf([[maybe_unused]] const EncodedType &part) {
#ifdef FFI_TARGET_HAS_COMPLEX_TYPE
    if (part.isFloatingPoint() && part.code != HalfCode)
      return part.code == 'f'   ? &ffi_type_complex_float
             : part.code == 'd' ? &ffi_type_complex_double
                                : &ffi_type_complex_longdouble;
#endif
    return nullptr;
  }

  ffi_type *partOf(const EncodedType &type) {
    if (type.size > MaxInspectedSize)
      return record(type.size, type.alignment, {&ffi_type_uint8});
    bool isBytes = type.code == 'C' || type.code == 't' || type.code == 'T';
    if (isBytes && type.size > 1)
      return record(type.size, type.alignment,
                    Elements(type.size, &ffi_type_uint8));
    if (type.members.empty())
      return type.isRecord() ? nullptr : scalarFor(type);
    if (type.code == '(')
      return record(type.size, type.alignment, overlaid(type));
    Elements elements;
    for (size_t i = 0; i < type.repeats; i++)
      for (const EncodedType &member : type.members)
        if (member.size)
          elements.push_back(partOf(member));
    return record(type.size, type.alignment, std::move(elements));
  }

  /// libffi has no unions. This is a struct that is passed in the same way, or
  /// nothing where processors differ on which that is.
  static Elements overlaid(const EncodedType &type) {
    size_t unit = std::min<size_t>(type.alignment, 8);
    Elements units(type.size / unit);
    ffi_type *real = nullptr;
    bool hasIntegers = false, hasTwoReals = false;
    forEachScalar(type, [&](const EncodedType &scalar, size_t offset) {
      if (scalar.isFloatingPoint()) {
        hasTwoReals |= real && real != scalarFor(scalar);
        real = scalarFor(scalar);
        hasTwoReals |= !real;
        return;
      }
      hasIntegers = true;
      for (size_t at = offset; at < offset + scalar.size; at++)
        units[at / unit] = integerOfSize(unit);
    });
    if (!hasIntegers)
      return real && !hasTwoReals ? Elements(type.size / real->size, real)
                                  : Elements();
    if (real && type.alignment > 8)
      return {};
    for (ffi_type *&each : units)
      if (!each)
        each = !real       ? integerOfSize(unit)
               : unit == 8 ? &ffi_type_double
                           : &ffi_type_float;
    return units;
  }

  std::list<ffi_type> types;
  std::list<Elements> lists;
};

std::shared_ptr<void> sharing(const std::shared_ptr<Description> &owner,
                              ffi_type *type) {
  return type ? std::shared_ptr<void>(owner, type) : nullptr;
}

} // namespace

std::shared_ptr<void> describePassing(const EncodedType &type) {
  auto owner = std::make_shared<Description>();
  return sharing(owner, owner->of(type));
}

std::shared_ptr<void> describeResultInMemory() {
  auto owner = std::make_shared<Description>();
  return sharing(owner,
                 owner->record(2 * MaxInspectedSize, 8, {&ffi_type_uint8}));
}

void performByEncoding(const _objc_box *box) {
  const auto &layout = *static_cast<const CallLayout *>(box->context);
  auto typeOf = [](const Slot &slot) {
    return static_cast<ffi_type *>(slot.passing.get());
  };
  size_t count = layout.argumentCount();
  Elements types(count);
  for (size_t i = 0; i < count; i++)
    types[i] = typeOf(layout.argument(i));
  // libffi may change this array.
  std::vector<void *> arguments(box->values + 1, box->values + 1 + count);
  ffi_cif call;
  if (ffi_prep_cif(&call, FFI_DEFAULT_ABI, count, typeOf(layout.result()),
                   types.data()) != FFI_OK)
    std::abort();
  ffi_call(&call, box->call.function, box->values[0], arguments.data());
}

} // namespace objcabi
