// Which macros are defined at the current point of the output.

#ifndef OBJCREWRITE_SOURCE_OUTPUTMACROS_H
#define OBJCREWRITE_SOURCE_OUTPUTMACROS_H

#include "Source/Printer.h"

namespace objcrw {

class OutputMacros {
public:
  OutputMacros(const Source &Src, const Respellings &Respelled)
      : Src(Src), Respelled(Respelled), PP(Src.tokens().preprocessor()) {}

  /// Notes the user's `#define` or `#undef`, and gives the directives to
  /// write for it. Nothing means that C++ cannot take it.
  std::optional<std::string> apply(const Macro &M, llvm::StringRef Written);

  struct Fold {
    llvm::StringRef Text;
    TokenIndex End;
  };
  /// A macro use that gives the tokens from I on and ends by `Limit`.
  std::optional<Fold> fold(TokenIndex I, TokenIndex Limit);

  /// Whether the output would expand this name.
  bool wouldExpand(llvm::StringRef Name, bool BeforeParenthesis) const;

  /// What the folds so far rely on, for the caller to take.
  std::vector<std::string> NewDefinitions;
  HeaderNeeds NeededHeaders;

private:
  const clang::MacroInfo *meaning(const clang::IdentifierInfo *Name) const;
  bool isFromHeader(const clang::MacroInfo *Info, HeaderKind Kind) const;
  bool quotesForeignMacro(const Expansion &E) const;
  bool meansTheSame(const Expansion &E) const;
  std::optional<Fold> foldConstant(TokenIndex I, TokenIndex Limit);
  bool matches(const clang::IdentifierInfo *Name, TokenIndex &I,
               llvm::SmallVectorImpl<Macro> &Used) const;
  const clang::MacroInfo *firstDefinition(const Macro &M) const;
  void provide(llvm::ArrayRef<Macro> Used);
  std::string definitionOf(const Macro &M) const;

  const Source &Src;
  const Respellings &Respelled;
  const clang::Preprocessor &PP;
  /// What the output's own directives have said. Null is undefined.
  llvm::DenseMap<const clang::IdentifierInfo *, const clang::MacroInfo *> Table;
};

} // namespace objcrw

#endif
