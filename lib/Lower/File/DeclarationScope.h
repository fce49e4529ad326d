// Entering a top-level declaration.

#ifndef OBJCREWRITE_LOWER_FILE_DECLARATIONSCOPE_H
#define OBJCREWRITE_LOWER_FILE_DECLARATIONSCOPE_H

#include "Lower/C/CSurvey.h"
#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Notes the names and variables in `Decls`, respells the tokens that C++
/// spells differently, and holds what is learnt for as long as this lives.
class DeclarationScope {
public:
  DeclarationScope(Lowering &L, TokenRange Range, ArrayRef<const Decl *> Decls);
  DeclarationScope(const DeclarationScope &) = delete;

private:
  CSurvey Survey;
  DeclarationState State;
  SaveAndRestore<DeclarationState *> Entered;
  SaveAndRestore<Names::Scope> Locals;
};

} // namespace objcrw

#endif
