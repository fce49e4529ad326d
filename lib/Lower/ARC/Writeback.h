// The address of a strong or weak variable, for an `__autoreleasing` parameter.
//
//   ok = parse(&error);
//     ->  objc::Writeback<NSError *> writeback;
//         ok = writeback.store_after(parse(writeback.lend(&error)));

#ifndef OBJCREWRITE_LOWER_ARC_WRITEBACK_H
#define OBJCREWRITE_LOWER_ARC_WRITEBACK_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerWriteback(Lowering &L, const ObjCIndirectCopyRestoreExpr *E);

/// Declares the writebacks of one call's arguments, unless the claim of its
/// result has.
class WritebackScope {
public:
  WritebackScope(Lowering &L, const Expr *Call);

  /// The call, or `Whole` that ends with it, and then the writebacks.
  Value finish(Value Lowered, const Expr *Whole = nullptr);

private:
  Lowering &L;
  const Expr *Call;
  SmallVector<const Expr *, 1> Arguments;
};

} // namespace objcrw

#endif
