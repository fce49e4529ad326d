// Pack expansions whose elements have to be written one by one.
//
//   @[@(each)...]   ->   @[@(objc::nth<0>(each...)), @(objc::nth<1>(each...))]

#include "Cxx.h"

namespace objcrw {

bool isExpandedElement(Lowering &L, const Expr *E) {
  if (!L.isCxx() || E->isInstantiationDependent() || E->isDefaultArgument())
    return false;
  std::optional<TokenRange> Range = L.Tokens.rangeOf(E->getSourceRange());
  return Range && L.Tokens.is(Range->End, tok::ellipsis);
}

void separateElement(Lowering &L, const Expr *E) {

  anyPart(E, [&](const Stmt *Part) {
    const auto *Name = dyn_cast<DeclRefExpr>(Part);
    const auto *D = Name ? dyn_cast<ParmVarDecl>(Name->getDecl()) : nullptr;
    const ParmVarDecl *Pack = D ? patternOf(D) : nullptr;
    if (!Pack || !Pack->isParameterPack())
      return false;
    auto Earlier = cast<FunctionDecl>(D->getDeclContext())
                       ->parameters()
                       .take_front(D->getFunctionScopeIndex());
    auto Index = llvm::count_if(Earlier, [&](const ParmVarDecl *Other) {
      return Other->getLocation() == D->getLocation();
    });
    L.Bindings[Name] = {"objc::nth<" + std::to_string(Index) + ">(" +
                        L.Naming.of(D) + "...)"};
    return false;
  });
}

} // namespace objcrw
