#pragma once

#include "Model/IsaLayout.h"
#include "Support/Base.h"

/// An object's first word. A raw isa is only the class's address. With
/// `nonpointer` set, the bits that an address leaves free hold flags and the
/// retain count.
union isa_t {
  isa_t() = default;
  constexpr explicit isa_t(uintptr_t value) : bits(value) {}
  constexpr explicit isa_t(Class rawClass) : cls(rawClass) {}

  uintptr_t bits;

private:
  Class cls;

public:
  struct {
    ISA_BITFIELD
  };

  /// Both are meaningful only with `nonpointer` set.
  bool isDeallocating() const { return extra_rc == 0 && has_sidetable_rc == 0; }
  void setDeallocating() {
    extra_rc = 0;
    has_sidetable_rc = 0;
  }

  void setClass(Class newCls) {
    bits = (bits & ~uintptr_t{ISA_MASK}) | reinterpret_cast<uintptr_t>(newCls);
  }
  Class getClass() const { return reinterpret_cast<Class>(bits & ISA_MASK); }
  Class getDecodedClass() const { return nonpointer ? getClass() : cls; }
};

static_assert(sizeof(isa_t) == sizeof(uintptr_t));
