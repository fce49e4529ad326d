// Entering a function, a method, a block or a lambda.

#ifndef OBJCREWRITE_LOWER_CONTEXT_FUNCTIONSCOPE_H
#define OBJCREWRITE_LOWER_CONTEXT_FUNCTIONSCOPE_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Makes `Code` the function being lowered, for as long as this lives.
class FunctionScope {
public:
  FunctionScope(Lowering &L, const Decl *Code, QualType Result,
                const Stmt *Body);
  FunctionScope(const FunctionScope &) = delete;
  ~FunctionScope() {
    assert(State.Finallies.empty() && State.Breakables.empty() &&
           !State.Guards && "a statement's scope outlived its function");
  }

  FunctionState State;

private:
  SaveAndRestore<FunctionState *> Function;
  SaveAndRestore<bool> Unevaluated, InConstant;
};

} // namespace objcrw

#endif
