// Lowerings of the expressions that C and C++ share.

#ifndef OBJCREWRITE_LOWER_EXPRESSIONS_H
#define OBJCREWRITE_LOWER_EXPRESSIONS_H

#include "Lowering.h"

namespace objcrw {

/// `E` with its children lowered and nothing else changed.
Value lowerChildren(Lowering &L, const Expr *E);
Value withEdits(Lowering &L, const Expr *E, Edits Changes);
/// Gives `V` the text of `E` if it has none.
Value withText(Lowering &L, const Expr *E, Value V);

Value lowerImplicitCast(Lowering &L, const ImplicitCastExpr *E);
Value lowerExplicitCast(Lowering &L, const ExplicitCastExpr *E);
/// `(To)V`. A temporary owner stays one.
Value castTo(Lowering &L, QualType To, Value V);
/// Whether C++ has seen the struct of `Class`, and so its bases, before `At`.
bool isDefinedBefore(Lowering &L, const ObjCInterfaceDecl *Class,
                     SourceLocation At);
/// Whether C++ converts a pointer like this by itself.
bool convertsSilently(Lowering &L, QualType From, QualType To,
                      SourceLocation At);
/// Whether `E` is exactly what `nil`, `Nil` or `NULL` expands to.
bool isNullMacro(Lowering &L, const Expr *E);

Value lowerCall(Lowering &L, const CallExpr *E);
Value lowerConstruction(Lowering &L, const CXXConstructExpr *E);
/// Adds edits for the arguments of a constructor that has no call to wrap.
void lowerConstructorArguments(Lowering &L, const CXXConstructExpr *E,
                               Edits &Out);

Effects effectsOf(Lowering &L, const Stmt *S);
/// What reading or writing the lvalue does, once it has been found.
Effects accessTo(Lowering &L, const Expr *Place, bool IsWrite);
Effects accessTo(Lowering &L, const VarDecl *Variable, bool IsWrite);
/// Whether `E` gives the same value, with no effect, before and after `During`.
bool isStable(Lowering &L, const Expr *E, const Effects &During);

/// Whether `E` is `a = f()`, and the call could change which object `a` is. g++
/// finds that object before the call, and Clang after it.
bool callMovesLeftSide(Lowering &L, const BinaryOperator *E);

/// Runs a call's operands from left to right, as Clang does and g++ does not.
/// An operand whose order could be seen is stored first:
///
///   f(next(), next())   ->   (__arg = next(), f(__arg, next()))
class OperandOrder {
public:
  /// `Last` is what the call itself does with its operands after that.
  OperandOrder(Lowering &L, const Expr *Call, ArrayRef<const Expr *> Operands,
               Effects Last = {});

  bool isStored(size_t Index) const { return Stored[Index]; }
  /// Stores the operand even so, since the call names it twice.
  void needTwice(size_t Index);
  /// Stores the lowered operand if need be. Call it in order.
  Value place(size_t Index, Value Operand);
  /// The call, after the stores.
  Value finish(Value Call);

private:
  Lowering &L;
  const Expr *Call;
  SmallVector<const Expr *> Operands;
  SmallVector<bool> Stored;
  SmallVector<Rope> Stores;
};

/// Evaluates `V`, the lowered `E`, in a step that is added to `Steps`, and
/// gives what stands for it afterwards. If `E` is an operand of a `Call` that
/// leads its statement, the step may be a declaration before that statement.
Value store(Lowering &L, const Expr *E, Value V, SmallVectorImpl<Rope> &Steps,
            const Expr *Call = nullptr);
/// `Steps, Result` as one expression.
Value after(ArrayRef<Rope> Steps, Value Result);

} // namespace objcrw

#endif
