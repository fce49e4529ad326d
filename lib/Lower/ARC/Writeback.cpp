// The address of a strong or weak variable, for an `__autoreleasing` parameter.
//
//   ok = parse(&error);
//     ->  objc::Writeback<NSError *> writeback;
//         ok = writeback.store_after(parse(writeback.lend(&error)));

#include "../Expressions.h"
#include "ARC.h"

namespace objcrw {

static std::string pointerType(Lowering &L, const Expr *Argument) {
  return L.Spell.raw(Argument->getType()->getPointeeType());
}

Value lowerWriteback(Lowering &L, const ObjCIndirectCopyRestoreExpr *E) {
  const Expr *Address = E->getSubExpr();
  if (L.Unevaluated || needsNoReference(L, Address))
    return castTo(L, E->getType(), {"nullptr"});
  // A constructor's arguments have no call to store after.
  auto Declared = L.Writebacks.find(E);
  std::string Writeback =
      Declared != L.Writebacks.end()
          ? Declared->second
          : "objc::FinalWriteback<" + pointerType(L, E) + ">()";
  return {call(Writeback + (E->shouldCopy() ? ".lend" : ".lend_nil"),
               L.code(Address))};
}

WritebackScope::WritebackScope(Lowering &L, const Expr *Call)
    : L(L), Call(Call) {
  if (L.Unevaluated || !isa<CallExpr, ObjCMessageExpr>(Call))
    return;
  for (const Stmt *Child : Call->children()) {
    const auto *Argument = dyn_cast<ObjCIndirectCopyRestoreExpr>(Child);
    if (!Argument || L.Writebacks.contains(Argument) ||
        needsNoReference(L, Argument->getSubExpr()))
      continue;
    L.Writebacks[Argument] = L.hoistVariable(
        "objc::Writeback<" + pointerType(L, Argument) + ">", "writeback");
    Arguments.push_back(Argument);
  }
}

Value WritebackScope::finish(Value Lowered, const Expr *Whole) {
  bool IsUnused =
      Call->getType()->isVoidType() || L.isDiscarded(Whole ? Whole : Call);
  for (const Expr *Argument : Arguments) {
    std::string Name = L.Writebacks.lookup(Argument);
    L.Writebacks.erase(Argument);
    if (IsUnused)
      Lowered = after(Lowered.Text, {Name + ".store()"});
    else
      Lowered = {
          call(Name + ".store_after", Lowered.at(Precedence::Assignment)),
          Precedence::Postfix, Lowered.Holds};
  }
  return Lowered;
}

} // namespace objcrw
