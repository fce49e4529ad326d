// Pack expansions and folds whose elements have to be written one by one.
//
//   @[@(each)...]   ->   @[@(objc::nth<0>(each...)), @(objc::nth<1>(each...))]

#include "../Declarations.h"
#include "../Expressions.h"
#include "../ObjC/ObjC.h"
#include "Cxx.h"

namespace objcrw {

bool isExpandedElement(Lowering &L, const Expr *E) {
  if (!L.isCxx() || E->isInstantiationDependent() || E->isDefaultArgument())
    return false;
  std::optional<TokenRange> Range = L.Tokens.rangeOf(E->getSourceRange());
  return Range && L.Tokens.is(Range->End, tok::ellipsis);
}

static void bindParameter(Lowering &L, const DeclRefExpr *Name) {
  const auto *D = dyn_cast<ParmVarDecl>(Name->getDecl());
  const ParmVarDecl *Pack = D ? patternOf(D) : nullptr;
  if (!Pack || !Pack->isParameterPack())
    return;
  auto Earlier = cast<FunctionDecl>(D->getDeclContext())
                     ->parameters()
                     .take_front(D->getFunctionScopeIndex());
  auto Index = llvm::count_if(Earlier, [&](const ParmVarDecl *Other) {
    return Other->getLocation() == D->getLocation();
  });
  L.Bindings[Name] = {"objc::nth<" + std::to_string(Index) + ">(" +
                      L.Naming.of(D) + "...)"};
}

/// The `A` of `std::forward<A>`, and the `I` of `std::get<I>`.
static void bindTemplateArguments(Lowering &L, const DeclRefExpr *Name) {
  Edits Changes;
  for (const TemplateArgumentLoc &Written : Name->template_arguments()) {
    const TemplateArgument &Argument = Written.getArgument();
    if (Argument.getKind() == TemplateArgument::Type) {
      const auto *Subst =
          dyn_cast<SubstTemplateTypeParmType>(Argument.getAsType());
      if (!Subst || !Subst->getPackIndex())
        continue;
      // Clang counts from the pack's end.
      TokenRange Range = L.range(Written.getSourceRange());
      Rope Pack = Rope::copy(Range);
      Changes.push_back({Range, "objc::Nth<sizeof...(" + Pack + ") - " +
                                    std::to_string(*Subst->getPackIndex() + 1) +
                                    ", " + Pack + "...>"});
    } else if (Argument.getKind() == TemplateArgument::Expression &&
               anyPart(Argument.getAsExpr(), [](const Stmt *Part) {
                 const auto *Subst =
                     dyn_cast<SubstNonTypeTemplateParmExpr>(Part);
                 return Subst && Subst->getPackIndex();
               })) {
      Changes.push_back({L.range(Written.getSourceRange()),
                         L.Spell.templateArgument(Argument)});
    }
  }
  if (!Changes.empty())
    L.Bindings[Name] = withEdits(L, Name, std::move(Changes));
}

static void bindPacks(Lowering &L, const Stmt *S, SourceRange Element) {
  // An inner expansion keeps its packs.
  if (const auto *E = dyn_cast<Expr>(S);
      E && E->getEndLoc() != Element.getEnd() && isExpandedElement(L, E))
    return;
  if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
    bindParameter(L, Name);
    bindTemplateArguments(L, Name);
  } else if (const auto *Subst = dyn_cast<SubstNonTypeTemplateParmExpr>(S);
             Subst && Subst->getPackIndex() &&
             Subst->getType()->isIntegralOrEnumerationType()) {
    L.Bindings[Subst] =
        castTo(L, Subst->getType(),
               {llvm::toString(Subst->EvaluateKnownConstInt(L.AST), 10)});
  }
  for (const Stmt *Part : partsOf(S))
    bindPacks(L, Part, Element);
}

void separateElement(Lowering &L, const Expr *E) {
  bindPacks(L, E, E->getSourceRange());
}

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
  SaveAndRestore Names(L.Naming.Current);
  Prelude Trial;
  SaveAndRestore Use(L.Before, &Trial);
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
        ((Place && llvm::any_of(Run, containsMessage)) ||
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

/// The `...` of the fold that gave this operator, if one did.
static std::optional<TokenIndex> ellipsisOf(Lowering &L, const Expr *E) {
  if (!L.isCxx() || !isa<BinaryOperator, CXXOperatorCallExpr>(E))
    return std::nullopt;
  std::optional<TokenIndex> At = L.Tokens.indexOf(
      isa<BinaryOperator>(E) ? cast<BinaryOperator>(E)->getOperatorLoc()
                             : cast<CXXOperatorCallExpr>(E)->getOperatorLoc());
  return At && L.Tokens.is(*At, tok::ellipsis) ? At : std::nullopt;
}

std::optional<TokenRange> rangeOfFold(Lowering &L, const Expr *E) {
  std::optional<TokenIndex> End = ellipsisOf(L, E);
  if (!End)
    return std::nullopt;
  TokenIndex Close = L.Tokens.find(*End, tok::r_paren);
  return TokenRange{L.Tokens.partner(Close), Close + 1};
}

TokenIndex beforeFolds(const TokenStream &Tokens, TokenRange Range) {
  if (Tokens.is(Range.Begin - 2, tok::ellipsis) &&
      Tokens.is(Range.Begin - 3, tok::l_paren))
    return Range.Begin - 3;
  return Tokens.is(Range.Begin - 1, tok::l_paren) &&
                 Tokens.is(Range.End + 1, tok::ellipsis)
             ? Range.Begin - 1
             : Range.Begin;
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
