#ifndef OBJCREWRITE_SOURCE_CHARACTERS_H
#define OBJCREWRITE_SOURCE_CHARACTERS_H

#include <array>

namespace objcrw {

/// Whether the byte can be in a name or a number. Each byte of the output is
/// asked about several times, so this is one load.
inline bool isWordCharacter(char C) {
  static constexpr auto Table = [] {
    std::array<bool, 256> InWord = {};
    for (int Byte = 0; Byte < 256; ++Byte)
      InWord[Byte] = (Byte >= 'a' && Byte <= 'z') ||
                     (Byte >= 'A' && Byte <= 'Z') ||
                     (Byte >= '0' && Byte <= '9') || Byte == '_' ||
                     Byte == '$' || Byte >= 0x80;
    return InWord;
  }();
  return Table[static_cast<unsigned char>(C)];
}

} // namespace objcrw

#endif
