#include "Lower/Cxx/ByAddress.h"
#include "Lower/Context/PackElements.h"
#include "Lower/Query/Expansions.h"
#include "Lower/Symbols/PortableCalls.h"

namespace objcrw {

static const CXXMethodDecl *instanceMethodOf(const CallExpr *E) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(E->getDirectCallee());
  return Method && Method->isImplicitObjectMemberFunction() ? Method : nullptr;
}

/// Whether `&Scope::name` finds the function, from here.
static bool canTakeAddress(Lowering &L, const CallExpr *E) {
  const FunctionDecl *D = E->getDirectCallee();
  if (!D)
    return !isa<CXXMemberCallExpr>(E);
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  if (!Method)
    return llvm::any_of(D->redecls(), [](const FunctionDecl *Each) {
      return !Each->getFriendObjectKind();
    });
  const auto *Member = dyn_cast<MemberExpr>(E->getCallee()->IgnoreParens());
  const auto *Inside = dyn_cast<DeclContext>(L.Here.Function->Code);
  return L.Spell.canName(L.AST.getCanonicalTagType(Method->getParent())) &&
         !(Member && Member->hasQualifier() && Method->isVirtual()) &&
         (D->getAccess() == AS_public || Method->getParent()->Encloses(Inside));
}

static std::string addressOf(Lowering &L, const FunctionDecl *D) {
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  std::string Name =
      Method ? L.Spell.simple(L.AST.getCanonicalTagType(Method->getParent())) +
                   "::" + L.Naming.of(D)
             : L.Spell.qualifiedName(D);
  if (const TemplateArgumentList *Arguments =
          D->getTemplateSpecializationArgs())
    Name += (D->getIdentifier() ? "" : " ") +
            L.Spell.templateArguments(D->getPrimaryTemplate(),
                                      Arguments->asArray());
  return "&" + Name;
}

/// `(R (*)(A...))`, or the same for a pointer to a member.
static std::string pointerCast(Lowering &L, const CallExpr *E,
                               const FunctionProtoType *Type,
                               ArrayRef<QualType> Parameters) {
  const CXXMethodDecl *Method = instanceMethodOf(E);
  SmallVector<std::string> Each;
  if (E->getCallee()->getType()->isBlockPointerType())
    Each.emplace_back("void *");
  for (QualType T : Parameters)
    Each.push_back(L.Spell.raw(T));
  if (Type->isVariadic())
    Each.emplace_back("...");
  std::string Owner =
      Method ? L.Spell.simple(L.AST.getCanonicalTagType(Method->getParent())) +
                   "::"
             : "";
  std::string Declarator = "(" + Owner + "*)(" + llvm::join(Each, ", ") + ")" +
                           Type->getMethodQuals().getAsString();
  if (Type->getRefQualifier() != RQ_None)
    Declarator += Type->getRefQualifier() == RQ_LValue ? " &" : " &&";
  return "(" + L.Spell.raw(Type->getReturnType(), Declarator) + ")";
}

/// The object of a member call, with the `.*` or `->*` that follows it.
static Rope objectOf(Lowering &L, const CallExpr *E, OperandOrder &Order,
                     const Expr *Object) {
  const auto *Member = dyn_cast<MemberExpr>(E->getCallee()->IgnoreParens());
  if (Member && Member->isImplicitAccess())
    return (L.Here.Function->This.empty() ? "this" : L.Here.Function->This) +
           "->*";
  Value V = Order.place(0, L.value(Object));
  return (Member && Member->isArrow() ? "(*" + V.at(Precedence::Unary) + ")"
                                      : V.at(Precedence::Postfix)) +
         ".*";
}

std::optional<Value> callByAddress(Lowering &L, const CallExpr *E,
                                   OperandOrder &Order,
                                   ArrayRef<const Expr *> Operands) {
  if (llvm::none_of(llvm::seq(Operands.size()),
                    [&](size_t I) { return Order.needsAddress(I); }) ||
      !L.Here.Function || !canTakeAddress(L, E) ||
      llvm::any_of(Operands,
                   [](const Expr *Each) { return Each->isDefaultArgument(); }))
    return std::nullopt;
  const FunctionDecl *Callee = E->getDirectCallee();
  const auto *Type =
      (Callee ? Callee->getType() : E->getCallee()->getType()->getPointeeType())
          ->castAs<FunctionProtoType>();
  size_t First = !isa<CXXOperatorCallExpr>(E) || isa<CXXMethodDecl>(Callee);
  bool IsBlock = E->getCallee()->getType()->isBlockPointerType();

  Rope Object, Function;
  SmallVector<Rope> Arguments;
  if (instanceMethodOf(E))
    Object = objectOf(L, E, Order, Operands[0]);
  if (Callee)
    Function =
        pointerCast(L, E, Type, Type->getParamTypes()) + addressOf(L, Callee);
  else
    Function =
        Order.place(0, L.value(Operands[0])).raw().at(Precedence::Postfix);
  if (IsBlock)
    Arguments.push_back(std::exchange(Function, Function + "->FuncPtr"));

  SmallVector<QualType> Parameters(Type->getParamTypes());
  for (auto [I, Argument] : llvm::enumerate(Operands.drop_front(First))) {
    if (Order.needsAddress(First + I) && I < Parameters.size())
      Parameters[I] = L.AST.getRValueReferenceType(Parameters[I]);
    if (isExpandedElement(L, Argument))
      separateElement(L, Argument);
    Arguments.push_back(
        Order.place(First + I, L.value(Argument), /*ByAddress=*/true)
            .raw()
            .at(Precedence::Assignment));
  }
  Function = Object + pointerCast(L, E, Type, Parameters) + Function;
  return Order.finish(
      {call(mayCallStandIn(L, E) ? typedCallee(Function) : "(" + Function + ")",
            Arguments)});
}

} // namespace objcrw
