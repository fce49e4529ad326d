// Reads the encoding of a whole method or block, such as "i20@0:8f16": the
// result and the size of all the arguments, then each argument and its offset.
#pragma once

#include "ABI/TypeEncoding.h"

namespace objcabi {

/// The result, then the arguments. Empty if the encoding is malformed.
///
/// The offsets tell what the types leave out: where a vector is, and the real
/// size of a struct that is packed or has bit-fields. A type for which that is
/// not enough has no layout.
std::vector<EncodedType> readMethodEncoding(const char *encoding);

/// Whether the qualifiers "RO" mark a struct as passed by reference to a copy,
/// and returned in memory. So the rewriter passes a C struct that owns objects.
/// Clang writes these two qualifiers only in the other order.
bool isPassedByReference(const EncodedType &type);

} // namespace objcabi
