#include "Lower/Cxx/Constructions.h"
#include "Lower/Context/Edits.h"
#include "Lower/Context/Order.h"
#include "Lower/Cxx/Arguments.h"
#include "Lower/Cxx/Braces.h"
#include "Lower/Cxx/Packs.h"

namespace objcrw {

void lowerConstructorArguments(Lowering &L, const CXXConstructExpr *E,
                               Edits &Out) {
  bool GetsBraces = orderByBraces(L, E, Out);
  lowerElements(
      L, {E->getArgs(), E->getNumArgs()},
      [&](size_t I) {
        Value V = lowerArgument(L, E->getArg(I), E->getConstructor(), I, true);
        return GetsBraces ? withoutNarrowing(L, E->getArg(I), V) : V;
      },
      Out);
}

Value lowerConstruction(Lowering &L, const CXXConstructExpr *E) {
  const auto *Named = dyn_cast<CXXTemporaryObjectExpr>(E);
  if (!Named && E->getParenOrBraceRange().isInvalid())
    return E->getNumArgs() == 0
               ? Value()
               : lowerArgument(L, E->getArg(0), E->getConstructor(), 0, true);
  Edits Changes;
  if (!Named || E->isListInitialization()) {
    if (Named)
      L.collectEdits(Named->getTypeSourceInfo()->getTypeLoc(), Changes);
    lowerConstructorArguments(L, E, Changes);
    return withEdits(L, E, std::move(Changes));
  }
  L.collectEdits(Named->getTypeSourceInfo()->getTypeLoc(), Changes);
  OperandOrder Order(L, E, {E->getArgs(), E->getNumArgs()});
  lowerElements(
      L, {E->getArgs(), E->getNumArgs()},
      [&](size_t I) {
        return lowerArgument(L, E->getArg(I), E->getConstructor(), I, true);
      },
      Changes,
      [&](size_t I, Value V) {
        return placeArgument(L, Order, I, V, E->getArg(I), E->getConstructor(),
                             I);
      });
  return Order.finish(withEdits(L, E, std::move(Changes)));
}

} // namespace objcrw
