#include "Lower/File/Pragmas.h"
#include "Lower/Query/OwnCodeVisitor.h"
#include "Lower/Query/Verdicts.h"
#include "Lower/Spell/Packing.h"

namespace objcrw {

static bool changesPacking(const Pragma &P) {
  return P.Annotation == tok::annot_pragma_pack ||
         P.Annotation == tok::annot_pragma_align;
}

static std::optional<Ruling> rulingOn(const Pragma &P) {
  std::optional<Ruling> ByName = rulingOnPragma(P.Words);
  // A flag such as -fopenmp makes Clang heed what it otherwise ignores.
  bool IsHeeded = llvm::is_contained(
      {tok::annot_pragma_openmp, tok::annot_pragma_openacc}, P.Annotation);
  if (P.Annotation == tok::unknown || (ByName && !IsHeeded))
    return ByName;
  StringRef Name = tok::getTokenName(P.Annotation);
  return findRuling(Subject::Pragma, Name.drop_front(strlen("annot_")));
}

namespace {

/// An attribute that a pragma applies has no tokens for the output to copy.
class AppliedAttributeChecker : public OwnCodeVisitor {
public:
  explicit AppliedAttributeChecker(const ParsedFile &File)
      : OwnCodeVisitor(File), File(File) {}

  bool VisitDecl(const Decl *D) override {
    for (const Attr *A : D->attrs()) {
      if (A->isImplicit() || A->isInherited() ||
          File.Tokens.indexOf(A->getLocation()) ||
          isa<ObjCContainerDecl, ObjCMethodDecl>(D))
        continue;
      Verdict Is = rulingOnAttribute(A->getParsedKind()).Is;
      if ((Is == Verdict::Keep || Is == Verdict::Refuse) &&
          Reported.insert(A->getLocation()).second)
        File.error(A->getLocation(),
                   Twine("cannot rewrite ") + A->getSpelling() +
                       " in a pragma; put it on each declaration");
    }
    return true;
  }

private:
  const ParsedFile &File;
  llvm::DenseSet<SourceLocation> Reported;
};

} // namespace

void checkPragmas(const ParsedFile &File) {
  bool AppliesAttributes = false;
  for (const Pragma &P : File.Src.pragmas()) {
    // A system header's macros are for the C++ compiler to expand.
    if (P.In->Kind != HeaderKind::Inline ||
        File.isKept(File.Src.manager().getSpellingLoc(P.Loc)))
      continue;
    AppliesAttributes |= P.Annotation == tok::annot_pragma_attribute;
    if (std::optional<Ruling> Entry = rulingOn(P);
        Entry && Entry->Is == Verdict::Refuse)
      refuse(File, P.Loc, "this pragma", *Entry);
  }
  if (AppliesAttributes)
    AppliedAttributeChecker(File).TraverseDecl(
        File.AST.getTranslationUnitDecl());
}

static void findPacked(const ParsedFile &File, const DeclContext *Scope,
                       llvm::DenseMap<const Header *, unsigned> &Found) {
  for (const Decl *D : Scope->decls()) {
    if (isa<NamespaceDecl, LinkageSpecDecl>(D))
      findPacked(File, cast<DeclContext>(D), Found);
    const auto *Record = dyn_cast<RecordDecl>(D);
    const Header *H = Record && Record->isThisDeclarationADefinition()
                          ? File.Src.headerOf(D->getLocation())
                          : nullptr;
    if (H && H->Kind == HeaderKind::Kept)
      Found.try_emplace(H->keptRoot(), packingOf(Record));
  }
}

llvm::DenseMap<const Header *, unsigned>
findPackedHeaders(const ParsedFile &File) {
  llvm::DenseMap<const Header *, unsigned> Found;
  ArrayRef<Pragma> All = File.Src.pragmas();
  if (!File.AST.getLangOpts().PackStruct &&
      llvm::none_of(All, [](const Pragma &P) {
        return changesPacking(P) && P.In->Kind != HeaderKind::Kept;
      }))
    return Found;
  findPacked(File, File.AST.getTranslationUnitDecl(), Found);
  // These set their own.
  for (const Pragma &P : All)
    if (changesPacking(P) && P.In->Kind == HeaderKind::Kept)
      Found.erase(P.In->keptRoot());
  return Found;
}

} // namespace objcrw
