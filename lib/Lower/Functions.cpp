// Function definitions: parameters, result and body.

#include "ARC/ARC.h"
#include "C/C.h"
#include "Cxx/Cxx.h"
#include "Declarations.h"
#include "Expressions.h"
#include "Statements.h"
#include "clang/AST/StmtCXX.h"

namespace objcrw {

/// Whether a statement in `S` satisfies `Is`, looking inside those that
/// satisfy `Enter`.
static bool contains(const Stmt *S, llvm::function_ref<bool(const Stmt *)> Is,
                     llvm::function_ref<bool(const Stmt *)> Enter) {
  return S && llvm::any_of(partsOf(S), [&](const Stmt *Child) {
           return Is(Child) || (Enter(Child) && contains(Child, Is, Enter));
         });
}

static bool hasOwnBreak(const Stmt *S) {
  return contains(S, llvm::IsaPred<BreakStmt>, [](const Stmt *Child) {
    return !isa<ForStmt, WhileStmt, DoStmt, SwitchStmt, CXXForRangeStmt,
                ObjCForCollectionStmt>(Child);
  });
}

static bool isEndless(Lowering &L, const Stmt *Loop, const Expr *Condition) {
  bool Holds = true;
  return (!Condition ||
          (!Condition->isValueDependent() &&
           Condition->EvaluateAsBooleanCondition(Holds, L.AST))) &&
         Holds && !hasOwnBreak(Loop);
}

bool canFallThrough(Lowering &L, const Stmt *S) {
  if (isa<ReturnStmt, GotoStmt, IndirectGotoStmt, ObjCAtThrowStmt, BreakStmt,
          ContinueStmt>(S))
    return false;
  if (const auto *E = dyn_cast<Expr>(S)) {
    const auto *Call = dyn_cast<CallExpr>(E->IgnoreParenCasts());
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    return !isa<CXXThrowExpr>(E->IgnoreParenCasts()) &&
           !(Callee && Callee->isNoReturn());
  }
  if (const auto *Compound = dyn_cast<CompoundStmt>(S)) {
    for (const Stmt *Last : llvm::reverse(Compound->body()))
      if (!isa<NullStmt>(Last))
        return canFallThrough(L, Last);
    return true;
  }
  if (const auto *If = dyn_cast<IfStmt>(S))
    return !If->getElse() || canFallThrough(L, If->getThen()) ||
           canFallThrough(L, If->getElse());
  if (const auto *For = dyn_cast<ForStmt>(S))
    return !isEndless(L, S, For->getCond());
  if (const auto *While = dyn_cast<WhileStmt>(S))
    return !isEndless(L, S, While->getCond());
  if (const auto *Do = dyn_cast<DoStmt>(S))
    return !isEndless(L, S, Do->getCond());
  if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    const SwitchCase *Default = Switch->getSwitchCaseList();
    while (Default && !isa<DefaultStmt>(Default))
      Default = Default->getNextSwitchCase();
    return !Default || hasOwnBreak(S) || canFallThrough(L, Switch->getBody());
  }
  if (const auto *Try = dyn_cast<ObjCAtTryStmt>(S)) {
    const ObjCAtFinallyStmt *Finally = Try->getFinallyStmt();
    return (!Finally || canFallThrough(L, Finally->getFinallyBody())) &&
           (canFallThrough(L, Try->getTryBody()) ||
            llvm::any_of(Try->catch_stmts(), [&](const ObjCAtCatchStmt *Catch) {
              return canFallThrough(L, Catch->getCatchBody());
            }));
  }
  if (isa<CXXTryStmt>(S))
    return llvm::any_of(S->children(), [&](const Stmt *Part) {
      return canFallThrough(L, Part);
    });
  const Stmt *Last = nullptr;
  if (isa<SwitchCase, LabelStmt, AttributedStmt, ObjCAutoreleasePoolStmt,
          ObjCAtSynchronizedStmt, CXXCatchStmt>(S))
    for (const Stmt *Child : S->children())
      Last = Child;
  return !Last || canFallThrough(L, Last);
}

FunctionScope::FunctionScope(Lowering &L, const Decl *Code, QualType Result,
                             const Stmt *Body)
    : L(L), Function(L.Function, &State), Unevaluated(L.Unevaluated, false),
      InConstant(L.InConstant, false) {
  State.Code = Code;
  State.Result = Result;
  State.Body = Body;
  State.HasJumps = anyPart(Body, llvm::IsaPred<LabelStmt, SwitchStmt>);
}

