#pragma once

#include "Model/Object.h"

/// Retains in the isa, if that is all it takes. Needs no lock.
ALWAYS_INLINE bool retainInIsa(id obj, isa_t isa) {
  while (isa.nonpointer && isa.extra_rc != 0 && isa.extra_rc != RC_MAX)
    if (obj->exchangeIsa(isa, isa_t(isa.bits + RC_ONE))) [[likely]]
      return true;
  return false;
}
