#include "Lower/Cxx/Detection.h"
#include "Lower/Context/Edits.h"
#include "Lower/Cxx/CxxNotes.h"
#include "Lower/Query/OwnCodeVisitor.h"
#include "Lower/Query/Parts.h"
#include "llvm/ADT/MapVector.h"

namespace objcrw {

using Use = DetectedMember::Use;

/// The getter or ivar by which the class that `D` is part of has `Member`.
static const NamedDecl *findMember(const ObjCContainerDecl *D,
                                   const DetectedMember &Member) {
  const auto *Category = dyn_cast<ObjCCategoryDecl>(D);
  const auto *Class =
      Category ? Category->getClassInterface() : dyn_cast<ObjCInterfaceDecl>(D);
  if (!Class)
    return nullptr;
  auto *Name = const_cast<IdentifierInfo *>(Member.Name);
  if (Member.IsArrow) {
    const ObjCIvarDecl *Ivar = D->getIvarDecl(Name);
    return Ivar && Ivar->getCanonicalAccessControl() >= ObjCIvarDecl::Public
               ? Ivar
               : nullptr;
  }
  if (const ObjCPropertyDecl *Property = D->FindPropertyDeclaration(
          Name, ObjCPropertyQueryKind::OBJC_PR_query_instance))
    return Member.For == Use::Write && Property->isReadOnly() ? nullptr
                                                              : Property;
  return Member.For == Use::Write
             ? nullptr
             : D->getInstanceMethod(
                   D->getASTContext().Selectors.getNullarySelector(Name));
}

namespace {

class DetectionFinder : public OwnCodeVisitor {
public:
  explicit DetectionFinder(Lowering &L) : OwnCodeVisitor(L), L(L) {}

  bool TraverseCompoundStmt(const CompoundStmt *S) override {
    SaveAndRestore Body(InBody, true);
    SaveAndRestore Evaluated(IsAsking, false);
    return OwnCodeVisitor::TraverseCompoundStmt(S);
  }
  bool TraverseLambdaExpr(const LambdaExpr *E) override {
    SaveAndRestore Signature(InBody, false);
    return OwnCodeVisitor::TraverseLambdaExpr(E);
  }
  bool TraverseDecltypeTypeLoc(DecltypeTypeLoc Type, bool) override {
    SaveAndRestore Asking(IsAsking, !InBody);
    Uses[Type.getUnderlyingExpr()] = Use::ItsType;
    return TraverseStmt(Type.getUnderlyingExpr());
  }
  bool TraverseRequiresExpr(const RequiresExpr *E) override {
    SaveAndRestore Asking(IsAsking, !InBody);
    return OwnCodeVisitor::TraverseRequiresExpr(E);
  }
  bool
  TraverseUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *E) override {
    SaveAndRestore Asking(IsAsking, !InBody);
    return OwnCodeVisitor::TraverseUnaryExprOrTypeTraitExpr(E);
  }

  bool VisitBinaryOperator(const BinaryOperator *E) override {
    if (IsAsking && E->isAssignmentOp())
      Uses[E->getLHS()->IgnoreParens()] = Use::Write;
    return true;
  }
  bool VisitCallExpr(const CallExpr *E) override {
    const Expr *Callee = E->getCallee();
    if (IsAsking && isa<CXXDependentScopeMemberExpr>(Callee))
      Methods.insert(Callee);
    else if (IsAsking && Callee->isTypeDependent() &&
             !isa<OverloadExpr, DependentScopeDeclRefExpr,
                  CXXPseudoDestructorExpr, MemberExpr>(Callee) &&
             !isa<CXXOperatorCallExpr>(E))
      Called.try_emplace(E->getRParenLoc(), Callee);
    return true;
  }
  bool VisitCXXDependentScopeMemberExpr(
      const CXXDependentScopeMemberExpr *E) override {
    if (IsAsking && !Methods.contains(E) && !E->isImplicitAccess() &&
        !E->getQualifier() && !E->hasExplicitTemplateArgs() &&
        E->getMember().isIdentifier())
      Members.try_emplace(E->getMemberLoc(), E);
    return true;
  }

  bool VisitFunctionDecl(const FunctionDecl *D) override {
    return noteArguments(D->getTemplateSpecializationArgs());
  }
  bool VisitClassTemplateSpecializationDecl(
      const ClassTemplateSpecializationDecl *D) override {
    return noteArguments(&D->getTemplateArgs());
  }
  bool VisitVarTemplateSpecializationDecl(
      const VarTemplateSpecializationDecl *D) override {
    return noteArguments(&D->getTemplateArgs());
  }
  bool VisitConceptDecl(const ConceptDecl *) override {
    // Clang keeps no list of what a concept has been asked about.
    HasObjects = true;
    return true;
  }
  bool VisitBlockPointerType(const BlockPointerType *) override {
    return HasBlocks = true;
  }
  bool VisitBlockExpr(const BlockExpr *) override { return HasBlocks = true; }
  bool VisitObjCContainerDecl(const ObjCContainerDecl *D) override {
    Containers.push_back(D);
    return true;
  }

