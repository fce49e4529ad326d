#pragma once

#include "Support/Base.h"

/// The attributes as one string, such as "T@,C,V_name", which the caller frees.
char *copyAttributeString(const objc_property_attribute_t *attributes,
                          unsigned count);
