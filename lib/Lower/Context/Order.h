// The order of evaluation: storing an operand early.

#ifndef OBJCREWRITE_LOWER_CONTEXT_ORDER_H
#define OBJCREWRITE_LOWER_CONTEXT_ORDER_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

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
  /// Whether an operand has to be stored, and no variable can have its type.
  bool lacksType() const { return LacksType; }
  /// Stores the operand even so, since the call names it twice.
  void needTwice(size_t Index);
  /// Whether the operand is stored, and the callee has to get that very object.
  bool needsAddress(size_t Index) const;
  /// Stores the lowered operand if need be. Call it in order. `ByAddress` says
  /// that the callee takes a reference in place of the value.
  Value place(size_t Index, Value Operand, bool ByAddress = false);
  /// Stores a value that has no node, and comes before all the operands.
  Value storeFirst(QualType T, Value V);
  ArrayRef<Rope> steps() const { return Stores; }
  /// The call, after the stores.
  Value finish(Value Call);

private:
  Lowering &L;
  const Expr *Call;
  SmallVector<const Expr *> Operands;
  SmallVector<bool> Stored;
  SmallVector<Rope> Stores;
  bool LacksType = false;
};

/// The struct that an argument names, which Clang copies only at the call.
const Expr *readAtCall(const Expr *Argument);

/// Whether a plain variable can be declared with the value of `E`.
bool canWaitInVariable(Lowering &L, const Expr *E);

/// Evaluates `V`, the lowered `E`, in a step that is added to `Steps`, and
/// gives what stands for it afterwards. If `E` is an operand of a `Call` that
/// leads its statement, the step may be a declaration before that statement.
/// What is used twice is copied at each use, and not moved.
Value store(Lowering &L, const Expr *E, Value V, SmallVectorImpl<Rope> &Steps,
            const Expr *Call = nullptr, bool IsUsedTwice = false);

} // namespace objcrw

#endif
