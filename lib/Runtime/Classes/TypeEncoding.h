#pragma once

#include <string_view>

/// The first type in an encoding, with its qualifiers. A malformed one ends
/// where the text does.
std::string_view firstType(std::string_view encoding);