  /// From the inside out, since each wraps the text of those inside it.
  void respell() {
    SmallVector<std::tuple<TokenRange, std::string, TokenRange>> Wraps;
    for (const CXXDependentScopeMemberExpr *E :
         llvm::make_second_range(Members))
      if (std::optional<std::string> Function =
              HasObjects ? functionFor(E) : std::nullopt)
        Wraps.emplace_back(L.range(E->getBase()), *Function,
                           L.range({E->getOperatorLoc(), E->getMemberLoc()}));
    if (HasBlocks && !L.isARC())
      for (const Expr *Callee : llvm::make_second_range(Called))
        Wraps.emplace_back(L.range(Callee), "objc::invocable", TokenRange());
    llvm::stable_sort(Wraps, [](const auto &A, const auto &B) {
      return std::get<0>(A).End < std::get<0>(B).End;
    });
    for (const auto &[Operand, Function, Member] : Wraps) {
      L.surround(Operand.Begin, Function + "(", "");
      if (Member.empty())
        L.surround(Operand.End - 1, "", ")");
      else
        L.Respelled.replace(Member, ")");
    }
  }

private:
  bool noteArguments(const TemplateArgumentList *Arguments) {
    HasObjects |= Arguments &&
                  anyPartOf(TemplateArgument(Arguments->asArray()), isObjCType);
    return true;
  }

  std::optional<std::string> functionFor(const CXXDependentScopeMemberExpr *E) {
    DetectedMember New{E->getMember().getAsIdentifierInfo(), E->isArrow(),
                       Uses.lookup_or(E, Use::Read), ""};
    for (const DetectedMember &Known : L.Notes.Cxx.Detected)
      if (std::tie(Known.Name, Known.IsArrow, Known.For) ==
          std::tie(New.Name, New.IsArrow, New.For))
        return Known.Function;
    if (llvm::none_of(Containers, [&](const ObjCContainerDecl *D) {
          return findMember(D, New);
        }))
      return std::nullopt;
    New.Function = L.Naming.fresh("__member_" + New.Name->getName().str());
    std::string Access = (New.IsArrow ? "static_cast<T &&>(object)->"
                                      : "static_cast<T &&>(object).") +
                         New.Name->getName().str();
    L.Offered.add(
        "Members that templates look for. Classes add their own overloads.",
        New.Function,
        "template <class T> auto " + New.Function +
            "(T &&object) -> decltype(" +
            (New.For == Use::ItsType ? Access : "(" + Access + ")") + ");");
    L.Notes.Cxx.Detected.push_back(New);
    return New.Function;
  }

  Lowering &L;
  bool InBody = false, IsAsking = false, HasObjects = false, HasBlocks = false;
  llvm::DenseMap<const Expr *, Use> Uses;
  llvm::DenseSet<const Expr *> Methods;
  llvm::MapVector<SourceLocation, const CXXDependentScopeMemberExpr *> Members;
  llvm::MapVector<SourceLocation, const Expr *> Called;
  SmallVector<const ObjCContainerDecl *> Containers;
};

} // namespace

void respellDetections(Lowering &L) {
  DetectionFinder Finder(L);
  Finder.TraverseDecl(L.AST.getTranslationUnitDecl());
  Finder.respell();
}

/// The class's part that comes first among those with this member.
static const ObjCContainerDecl *firstWith(const ObjCInterfaceDecl *Class,
                                          const DetectedMember &Member) {
  const ObjCContainerDecl *First = nullptr;
  // The latest category comes first in this list.
  for (const ObjCCategoryDecl *Category : Class->known_categories())
    if (findMember(Category, Member))
      First = Category;
  return findMember(Class, Member) ? Class : First;
}

SmallVector<std::pair<std::string, std::function<Rope()>>, 0>
overloadsForDetection(Lowering &L, const ObjCContainerDecl *D) {
  SmallVector<std::pair<std::string, std::function<Rope()>>, 0> Overloads;
  const auto *Category = dyn_cast<ObjCCategoryDecl>(D);
  const auto *Class =
      Category ? Category->getClassInterface() : dyn_cast<ObjCInterfaceDecl>(D);
  for (const DetectedMember &Member : L.Notes.Cxx.Detected) {
    if (!Class || firstWith(Class, Member) != D)
      continue;
    const NamedDecl *Found = findMember(D, Member);
    const auto *Getter = dyn_cast<ObjCMethodDecl>(Found);
    const auto *Ivar = dyn_cast<ObjCIvarDecl>(Found);
    QualType T = Ivar ? Ivar->getType()
                      : L.Spell.withoutOwnership(
                            Getter ? Getter->getReturnType()
                                   : cast<ObjCPropertyDecl>(Found)->getType());
    if (Member.For == Use::Write ||
        (Ivar && (Member.For == Use::Read || T->isArrayType())))
      T = L.AST.getLValueReferenceType(T);
    Overloads.emplace_back(Member.Function, [&L, T, Class,
                                             Name = Member.Function] {
      return L.Spell.declare(T, Name + "(" + L.Naming.of(Class) + " *)") + ";";
    });
  }
  return Overloads;
}

Value foldRequirement(Lowering &L, const Expr *E) {
  if (E->isInstantiationDependent())
    return lowerChildren(L, E);
  const auto *Concept = dyn_cast<ConceptSpecializationExpr>(E);
  if (Concept &&
      !anyPartOf(TemplateArgument(Concept->getTemplateArguments()), isObjCType))
    return lowerChildren(L, E);
  return {
      (Concept ? Concept->isSatisfied() : cast<RequiresExpr>(E)->isSatisfied())
          ? "true"
          : "false"};
}

} // namespace objcrw
