#include "Lower/ARC/Writeback.h"
#include "Lower/ARC/OwnershipNotes.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Spell/Casts.h"

namespace objcrw {

static std::string pointerType(Lowering &L, const Expr *Argument) {
  return L.Spell.raw(Argument->getType()->getPointeeType());
}

Value lowerWriteback(Lowering &L, const ObjCIndirectCopyRestoreExpr *E) {
  const Expr *Address = E->getSubExpr();
  if (L.Here.Unevaluated || needsNoReference(L.AST, Address))
    return castTo(L, E->getType(), {"nullptr"});
  // A constructor's arguments have no call to store after.
  auto Declared = L.Notes.Ownership.Writebacks.find(E);
  std::string Writeback =
      Declared != L.Notes.Ownership.Writebacks.end()
          ? Declared->second
          : "objc::FinalWriteback<" + pointerType(L, E) + ">()";
  return {call(Writeback + (E->shouldCopy() ? ".lend" : ".lend_nil"),
               L.code(Address))};
}

WritebackScope::WritebackScope(Lowering &L, const Expr *Call)
    : L(L), Call(Call) {
  if (L.Here.Unevaluated || !isa<CallExpr, ObjCMessageExpr>(Call))
    return;
  for (const Stmt *Child : Call->children()) {
    const auto *Argument = dyn_cast<ObjCIndirectCopyRestoreExpr>(Child);
    if (!Argument || L.Notes.Ownership.Writebacks.contains(Argument) ||
        needsNoReference(L.AST, Argument->getSubExpr()))
      continue;
    L.Notes.Ownership.Writebacks[Argument] = L.hoistVariable(
        "objc::Writeback<" + pointerType(L, Argument) + ">", "writeback");
    Arguments.push_back(Argument);
  }
}

Value WritebackScope::finish(Value Lowered, const Expr *Whole) {
  bool IsUnused =
      Call->getType()->isVoidType() || L.isDiscarded(Whole ? Whole : Call);
  for (const Expr *Argument : Arguments) {
    std::string Name = L.Notes.Ownership.Writebacks.lookup(Argument);
    L.Notes.Ownership.Writebacks.erase(Argument);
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
