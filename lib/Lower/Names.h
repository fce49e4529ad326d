// What things are called in the output.

#ifndef OBJCREWRITE_LOWER_NAMES_H
#define OBJCREWRITE_LOWER_NAMES_H

#include "Source/Source.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw {

class Names {
public:
  Names(const clang::ASTContext &AST, const Source &Src) : AST(AST), Src(Src) {}

  /// The declaration's own name, unless C++ or the support header takes it.
  std::string of(const clang::NamedDecl *D);
  /// Gives one declaration, and no other of its name, a new one.
  void rename(const clang::NamedDecl *D, std::string Name);
  /// The same for one redeclaration, apart from the others.
  void renameApart(const clang::NamedDecl *D, std::string Name) {
    Renamed[D] = std::move(Name);
  }
  /// What an identifier becomes wherever it stands, if it has to change.
  std::optional<std::string> respelling(llvm::StringRef Identifier);

  /// A file-scope name that nothing else has: `Wanted`, or that with a suffix.
  std::string fresh(llvm::StringRef Wanted);
  /// The same fresh name for each call with this `Wanted` and `Key`.
  std::string stable(const std::string &Wanted, const void *Key);

  /// The names in use within one top-level declaration.
  struct Scope {
    /// Every identifier, and every name that `local` gave.
    llvm::StringSet<> Taken;
    /// Names that are declared inside it, with how often.
    llvm::StringMap<unsigned> Declared;
    /// The next number for each stem of `numbered`.
    llvm::StringMap<unsigned> Counters;
    /// The struct of each `__block` variable.
    llvm::DenseMap<const clang::Decl *, std::string> ByRefStructs;
  };
  Scope Current;
  /// Members of C++ classes and namespaces, which reach later declarations.
  llvm::StringSet<> Members;

  /// A name that nothing else in the current declaration has.
  std::string local(llvm::StringRef Wanted);
  /// `Stem0`, then `Stem1`, and so on, within the current declaration.
  std::string numbered(llvm::StringRef Stem);
  /// A file-scope name, with `::` if a local name might hide it.
  std::string global(llvm::StringRef Name) const;

  /// Whether the support header declares this name.
  static bool isSupportName(llvm::StringRef Name);

private:
  const clang::ASTContext &AST;
  const Source &Src;
  llvm::StringSet<> Generated;
  llvm::StringMap<unsigned> LastSuffix;
  llvm::DenseMap<const clang::Decl *, std::string> Renamed;
  std::map<std::pair<std::string, const void *>, std::string> Stable;
};

} // namespace objcrw

#endif
