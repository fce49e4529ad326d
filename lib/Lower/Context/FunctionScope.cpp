#include "Lower/Context/FunctionScope.h"
#include "Lower/Query/Parts.h"

namespace objcrw {

static bool isLoop(const Stmt *S) {
  if (const auto *Do = dyn_cast<DoStmt>(S))
    return !isa<IntegerLiteral>(Do->getCond()->IgnoreParenImpCasts());
  return isa<ForStmt, WhileStmt, ObjCForCollectionStmt, CXXForRangeStmt,
             LabelStmt>(S);
}

static bool mayRecurse(const Stmt *S, const Decl *Code) {
  if (const auto *Call = dyn_cast<CallExpr>(S))
    return declaresSameEntity(Call->getCalleeDecl(), Code);
  const auto *Send = dyn_cast<ObjCMessageExpr>(S);
  const auto *Method = dyn_cast_or_null<ObjCMethodDecl>(Code);
  return Send && Method && Send->getSelector() == Method->getSelector() &&
         Send->getSuperLoc().isInvalid();
}

static bool repaysInlining(const Decl *Code, const Stmt *Body) {
  constexpr unsigned FewSends = 2;
  unsigned Sends = 0;
  return anyPart(Body,
                 [&](const Stmt *S) {
                   Sends += isa<ObjCMessageExpr>(S);
                   return isLoop(S) || mayRecurse(S, Code);
                 }) ||
         Sends <= FewSends;
}

FunctionScope::FunctionScope(Lowering &L, const Decl *Code, QualType Result,
                             const Stmt *Body)
    : Function(L.with(&Position::Function, &State)),
      Unevaluated(L.with(&Position::Unevaluated, false)),
      InConstant(L.with(&Position::InConstant, false)) {
  State.Code = Code;
  State.Result = Result;
  State.Body = Body;
  State.InlinesSends = L.Options.Optimize && repaysInlining(Code, Body);
  State.HasJumps = anyPart(Body, llvm::IsaPred<LabelStmt, SwitchStmt>);
}

} // namespace objcrw
