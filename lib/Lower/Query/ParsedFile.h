// A translation unit as Clang parsed it, and where its nodes' tokens are.

#ifndef OBJCREWRITE_LOWER_QUERY_PARSEDFILE_H
#define OBJCREWRITE_LOWER_QUERY_PARSEDFILE_H

#include "Lower/Query/ClangAST.h"
#include "Lower/Query/RewriteOptions.h"
#include "Source/Source.h"

namespace objcrw {

/// All that a question about the input may read. It is never changed.
class ParsedFile {
public:
  ParsedFile(ASTContext &AST, const Source &Src, const RewriteOptions &Options)
      : AST(AST), Src(Src), Tokens(Src.tokens()), Options(Options) {}
  ParsedFile(const ParsedFile &) = delete;

  ASTContext &AST;
  const Source &Src;
  const TokenStream &Tokens;
  const RewriteOptions &Options;

  bool isCxx() const { return AST.getLangOpts().CPlusPlus; }
  bool isARC() const { return AST.getLangOpts().ObjCAutoRefCount; }
  bool isBuiltinHeader(SourceLocation Loc) const;
  /// Whether `Loc` is in a header that stays an `#include` line.
  bool isKept(SourceLocation Loc) const {
    return Src.kindOf(Loc) == HeaderKind::Kept;
  }

  void error(SourceLocation Loc, const Twine &Message) const;

  /// Where a node's tokens are. It is an error if they cannot be found.
  TokenIndex token(SourceLocation Loc) const;
  TokenRange range(SourceRange Range) const;
  TokenRange range(const Expr *E) const;
  /// With the semicolon that ends the statement.
  TokenRange statementRange(const Stmt *S) const;

private:
  TokenRange rangeOfChain(const Expr *E, const Expr *First,
                          const Expr *Last) const;

  mutable llvm::DenseMap<const Stmt *, TokenRange> Ranges;
};

} // namespace objcrw

#endif
