#pragma once

#include "Model/Records.h"

/// Makes a compiler's record an object, and returns the first protocol of that
/// name, which is the one that programs see.
Protocol *addProtocol(Protocol *protocol) REQUIRES(runtimeLock);

method_list_t *&methodListOf(Protocol *protocol, bool isRequired,
                             bool isInstance);

inline property_list_t *&propertyListOf(Protocol *protocol, bool isInstance) {
  return isInstance ? protocol->instanceProperties : protocol->classProperties;
}
