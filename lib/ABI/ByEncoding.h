// With no assembly, a call that has no compiled caller to make it is made from
// its encoding. Each ByEncoding-NAME.cpp defines these.
#pragma once

#include "ABI/CallLayout.h"

struct _objc_box;

namespace objcabi {

/// What Slot::passing holds. Null if such a value cannot be passed.
std::shared_ptr<void> describePassing(const EncodedType &type);
/// For a result that is in memory whatever its type.
std::shared_ptr<void> describeResultInMemory();

/// A box's `perform`, whose context is the CallLayout.
void performByEncoding(const _objc_box *box);

} // namespace objcabi
