// Turns a rope into text.

#ifndef OBJCREWRITE_SOURCE_PRINTER_H
#define OBJCREWRITE_SOURCE_PRINTER_H

#include "Source/Rope.h"
#include "Source/Source.h"

namespace objcrw {

struct PrintOptions {
  bool LineDirectives = false;
  /// The output stands inside `extern "C"`.
  bool InCLinkage = false;
  /// Kept headers that the rope's names need, by `Header::keptRoot`.
  llvm::DenseSet<const Header *> NeededHeaders;
  /// Those that were read under `#pragma pack`, with its value.
  llvm::DenseMap<const Header *, unsigned> Packing;
};

struct Printed {
  /// The bytes that a `Rope::unit` gave.
  struct Unit {
    size_t Begin;
    size_t End;
    TokenRange Tokens;
  };
  std::string Text;
  std::vector<Unit> Units;
};

/// A macro keeps its name wherever its use is copied whole and it means the
/// same at that point of the output. Macros of on-demand headers are defined
/// before the outermost unit that first uses them.
Printed print(const Rope &R, const Source &Src, const Respellings &Respelled,
              PrintOptions Options);

/// A C++ string literal that holds exactly these bytes.
std::string stringLiteral(llvm::StringRef Bytes);

/// `Text` as `//` comments, one for each of its lines.
std::string lineComment(llvm::StringRef Text);

} // namespace objcrw

#endif
