#include "Lower/File/DeclarationScope.h"
#include "Lower/ARC/OwnershipSurvey.h"
#include "Lower/C/Bounds.h"
#include "Lower/C/Survey.h"
#include "Lower/Spell/Respell.h"

namespace objcrw {

DeclarationScope::DeclarationScope(Lowering &L, TokenRange Range,
                                   ArrayRef<const Decl *> Decls)
    : State{EffectAnalysis(Decls, L.Calls), Survey},
      Entered(L.with(&Position::Declaration, &State)),
      Locals(L.Naming.enter(Range, Decls)) {
  completeBounds(Decls);
  surveyOwnership(L, Decls);
  respellTokens(L, Range);
  surveyC(L, Range, Decls);
}

} // namespace objcrw