/// C lets control reach the end of a function whose result nobody uses. In C++
/// that is undefined, and compilers leave the way out of the function out.
static bool needsFinalReturn(Lowering &L) {
  const FunctionState &State = *L.Function;
  const auto *Function = dyn_cast<FunctionDecl>(State.Code);
  if (Function && (L.isCxx() || Function->isMain() || Function->isNoReturn()))
    return false;
  return !State.Result->isVoidType() && State.Result.isPODType(L.AST) &&
         canFallThrough(L, State.Body);
}

Rope FunctionScope::lowerBody(ArrayRef<const ParmVarDecl *> Parameters,
                              Rope First, Rope Then) {
  Prelude Own;
  SaveAndRestore Use(L.Before, &Own);
  const auto *Body = dyn_cast<CompoundStmt>(State.Body);
  if (const auto *Try = dyn_cast<CXXTryStmt>(State.Body))
    Body = Try->getTryBlock();
  if (const auto *Coroutine = dyn_cast<CoroutineBodyStmt>(State.Body))
    Body = Coroutine->getBody();

  ParameterCopies Copies(L, Parameters);
  Edits Changes;
  lowerStatements(L, Body, Changes);
  TokenRange Range = L.statementRange(Body);
  if (needsFinalReturn(L))
    Changes.push_back({{Range.End - 1, Range.End - 1},
                       L.Src.standsAlone({Range.End - 1, Range.End - 1})
                           ? Rope::indented("\nreturn {};")
                           : " return {};"});
  if (const auto *Try = dyn_cast<CXXTryStmt>(State.Body))
    for (unsigned I = 0; I < Try->getNumHandlers(); ++I)
      if (Rope Handler = L.lowerStatement(Try->getHandler(I)); !Handler.empty())
        Changes.push_back({L.statementRange(Try->getHandler(I)), Handler});

  SmallVector<const VarDecl *> Owned;
  if (const auto *Method = dyn_cast<ObjCMethodDecl>(State.Code))
    Owned.push_back(Method->getSelfDecl());
  llvm::append_range(Owned, Parameters);

  // Which of these lines are needed is known only now.
  First = Rope::join({declareResultGuard(L), First, Copies.lines(),
                      unwrapParameters(L, Parameters), ownParameters(L, Owned),
                      Then},
                     "\n");
  TokenRange Inside{Range.Begin + 1, Range.End - 1};
  // A block that was written on one line gets room for its captures.
  if (isa<BlockDecl>(State.Code) && !First.empty() &&
      !L.Src.standsAlone({Inside.Begin, Inside.Begin})) {
    Rope Statements = applyEdits(L, Inside, std::move(Changes));
    return Rope::replacement(
        Range, braced(Rope::join({First, Statements.empty() ? Rope::copy(Inside)
                                                            : Statements},
                                 "\n")));
  }
  Edits All;
  addFirstLines(L, Body, First, All);
  llvm::append_range(All, Changes);
  return applyEdits(L, {Range.Begin, L.statementRange(State.Body).End},
                    std::move(All));
}

void lowerParameter(Lowering &L, const ParmVarDecl *D, Edits &Out) {
  const TypeSourceInfo *Written = D->getTypeSourceInfo();
  if (!Written || D->isImplicit())
    return;
  TypeLoc Type = Written->getTypeLoc();
  bool Owns = isSpecializedOwner(D);
  std::string Wrapped = declareWrapped(L, D);
  if (Owns || !Wrapped.empty() || mustBePrinted(L, Type, /*IsRaw=*/true) ||
      hasCArrayType(D)) {
    TokenRange Range = writtenRange(L, Type);
    if (D->getIdentifier())
      Range.End = std::max(Range.End, L.token(D->getLocation()) + 1);
    Out.push_back({Range, !Wrapped.empty() ? Wrapped
                          : Owns ? L.Spell.declare(D->getType(), L.Naming.of(D))
                                 : L.Spell.raw(D->getType(), L.Naming.of(D))});
  } else {
    collectEdits(L, Type, Out);
  }
  if (D->hasDefaultArg() && !D->hasInheritedDefaultArg() &&
      !D->hasUninstantiatedDefaultArg()) {
    SaveAndRestore<FunctionState *> Outside(L.Function, nullptr);
    if (Value V = L.lowerDetached(D->getInit(), /*CanCapture=*/false);
        !V.Text.empty())
      Out.push_back({L.range(D->getInit()), V.at(Precedence::Assignment)});
  }
}

