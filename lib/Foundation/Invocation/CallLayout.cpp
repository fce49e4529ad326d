#include "Invocation/CallLayout.h"
#include <cstring>

namespace foundation {

/// libffi describes a struct scalar by scalar, so its size must be bounded.
constexpr size_t MaxValueSize = 1 << 20;

static ffi_type *scalarType(char code) {
  switch (code) {
  case 'v':
    return &ffi_type_void;
  case 'c':
    return &ffi_type_sint8;
  case 'C':
  case 'B':
    return &ffi_type_uint8;
  case 's':
    return &ffi_type_sint16;
  case 'S':
    return &ffi_type_uint16;
  case 'i':
  case 'l':
    return &ffi_type_sint32;
  case 'I':
  case 'L':
    return &ffi_type_uint32;
  case 'q':
    return &ffi_type_sint64;
  case 'Q':
    return &ffi_type_uint64;
  case 'f':
    return &ffi_type_float;
  case 'd':
    return &ffi_type_double;
  case 'D':
    return &ffi_type_longdouble;
  case '@':
  case '#':
  case ':':
  case '*':
  case '^':
  case '[':
    return &ffi_type_pointer;
  default:
    return nullptr;
  }
}

static ffi_type *complexType(char part) {
  switch (part) {
  case 'f':
    return &ffi_type_complex_float;
  case 'd':
    return &ffi_type_complex_double;
  case 'D':
    return &ffi_type_complex_longdouble;
  default:
    return nullptr;
  }
}

bool CallLayout::appendFields(const EncodedType &type,
                              std::vector<ffi_type *> &fields) {
  if (type.code == '[' || type.code == 'j') {
    for (size_t i = 0; type.size && i < type.repeats; i++)
      if (!appendFields(type.members[0], fields))
        return false;
    return true;
  }
  fields.push_back(type.code == 'v' ? nullptr : convert(type));
  return fields.back();
}

ffi_type *CallLayout::convert(const EncodedType &type) {
  if (type.code == 'j')
    return complexType(type.members[0].code);
  if (type.code != '{')
    return scalarType(type.code);
  if (!type.hasLayout || !type.size || type.size > MaxValueSize)
    return nullptr;
  // A lone long double is returned in a floating-point register, wrapped or
  // not.
  if (type.size == sizeof(long double) && type.members[0].code == 'D')
    return &ffi_type_longdouble;
  Aggregate &aggregate = aggregates.emplace_back();
  for (const EncodedType &member : type.members)
    if (!appendFields(member, aggregate.fields))
      return nullptr;
  aggregate.fields.push_back(nullptr);
  aggregate.type = {0, 0, FFI_TYPE_STRUCT, aggregate.fields.data()};
  return &aggregate.type;
}

bool CallLayout::addSlot(const EncodedType &type) {
  ffi_type *converted = convert(type);
  if (!converted || (type.code == 'v' && !slots.empty()))
    return false;
  // An array parameter is a pointer.
  size_t size = type.code == '[' ? sizeof(void *) : type.size;
  slots.push_back({std::string(type.text), type.code, type.isObject(),
                   type.isBlock(), size, frameEnd});
  types.push_back(converted);
  constexpr size_t unit = alignof(std::max_align_t);
  frameEnd += size ? (size + unit - 1) / unit * unit : unit;
  return true;
}

std::unique_ptr<CallLayout> CallLayout::parse(const char *encoding) {
  auto layout = std::make_unique<CallLayout>();
  do {
    std::optional<EncodedType> type = readType(encoding);
    if (!type || !layout->addSlot(*type))
      return nullptr;
    skipFrameOffset(encoding);
  } while (*encoding);
  if (ffi_prep_cif(&layout->cif, FFI_DEFAULT_ABI, layout->argumentCount(),
                   layout->types[0], layout->types.data() + 1) != FFI_OK)
    return nullptr;
  return layout;
}

bool CallLayout::usesStret() const {
#ifdef __x86_64__
  return result().code == '{' && result().size > 16;
#else
  return false; // arm64 has a register of its own for the address.
#endif
}

void CallLayout::call(void (*function)(), ValueBuffer &frame,
                      ValueBuffer &result) const {
  // Made afresh for each call, since libffi overwrites some of them.
  std::vector<void *> values(argumentCount());
  for (size_t i = 0; i < values.size(); i++)
    values[i] = frame.data() + argument(i).offset;
  ffi_call(&cif, function, result.data(), values.data());
}

void CallLayout::returnFromClosure(const void *value, void *destination) const {
  size_t size = result().size;
  if (size && size < sizeof(ffi_arg) &&
      std::strchr("cCBsSiIlL", result().code)) {
    bool isNegative = std::strchr("csil", result().code) &&
                      static_cast<const signed char *>(value)[size - 1] < 0;
    std::memset(destination, isNegative ? 0xff : 0, sizeof(ffi_arg));
  }
  std::memcpy(destination, value, size);
}

} // namespace foundation
