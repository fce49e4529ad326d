#include "Lower/Context/FunctionScope.h"
#include "Lower/Query/Parts.h"

namespace objcrw {

FunctionScope::FunctionScope(Lowering &L, const Decl *Code, QualType Result,
                             const Stmt *Body)
    : Function(L.with(&Position::Function, &State)),
      Unevaluated(L.with(&Position::Unevaluated, false)),
      InConstant(L.with(&Position::InConstant, false)) {
  State.Code = Code;
  State.Result = Result;
  State.Body = Body;
  State.HasJumps = anyPart(Body, llvm::IsaPred<LabelStmt, SwitchStmt>);
}

} // namespace objcrw
