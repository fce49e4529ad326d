// A plugin that keeps clang-tidy out of system headers. clang-tidy reports
// nothing there, yet spends most of its time loading and walking them.

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {

class ScopeLimiter : public ASTConsumer {
  void HandleTranslationUnit(ASTContext &Context) override {
    std::vector<Decl *> Ours;
    // What is not loaded yet is precompiled, and those are all system headers.
    for (Decl *Each : Context.getTranslationUnitDecl()->noload_decls())
      if (!Context.getSourceManager().isInSystemHeader(Each->getLocation()))
        Ours.push_back(Each);
    Context.setTraversalScope(Ours);
  }
};

class LimitScope : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<ScopeLimiter>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

const FrontendPluginRegistry::Add<LimitScope>
    Registration("tidy-scope", "Skip the declarations of system headers");

} // namespace
