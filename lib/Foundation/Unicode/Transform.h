// Case mapping, normalisation and folding.
#pragma once

#include "Unicode/UTF16.h"

namespace foundation {

// `locale` is ICU's name for one, and "" the root locale.
std::u16string toUppercase(std::u16string_view text, const char *locale = "");
std::u16string toLowercase(std::u16string_view text, const char *locale = "");

/// Title-cases the first character of each word, and lower-cases the rest. Only
/// spaces, tabs and line endings divide words.
std::u16string toCapitalized(std::u16string_view text, const char *locale = "");

enum class NormalForm { C, D, KC, KD };
std::u16string normalize(std::u16string_view text, NormalForm form);

/// The differences that a comparison or a search overlooks.
struct Folding {
  /// That between a precomposed character and its parts.
  bool composition = false;
  bool letterCase = false;
  bool diacritics = false;
  bool width = false;

  bool any() const { return composition || letterCase || diacritics || width; }
};

/// Texts that differ only as `folding` allows give the same result.
std::u16string fold(std::u16string_view text, Folding folding);

/// Whether `c` belongs to the character before it, as a combining accent does.
bool extendsCharacter(char32_t c);

} // namespace foundation
