// Decoding the first word of an object.

#ifndef OBJCREWRITE_INSPECT_ISA_H
#define OBJCREWRITE_INSPECT_ISA_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"
#include <optional>

namespace objcrw::inspect {

/// Reads a word out of what gdb or lldb printed: a number in any base that they
/// use, the line of a `print`, or the first word of a line of memory.
llvm::Expected<uint64_t> parseWord(llvm::StringRef Printed);

struct IsaField {
  llvm::StringRef Name;
  unsigned Low = 0;
  unsigned Width = 0;

  unsigned high() const { return Low + Width - 1; }
  uint64_t mask() const {
    return llvm::maskTrailingOnes<uint64_t>(Width) << Low;
  }
  uint64_t in(uint64_t Word) const { return (Word & mask()) >> Low; }
};

struct IsaLayout {
  llvm::StringRef Name;
  /// From bit 0 up, under their names in objc4-818.
  llvm::ArrayRef<IsaField> Fields;
  /// ISA_MAGIC_VALUE
  uint64_t MagicValue = 0;

  /// Null if this layout lacks the field.
  const IsaField *find(llvm::StringRef Field) const;
  const IsaField &classField() const { return Fields[3]; }
};

/// What one version of objc4 makes of the counting fields.
struct CountReading {
  unsigned Version = 0;
  /// The part of the retain count that the word holds.
  uint64_t Count = 0;
  bool HasSideTable = false;
  bool IsDeallocating = false;
};

struct DecodedIsa {
  enum class Kind : uint8_t { Nonpointer, Raw, TaggedPointer };

  uint64_t Word = 0;
  Kind Is = Kind::Raw;
  /// Only for a nonpointer isa.
  const IsaLayout *Layout = nullptr;
  bool LayoutIsGuessed = false;
  llvm::SmallVector<CountReading, 2> Readings;
  std::vector<std::string> Notes;

  uint64_t classAddress() const {
    return Layout ? Word & Layout->classField().mask() : Word;
  }
};

/// Guesses a layout that is not given, and reads the word as each version of
/// objc4 would if none is. Fails if the word contradicts what is given.
llvm::Expected<DecodedIsa> decodeIsa(uint64_t Word,
                                     std::optional<llvm::StringRef> Layout,
                                     std::optional<llvm::StringRef> Version);

void printIsa(const DecodedIsa &Isa, llvm::raw_ostream &OS);
llvm::json::Value isaToJSON(const DecodedIsa &Isa);

} // namespace objcrw::inspect

#endif
