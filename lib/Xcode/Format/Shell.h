// Text for a shell.

#ifndef OBJCREWRITE_XCODE_FORMAT_SHELL_H
#define OBJCREWRITE_XCODE_FORMAT_SHELL_H

#include "llvm/ADT/StringExtras.h"

namespace objcrw::xcode {

/// A word that a shell reads back as it is, whatever it holds.
inline std::string quoteForShell(llvm::StringRef Word) {
  if (!Word.empty() && llvm::all_of(Word, [](char Byte) {
        return llvm::isAlnum(Byte) ||
               llvm::StringRef("+,-./=@_").contains(Byte);
      }))
    return Word.str();
  return "'" + llvm::join(llvm::split(Word, '\''), "'\\''") + "'";
}

} // namespace objcrw::xcode

#endif
