#include "Lower/File/RewriteAction.h"
#include "Lower/File/File.h"
#include "Lower/File/UnusedHeaders.h"
#include "Lower/Query/Verdicts.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"

namespace objcrw {

/// Whether a C++ compiler would fail on this token of a system header, or give
/// the declaration another meaning. Those that it merely ignores do not count.
static bool needsLoweringAt(ArrayRef<Token> Tokens, size_t I) {
  const Token &Tok = Tokens[I];
  if (Tok.is(tok::identifier)) {
    // The attributes that make another type, or another symbol.
    return llvm::is_contained(
        {"objc_ownership", "overloadable", "ext_vector_type"},
        Tok.getIdentifierInfo()->getName().trim('_'));
  }
  if (Tok.is(tok::caret))
    return I && Tokens[I - 1].is(tok::l_paren);
  return Tok.is(tok::at) ||
         (Tok.isNot(tok::kw_register) &&
          rulingOnKeyword(Tok.getKind()).Is == Verdict::Drop);
}

/// These give C's types and macros, and something else in C++.
static bool differsInCxx(const Header &H) {
  return llvm::is_contained({"<complex.h>", "<bits/cmathcalls.h>", "<tgmath.h>",
                             "<stdnoreturn.h>", "<threads.h>"},
                            H.Spelling);
}

namespace {

class RewriteConsumer : public ASTConsumer {
public:
  RewriteConsumer(Preprocessor &PP, const RewriteOptions &Options,
                  const RewriteCallback &Done)
      : PP(PP), Options(Options), Done(Done) {
    record(PP, Recorded);
  }

  void HandleTranslationUnit(ASTContext &AST) override {
    if (AST.getDiagnostics().hasErrorOccurred())
      return;
    classifyHeaders(Recorded, AST.getSourceManager(),
                    [this](const Header &H, ArrayRef<Token> Tokens) {
                      return needsLowering(H, Tokens);
                    });
    markUnusedHeaders(AST, Recorded);
    for (Pragma &P : Recorded.Pragmas)
      P.Stays =
          rulingOnPragma(P.Words).value_or(Ruling{Verdict::Drop, ""}).Is ==
          Verdict::Keep;
    Source Src(PP, std::move(Recorded));
    Rewritten Result = lowerFile(AST, Src, Options);
    if (!AST.getDiagnostics().hasErrorOccurred())
      Done(std::move(Result), AST);
  }

private:
  bool needsLowering(const Header &H, ArrayRef<Token> Tokens) const {
    const SourceManager &SM = PP.getSourceManager();
    StringRef Path = SM.getFilename(SM.getLocForStartOfFile(H.File));
    // Ours stand before the C library's, for the C++ compiler as well.
    if (H.Spelling == "<features.h>" || H.Spelling == "<dlfcn.h>")
      return false;
    // libc++ uses Clang's extensions only where the compiler has them.
    if (Path.contains("/c++/v1/") && H.Spelling != "<stdatomic.h>")
      return false;
    return Options.isBuiltin(Path) || isOnlyInClang(H, Path) ||
           (!PP.getLangOpts().CPlusPlus && differsInCxx(H)) ||
           H.Spelling == "<stdatomic.h>" ||
           llvm::any_of(llvm::seq(Tokens.size()),
                        [&](size_t I) { return needsLoweringAt(Tokens, I); });
  }

  /// What one of Clang's headers includes is that header's own business.
  bool isOnlyInClang(const Header &H, StringRef Path) const {
    const std::string &Folder =
        PP.getHeaderSearchInfo().getHeaderSearchOpts().ResourceDir;
    auto IsClangs = [&](const Header *Each) {
      return Each->Entry &&
             PP.getSourceManager()
                 .getFilename(
                     PP.getSourceManager().getLocForStartOfFile(Each->File))
                 .starts_with(Folder);
    };
    return Path.consume_front(Folder + "/include/") && !IsClangs(H.Parent) &&
           !findRuling(Subject::Header, Path);
  }

  Preprocessor &PP;
  const RewriteOptions &Options;
  const RewriteCallback &Done;
  Recording Recorded;
};

class RewriteAction : public ASTFrontendAction {
public:
  RewriteAction(RewriteOptions Options, RewriteCallback Done)
      : Options(std::move(Options)), Done(std::move(Done)) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    const CodeGenOptions &Wanted = Compiler.getCodeGenOpts();
    Options.Optimize = Wanted.OptimizationLevel > 0 && !Wanted.OptimizeSize;
    return std::make_unique<RewriteConsumer>(Compiler.getPreprocessor(),
                                             Options, Done);
  }

  RewriteOptions Options;
  RewriteCallback Done;
};

} // namespace

std::unique_ptr<FrontendAction> createRewriteAction(RewriteOptions Options,
                                                    RewriteCallback Done) {
  return std::make_unique<RewriteAction>(std::move(Options), std::move(Done));
}

} // namespace objcrw
