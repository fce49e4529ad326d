// Where libstdc++ makes its own choices within the Itanium C++ ABI.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cxx {

constexpr const char *LibraryName = "libstdc++";
/// The mangled base of __fundamental_type_info, by which the library is known.
constexpr const char *TypeInfoBase = "St9type_info";
/// "GNUCC++". An exception's class has one more byte, for a variant.
constexpr uint64_t VendorAndLanguage = 0x474e5543432b2b;
/// What an exception's header has before the link to the next one.
constexpr size_t WordsBeforeNext = 4;

} // namespace cxx