/// Replaces a result type, which may surround the name and the parameters.
static void printResultType(Lowering &L, const FunctionDecl *D,
                            TokenRange Range, FunctionTypeLoc Type,
                            Edits &Out) {
  QualType T = L.Spell.withoutOwnership(D->getReturnType());
  std::string Result = L.Spell.simple(
      returnsSpecializedOwner(D) ? L.Spell.asTemplateArgument(T) : T);
  TokenIndex Close = L.token(Type.getRParenLoc());
  if (const auto *Prototype = D->getType()->getAs<FunctionProtoType>();
      Prototype && Prototype->hasTrailingReturn()) {
    Out.push_back({writtenRange(L, Type.getReturnLoc()), Result});
    return;
  }
  if (isa<CXXConversionDecl>(D)) {
    Out.push_back(
        {{L.token(D->getLocation()) + 1, L.token(Type.getLParenLoc())},
         Result});
    return;
  }
  TokenIndex Name = nameRange(L, D).Begin;
  TokenIndex Begin = afterTemplateHeads(L, D, Range.Begin);
  Out.push_back({{Begin, Name},
                 specifiersIn(L, {Begin, Name}) + Result +
                     (Result.back() == '*' ? "" : " ")});
  TokenRange Rest{Close + 1,
                  writtenRange(L, D->getTypeSourceInfo()->getTypeLoc()).End};
  Rest.Begin = L.Tokens.find(Rest.Begin, tok::r_paren);
  if (!Rest.empty())
    Out.push_back({Rest, {}});
}

void lowerPrototype(Lowering &L, const FunctionDecl *D, TokenRange Range,
                    Edits &Out) {
  FunctionTypeLoc Type = D->getFunctionTypeLoc();
  if (!Type) {
    if (D->getTypeSourceInfo())
      collectEdits(L, D->getTypeSourceInfo()->getTypeLoc(), Out);
    return;
  }
  TypeLoc Result = Type.getReturnLoc();
  if (const auto *Conversion = dyn_cast<CXXConversionDecl>(D))
    Result = Conversion->getNameInfo().getNamedTypeInfo()->getTypeLoc();
  // In C an earlier declaration, such as Clang's own of `objc_getClass`,
  // decides between `id` and `Class`.
  bool IsMerged =
      !L.isCxx() && !L.Spell.areSame(Result.getType().getUnqualifiedType(),
                                     D->getReturnType().getUnqualifiedType());
  if (IsMerged || hasImplicitInt(L, D) || returnsSpecializedOwner(D) ||
      (!Result.getType()->getContainedAutoType() &&
       mustBePrinted(L, Result, /*IsRaw=*/true)))
    printResultType(L, D, Range, Type, Out);
  else
    collectEdits(L, Result, Out);
  if (!lowerOldStyleParameters(L, D, Out))
    for (const ParmVarDecl *Parameter : D->parameters())
      lowerParameter(L, Parameter, Out);
  lowerCxxPrototypeParts(L, D, Out);
}

/// A result is handed over by the return address, so there has to be one.
static void keepOutOfLine(Lowering &L, const FunctionDecl *D, Edits &Out) {
  if (D->hasAttr<AlwaysInlineAttr>() || D->hasAttr<NoInlineAttr>() ||
      D->isConstexpr())
    return;
  TokenIndex Name = nameRange(L, D).Begin;
  Out.push_back({{Name, Name}, " OBJC_NOINLINE "});
}

Rope lowerFunctionBody(Lowering &L, const FunctionDecl *D, Edits &Out) {
  FunctionScope Scope(L, D, D->getReturnType(), D->getBody());
  SaveAndRestore<const Decl *> Context(L.Spell.Context, D);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(D))
    lowerMemberInitializers(L, Constructor, Out);
  Rope Body = Scope.lowerBody(D->parameters());
  if (Scope.State.HandsOffResult && !D->isTemplated() &&
      !D->isTemplateInstantiation())
    keepOutOfLine(L, D, Out);
  return Body;
}

TokenRange bodyRange(Lowering &L, const FunctionDecl *D) {
  TokenRange Range = L.statementRange(D->getBody());
  if (const auto *Try = dyn_cast<CXXTryStmt>(D->getBody()))
    Range.Begin = L.token(Try->getTryBlock()->getLBracLoc());
  return Range;
}

void lowerFunction(Lowering &L, const FunctionDecl *D, TokenRange Range,
                   Edits &Out) {
  respellName(L, D, D->getLocation());
  lowerPrototype(L, D, Range, Out);
  if (!D->doesThisDeclarationHaveABody() || D->isDefaulted() || !D->getBody())
    return;
  if (isSupersededDefinition(D))
    return Out.push_back({bodyRange(L, D), ";"});
  SaveAndRestore Stem(L.BlockStem, D->getIdentifier() && !L.Function
                                       ? D->getName().str()
                                       : L.BlockStem);
  if (D->isTemplated() && handsOffInSomeInstantiation(L, D))
    keepOutOfLine(L, D, Out);
  Rope Body = D->isTemplated() ? lowerTemplateBody(L, D, Out)
                               : lowerFunctionBody(L, D, Out);
  if (!Body.empty())
    Out.push_back({bodyRange(L, D), Body});
}

} // namespace objcrw
