#include "Lower/Query/ControlFlow.h"
#include "Lower/Query/Parts.h"

namespace objcrw {

/// Whether a statement in `S` satisfies `Is`, looking inside those that
/// satisfy `Enter`.
static bool contains(const Stmt *S, llvm::function_ref<bool(const Stmt *)> Is,
                     llvm::function_ref<bool(const Stmt *)> Enter) {
  return S && llvm::any_of(partsOf(S), [&](const Stmt *Child) {
           return Is(Child) || (Enter(Child) && contains(Child, Is, Enter));
         });
}

static bool hasOwnBreak(const Stmt *S) {
  return contains(S, llvm::IsaPred<BreakStmt>, [](const Stmt *Child) {
    return !isa<ForStmt, WhileStmt, DoStmt, SwitchStmt, CXXForRangeStmt,
                ObjCForCollectionStmt>(Child);
  });
}

static bool isEndless(const ASTContext &AST, const Stmt *Loop,
                      const Expr *Condition) {
  bool Holds = true;
  return (!Condition || (!Condition->isValueDependent() &&
                         Condition->EvaluateAsBooleanCondition(Holds, AST))) &&
         Holds && !hasOwnBreak(Loop);
}

bool canFallThrough(const ASTContext &AST, const Stmt *S) {
  if (isa<ReturnStmt, GotoStmt, IndirectGotoStmt, ObjCAtThrowStmt, BreakStmt,
          ContinueStmt>(S))
    return false;
  if (const auto *E = dyn_cast<Expr>(S)) {
    const auto *Call = dyn_cast<CallExpr>(E->IgnoreParenCasts());
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    return !isa<CXXThrowExpr>(E->IgnoreParenCasts()) &&
           !(Callee && Callee->isNoReturn());
  }
  if (const auto *Compound = dyn_cast<CompoundStmt>(S)) {
    for (const Stmt *Last : llvm::reverse(Compound->body()))
      if (!isa<NullStmt>(Last))
        return canFallThrough(AST, Last);
    return true;
  }
  if (const auto *If = dyn_cast<IfStmt>(S))
    return !If->getElse() || canFallThrough(AST, If->getThen()) ||
           canFallThrough(AST, If->getElse());
  if (const auto *For = dyn_cast<ForStmt>(S))
    return !isEndless(AST, S, For->getCond());
  if (const auto *While = dyn_cast<WhileStmt>(S))
    return !isEndless(AST, S, While->getCond());
  if (const auto *Do = dyn_cast<DoStmt>(S))
    return !isEndless(AST, S, Do->getCond());
  if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    const SwitchCase *Default = Switch->getSwitchCaseList();
    while (Default && !isa<DefaultStmt>(Default))
      Default = Default->getNextSwitchCase();
    return !Default || hasOwnBreak(S) || canFallThrough(AST, Switch->getBody());
  }
  if (const auto *Try = dyn_cast<ObjCAtTryStmt>(S)) {
    const ObjCAtFinallyStmt *Finally = Try->getFinallyStmt();
    return (!Finally || canFallThrough(AST, Finally->getFinallyBody())) &&
           (canFallThrough(AST, Try->getTryBody()) ||
            llvm::any_of(Try->catch_stmts(), [&](const ObjCAtCatchStmt *Catch) {
              return canFallThrough(AST, Catch->getCatchBody());
            }));
  }
  if (isa<CXXTryStmt>(S))
    return llvm::any_of(S->children(), [&](const Stmt *Part) {
      return canFallThrough(AST, Part);
    });
  const Stmt *Last = nullptr;
  if (isa<SwitchCase, LabelStmt, AttributedStmt, ObjCAutoreleasePoolStmt,
          ObjCAtSynchronizedStmt, CXXCatchStmt>(S))
    for (const Stmt *Child : S->children())
      Last = Child;
  return !Last || canFallThrough(AST, Last);
}

static bool hasLooseJump(const Stmt *S, bool InSwitch) {
  if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt, ObjCForCollectionStmt>(
          S))
    return false;
  return isa<ContinueStmt>(S) || (isa<BreakStmt>(S) && !InSwitch) ||
         llvm::any_of(partsOf(S), [&](const Stmt *Part) {
           return hasLooseJump(Part, InSwitch || isa<SwitchStmt>(S));
         });
}

bool hasLooseJump(const Stmt *S) { return hasLooseJump(S, false); }

} // namespace objcrw
