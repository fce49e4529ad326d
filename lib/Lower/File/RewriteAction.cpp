#include "Lower/File/RewriteAction.h"
#include "Lower/File/File.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"

namespace objcrw {

/// Whether only Clang reads this token, or gives it its Objective-C meaning.
static bool isClangOnly(ArrayRef<Token> Tokens, size_t I) {
  const Token &Tok = Tokens[I];
  if (Tok.is(tok::identifier))
    return llvm::is_contained({"objc_ownership", "overloadable",
                               "__overloadable__", "ext_vector_type"},
                              Tok.getIdentifierInfo()->getName());
  if (Tok.is(tok::caret))
    return I && Tokens[I - 1].is(tok::l_paren);
  return Tok.isOneOf(tok::at, tok::kw__Nonnull, tok::kw__Nullable,
                     tok::kw__Nullable_result, tok::kw__Null_unspecified);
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
    Source Src(PP, std::move(Recorded));
    Rewritten Result = lowerFile(AST, Src, Options);
    if (!AST.getDiagnostics().hasErrorOccurred())
      Done(std::move(Result), AST);
  }

private:
  bool needsLowering(const Header &H, ArrayRef<Token> Tokens) const {
    const SourceManager &SM = PP.getSourceManager();
    return Options.isBuiltin(SM.getFilename(SM.getLocForStartOfFile(H.File))) ||
           (!PP.getLangOpts().CPlusPlus && differsInCxx(H)) ||
           H.Spelling == "<stdatomic.h>" ||
           llvm::any_of(llvm::seq(Tokens.size()),
                        [&](size_t I) { return isClangOnly(Tokens, I); });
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
