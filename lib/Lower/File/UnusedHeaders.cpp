#include "Lower/File/UnusedHeaders.h"

namespace objcrw {

namespace {

class UseFinder {
public:
  UseFinder(ASTContext &AST, Recording &R) : AST(AST), R(R) {}

  void run() {
    for (Header &H : R.Headers) {
      H.IsUnused =
          H.Kind == HeaderKind::Inline && H.IsFromLibrary && H.File.isValid();
      if (H.IsUnused)
        Candidates[H.File] = &H;
    }
    if (Candidates.empty())
      return;
    for (Header &H : R.Headers)
      if (H.Kind == HeaderKind::Inline)
        readOwnTokens(H);
    findUses(AST.getTranslationUnitDecl());
  }

private:
  void readOwnTokens(Header &H) {
    TokenIndex I = H.Tokens.Begin;
    auto ReadUpTo = [&](TokenIndex End) {
      for (; I < End; ++I) {
        // An explicit instantiation has no declaration to go by.
        if (R.Tokens[I].is(tok::kw_template))
          H.IsUnused = false;
        if (R.Tokens[I].is(tok::identifier) && !H.IsFromLibrary)
          Mentioned.insert(R.Tokens[I].getIdentifierInfo());
      }
    };
    for (const Header *Child : H.Children) {
      ReadUpTo(Child->Tokens.Begin);
      I = Child->Tokens.End;
    }
    ReadUpTo(H.Tokens.End);
  }

  /// Whether the declaration can matter where nothing names it.
  bool actsUnnamed(const Decl *D) const {
    if (const auto *Function = dyn_cast<FunctionDecl>(D);
        Function && AST.getLangOpts().CPlusPlus && !Function->isExternC())
      return true;
    // A static member may have an initialiser to run.
    if (const auto *Class = dyn_cast<CXXRecordDecl>(D))
      return Class->isThisDeclarationADefinition() && !Class->isCLike();
    if (isa<FunctionDecl, VarDecl>(D))
      return AST.DeclMustBeEmitted(D);
    return isa<ObjCImplDecl>(D) ||
           !isa<ObjCContainerDecl, ObjCMethodDecl, ObjCCompatibleAliasDecl,
                TypedefNameDecl, TagDecl, EnumConstantDecl, LinkageSpecDecl,
                EmptyDecl, StaticAssertDecl>(D);
  }

  bool isMentioned(const Decl *D) const {
    if (const auto *Class = dyn_cast<ObjCInterfaceDecl>(D);
        Class && !Class->isThisDeclarationADefinition())
      return false;
    const auto *Named = dyn_cast<NamedDecl>(D);
    return Named && Mentioned.contains(Named->getIdentifier());
  }

  void findUses(const DeclContext *Scope) {
    const SourceManager &SM = AST.getSourceManager();
    for (const Decl *D : Scope->decls()) {
      if (isa<LinkageSpecDecl, EnumDecl>(D))
        findUses(cast<DeclContext>(D));
      if (D->getLocation().isInvalid())
        continue;
      Header *H =
          Candidates.lookup(SM.getFileID(SM.getExpansionLoc(D->getLocation())));
      if (H && (isMentioned(D) || actsUnnamed(D)))
        H->IsUnused = false;
    }
  }

  ASTContext &AST;
  Recording &R;
  llvm::DenseMap<FileID, Header *> Candidates;
  /// The identifiers of the file and of its own headers.
  llvm::DenseSet<const IdentifierInfo *> Mentioned;
};

} // namespace

void markUnusedHeaders(ASTContext &AST, Recording &R) {
  UseFinder(AST, R).run();
}

} // namespace objcrw
