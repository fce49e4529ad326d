// Initialiser lists and compound literals. A list that C++ reads as C does
// keeps its text; any other is printed from Clang's semantic form.
//
//   {.y = 2, .x = 1}   ->   {.x = 1, .y = 2}
//   {[2] = 7}          ->   {0, 0, /* [2] */ 7}
//   &(Spot){1, 2}      ->   &(literal = {1, 2})

#ifndef OBJCREWRITE_LOWER_C_INITIALIZERS_H
#define OBJCREWRITE_LOWER_C_INITIALIZERS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Some elements of an array, all of them given or all of them zero.
struct Stretch {
  unsigned Begin, End;
  bool IsGap;
};

std::optional<Value> lowerCList(Lowering &L, const InitListExpr *E);
std::optional<Value> lowerArrayString(Lowering &L, const Expr *E);
std::optional<Value> lowerCompoundLiteral(Lowering &L,
                                          const CompoundLiteralExpr *E);
void noteArrayInitializer(Lowering &L, const Expr *E, QualType Array);
/// Gives `Place`, of type `T`, the value that it would be initialised with.
Value assignInitializer(Lowering &L, Rope Place, QualType T, Rope Initializer);
/// Divides an array's initialiser at its long gaps.
SmallVector<Stretch> findStretches(const InitListExpr *E);

} // namespace objcrw

#endif
