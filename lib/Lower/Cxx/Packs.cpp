#include "Lower/Cxx/Packs.h"
#include "Lower/Context/Edits.h"
#include "Lower/Context/PackElements.h"
#include "Lower/Cxx/OperatorCalls.h"
#include "Lower/Query/Expansions.h"
#include "Lower/Query/Parts.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw {

static bool hasObjects(const Expr *E) {
  return containsMessage(E) || anyPart(E, [](const Stmt *Part) {
           const auto *Inner = dyn_cast<Expr>(Part);
           return Inner && !Inner->getType().isNull() &&
                  Inner->getType()->isObjCRetainableType();
         });
}

/// Whether one text will not do for `Elements`, which share their tokens.
static bool needOwnText(Lowering &L, ArrayRef<const Expr *> Elements,
                        llvm::function_ref<Value(size_t)> LowerOne) {
  if (Elements.size() < 2 || llvm::none_of(Elements, hasObjects))
    return false;
  Trial Rewind(L);
  Prelude Hoisted;
  auto Use = L.with(&Position::Before, &Hoisted);
  llvm::StringSet<> Forms;
  for (auto [I, Element] : llvm::enumerate(Elements))
    Forms.insert(fingerprint(withText(L, Element, LowerOne(I)).Text, L.Tokens));
  return Forms.size() > 1;
}

void lowerElements(Lowering &L, ArrayRef<const Expr *> Elements,
                   llvm::function_ref<Value(size_t)> LowerOne, Edits &Out,
                   llvm::function_ref<Value(size_t, Value)> Place) {
  for (size_t First = 0, End = 0; First < Elements.size(); First = End) {
    bool IsExpanded = isExpandedElement(L, Elements[First]);
    End = First + 1;
    while (IsExpanded && End < Elements.size() &&
           Elements[End]->getBeginLoc() == Elements[First]->getBeginLoc())
      ++End;
    ArrayRef<const Expr *> Run = Elements.slice(First, End - First);
    bool IsApart =
        IsExpanded &&
        ((Place &&
          llvm::any_of(Run,
                       [&](const Expr *E) { return mustBeApart(L, E); })) ||
         needOwnText(L, Run, [&](size_t I) { return LowerOne(First + I); }));
    SmallVector<Rope> Apart;
    for (size_t I = First; I < End; ++I) {
      const Expr *E = Elements[I];
      if (IsApart)
        separateElement(L, E);
      Value V = Place ? Place(I, LowerOne(I)) : LowerOne(I);
      if (IsApart)
        Apart.push_back(withText(L, E, V).at(Precedence::Assignment));
      else if (!V.Text.empty())
        Out.push_back({L.range(E), V.at(std::max(Precedence::Assignment,
                                                 precedenceOf(E)))});
    }
    if (IsApart) {
      TokenRange Range = L.range(Run.front());
      Out.push_back({{Range.Begin, Range.End + 1}, Rope::join(Apart, ", ")});
    }
  }
}

namespace {

/// What an instantiation makes of a fold: a tree of operators that all stand
/// at its `...`.
class Fold {
public:
  Fold(Lowering &L, const Expr *Root) : L(L) { collect(Root, nullptr, 0); }

  /// Empty if the fold can stay one, with these edits.
  Rope lower(const Expr *Root, Edits &Out) {
    // The initial value, if there is one, is first or last.
    SourceLocation Pattern = Leaves[Leaves.size() / 2].E->getBeginLoc();
    SmallVector<const Leaf *> Elements;
    SmallVector<const Expr *> Exprs;
    for (const Leaf &Each : Leaves)
      if (Each.E->getBeginLoc() == Pattern) {
        Elements.push_back(&Each);
        Exprs.push_back(Each.E);
      }
    if (needOwnText(L, Exprs, [&](size_t I) { return lower(*Elements[I]); })) {
      for (const Expr *E : Exprs)
        separateElement(L, E);
      return writeOut(Root);
    }
    for (const Leaf &Each : Leaves)
      if (Value V = lower(Each); !V.Text.empty())
        Out.push_back({L.range(Each.E), V.at(Precedence::Unary)});
    return {};
  }

private:
  struct Leaf {
    const Expr *E;
    /// The overloaded operator whose operand it is.
    const CXXOperatorCallExpr *Call;
    unsigned Index;
  };
  struct Step {
    const Expr *Left = nullptr, *Right = nullptr;
    StringRef Operator;
    const CXXOperatorCallExpr *Call = nullptr;
  };

  std::optional<Step> asStep(const Expr *E) const {
    E = E->IgnoreImplicit();
    if (const auto *Copy = dyn_cast<CXXConstructExpr>(E);
        Copy && Copy->getNumArgs() && Copy->getParenOrBraceRange().isInvalid())
      return asStep(Copy->getArg(0));
    if (!ellipsisOf(L, E))
      return std::nullopt;
    const auto *Binary = dyn_cast<BinaryOperator>(E);
    const auto *Call = dyn_cast<CXXOperatorCallExpr>(E);
    return Binary ? Step{Binary->getLHS(), Binary->getRHS(),
                         Binary->getOpcodeStr(), nullptr}
                  : Step{Call->getArg(0), Call->getArg(1),
                         getOperatorSpelling(Call->getOperator()), Call};
  }

  void collect(const Expr *E, const CXXOperatorCallExpr *Call, unsigned Index) {
    std::optional<Step> S = asStep(E);
    if (!S)
      return Leaves.push_back({E, Call, Index});
    collect(S->Left, S->Call, 0);
    collect(S->Right, S->Call, 1);
  }

  Value lower(const Leaf &Each) {
    if (Each.Call)
      return lowerOperand(L, Each.Call, Each.Index);
    Value V = L.lower(Each.E);
    return V.Holds == Holding::Raw ? V : withText(L, Each.E, V).raw();
  }

  Rope writeOut(const Expr *E) {
    std::optional<Step> S = asStep(E);
    if (!S)
      return withText(L, E, lower(Leaves[Next++])).at(Precedence::Unary);
    Rope Left = writeOut(S->Left);
    return "(" + Left + " " + S->Operator.str() + " " + writeOut(S->Right) +
           ")";
  }

  Lowering &L;
  SmallVector<Leaf> Leaves;
  size_t Next = 0;
};

} // namespace

std::optional<Value> lowerFold(Lowering &L, const Expr *E) {
  if (!ellipsisOf(L, E))
    return std::nullopt;
  Edits Changes;
  Rope Text = Fold(L, E).lower(E, Changes);
  if (Text.empty() && !Changes.empty())
    Text = applyEdits(L, L.range(E), std::move(Changes));
  return Value{Text};
}

} // namespace objcrw
