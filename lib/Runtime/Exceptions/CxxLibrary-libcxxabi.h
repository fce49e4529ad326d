// Where libc++abi makes its own choices within the Itanium C++ ABI.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cxx {

constexpr const char *LibraryName = "libc++";
/// The mangled base of __fundamental_type_info, by which the library is known.
constexpr const char *TypeInfoBase = "N10__cxxabiv116__shim_type_infoE";
/// "CLNGC++". An exception's class has one more byte, for a variant.
constexpr uint64_t VendorAndLanguage = 0x434c4e47432b2b;
/// What an exception's header has before the link to the next one.
constexpr size_t WordsBeforeNext = 6;

} // namespace cxx
