#include "Lowering.h"
#include "ARC/ARC.h"
#include "C/C.h"
#include "Cxx/Cxx.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/StmtCXX.h"

namespace objcrw {

Lowering::Lowering(ASTContext &AST, const Source &Src,
                   const RewriteOptions &Options)
    : AST(AST), Src(Src), Tokens(Src.tokens()), Options(Options),
      Naming(AST, Src), Spell(AST, Src, Naming, Respelled) {}

bool Lowering::isBuiltinHeader(SourceLocation Loc) const {
  const SourceManager &SM = Src.manager();
  return Options.isBuiltin(SM.getFilename(SM.getExpansionLoc(Loc)));
}

void Lowering::error(SourceLocation Loc, const Twine &Message) {
  DiagnosticsEngine &Diags = AST.getDiagnostics();
  Diags.Report(Loc, Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
      << Message.str();
}

TokenIndex Lowering::token(SourceLocation Loc) { return range(Loc).Begin; }

TokenRange Lowering::range(SourceRange Range) {
  if (std::optional<TokenRange> Found = Tokens.rangeOf(Range))
    return *Found;
  error(Range.getBegin(), "cannot rewrite this: its text is not in the file, "
                          "or is in a system header that stays an #include");
  return {0, 1};
}

const Expr *convertedOperand(const Expr *E) {
  E = E->IgnoreImplicit();
  if (const auto *Block = dyn_cast<BlockExpr>(E))
    return Block->getBlockDecl()->isConversionFromLambda()
               ? Block->getBlockDecl()->captures().front().getCopyExpr()
               : nullptr;
  const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
  const auto *Member = Call ? dyn_cast<MemberExpr>(Call->getCallee()) : nullptr;
  return Member && Member->getMemberLoc().isInvalid() ? Member->getBase()
                                                      : nullptr;
}

TokenRange Lowering::range(const Expr *E) {
  if (const Expr *Operand = convertedOperand(E))
    return range(Operand);
  // Clang ends whatever ends in such a conversion too early.
  E = E->IgnoreImplicit();
  if (std::optional<TokenRange> Fold = rangeOfFold(*this, E))
    return *Fold;
  if (const auto *Cast = dyn_cast<CStyleCastExpr>(E))
    return {token(Cast->getLParenLoc()), range(Cast->getSubExpr()).End};
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return rangeOfChain(E, Choice->getCond(), Choice->getFalseExpr());
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return rangeOfChain(E, Binary->getLHS(), Binary->getRHS());
  return range(E->getSourceRange());
}

/// Clang walks down a whole chain of operators to find where it ends.
TokenRange Lowering::rangeOfChain(const Expr *E, const Expr *First,
                                  const Expr *Last) {
  if (auto Known = Ranges.find(E); Known != Ranges.end())
    return Known->second;
  TokenRange Range{range(First).Begin, range(Last).End};
  return Ranges[E] = Range;
}

/// The statement that ends `S`, if `S` ends in one.
static const Stmt *lastSubstatement(const Stmt *S) {
  if (const auto *If = dyn_cast<IfStmt>(S))
    return If->getElse() ? If->getElse() : If->getThen();
  if (const auto *Loop = dyn_cast<CXXForRangeStmt>(S))
    return Loop->getBody();
  if (const auto *Case = dyn_cast<SwitchCase>(S))
    return Case->getSubStmt();
  const Stmt *Last = nullptr;
  if (isa<ForStmt, WhileStmt, SwitchStmt, LabelStmt, AttributedStmt,
          ObjCForCollectionStmt>(S))
    for (const Stmt *Child : S->children())
      Last = Child;
  return Last;
}

TokenRange Lowering::statementRange(const Stmt *S) {
  if (const Stmt *Last = lastSubstatement(S)) {
    if (auto Known = Ranges.find(S); Known != Ranges.end())
      return Known->second;
    TokenRange Range{token(S->getBeginLoc()), statementRange(Last).End};
    return Ranges[S] = Range;
  }
  const auto *E = dyn_cast<Expr>(S);
  TokenRange Range = E ? range(E) : range(S->getSourceRange());
  if (E && isCxx() && Range.Begin > 2)
    Range.Begin = beforeFolds(Tokens, Range);
  if (isa<Expr, ReturnStmt, BreakStmt, ContinueStmt, GotoStmt, IndirectGotoStmt,
          DoStmt, AsmStmt, ObjCAtThrowStmt, CoreturnStmt>(S)) {
    TokenIndex Semicolon =
        Tokens.find(isa<DoStmt>(S) ? Range.End : Range.Begin, tok::semi);
    if (Tokens.is(Semicolon, tok::semi))
      Range.End = Semicolon + 1;
  }
  // A declaration's own range can leave out what comes before its type.
  if (isa<DeclStmt>(S))
    while (Tokens.is(Range.Begin - 1, tok::kw___extension__))
      --Range.Begin;
  return Range;
}

void Lowering::discard(const Expr *E) {
  if (!E || !Discarded.insert(E).second)
    return;
  if (const auto *Full = dyn_cast<FullExpr>(E))
    discard(Full->getSubExpr());
  else if (const auto *Parens = dyn_cast<ParenExpr>(E))
    discard(Parens->getSubExpr());
  else if (const auto *Comma = dyn_cast<BinaryOperator>(E);
           Comma && Comma->isCommaOp())
    discard(Comma->getRHS());
}

void Lowering::hoist(Rope Lines) { Before->Lines += std::move(Lines) + "\n"; }

std::string Lowering::hoistedName(StringRef Stem) {
  return Before->AtFileScope ? Naming.fresh(Stem) : Naming.local(Stem);
}

std::string Lowering::hoistVariable(const std::string &Type, StringRef Stem) {
  std::string Name = hoistedName(Stem);
  hoist((Before->AtFileScope ? "static " : "") + Type + " " + Name + ";");
  return Name;
}

std::string Lowering::hoistVariable(QualType T, StringRef Stem) {
  std::string Name = hoistedName(Stem);
  hoist((Before->AtFileScope ? "static " : "") +
        Spell.raw(T.getUnqualifiedType(), Name) + ";");
  return Name;
}

Value Lowering::lowerDetached(const Expr *E, bool CanCapture) {
  Prelude Own;
  Own.Detached = E;
  SaveAndRestore Use(Before, &Own);
  Value V = lower(E);
  if (Own.Lines.empty())
    return V;
  QualType T = E->isLValue() ? AST.getLValueReferenceType(E->getType())
                             : Spell.asTemplateArgument(E->getType());
  return {Rope(CanCapture ? "[&]" : "[]") + "() -> " + Spell.declare(T) + " {" +
              Rope::indented("\n" + Own.Lines + "return " + V.Text + ";") +
              "\n}()",
          Precedence::Postfix,
          Types::isOwner(T) ? Holding::Temporary : Holding::Raw};
}

void Lowering::offer(const char *Group, const std::string &Name,
                     std::string Text) {
  Offers.try_emplace(Name, Offer{Group, std::move(Text)});
}

namespace {

/// Finds the names that a declaration declares, and the locals that escape.
class DeclarationScanner : public ConstDynamicRecursiveASTVisitor {
public:
  explicit DeclarationScanner(Lowering &L) : L(L) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool VisitNamedDecl(const NamedDecl *D) override {
    const DeclContext *Parent = D->getDeclContext()->getRedeclContext();
    if (!D->getIdentifier() || isa<LabelDecl>(D) ||
        (Parent->isTranslationUnit() && !isa<ParmVarDecl>(D)) ||
        !Counted.insert(D->getLocation()).second)
      return true;
    ++L.Naming.Current.Declared[L.Naming.of(D)];
    if (L.isCxx() && (Parent->isRecord() || Parent->isNamespace()))
      L.Naming.Members.insert(D->getName());
    return true;
  }

  bool VisitStmt(const Stmt *S) override {
    if (L.isARC())
      noteRetainedOperands(L, S);
    return true;
  }

  bool VisitImplicitCastExpr(const ImplicitCastExpr *E) override {
    if (E->getCastKind() == CK_LValueToRValue)
      notePlainUse(E->getSubExpr());
    return true;
  }

  bool VisitBinaryOperator(const BinaryOperator *E) override {
    if (E->isAssignmentOp())
      notePlainUse(E->getLHS());
    return true;
  }

  bool VisitUnaryOperator(const UnaryOperator *E) override {
    if (E->isIncrementDecrementOp())
      notePlainUse(E->getSubExpr());
    return true;
  }

  bool VisitLambdaExpr(const LambdaExpr *E) override {
    for (const LambdaCapture &Capture : E->captures())
      if (Capture.getCaptureKind() == LCK_ByRef)
        L.Escaped.insert(dyn_cast<VarDecl>(Capture.getCapturedVar()));
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    if (!PlainUses.contains(E) && E->isNonOdrUse() != NOUR_Unevaluated)
      L.Escaped.insert(dyn_cast<VarDecl>(E->getDecl()));
    return true;
  }

private:
  void notePlainUse(const Expr *E) {
    E = E->IgnoreParens();
    if (const auto *Member = dyn_cast<MemberExpr>(E);
        Member && !Member->isArrow())
      return notePlainUse(Member->getBase());
    PlainUses.insert(E);
  }

  Lowering &L;
  llvm::DenseSet<const Expr *> PlainUses;
  /// A template's instantiations repeat its declarations.
  llvm::DenseSet<SourceLocation> Counted;
};

} // namespace

void enterDeclaration(Lowering &L, TokenRange Range,
                      ArrayRef<const Decl *> Decls) {
  L.Naming.Current = Names::Scope();
  L.Escaped.clear();
  L.LocalNumbers.clear();
  L.KnownEffects.clear();
  for (TokenIndex I = Range.Begin; I < Range.End; ++I)
    if (L.Tokens.is(I, tok::identifier))
      L.Naming.Current.Taken.insert(L.Tokens.word(I));
  DeclarationScanner Scanner(L);
  for (const Decl *D : Decls)
    Scanner.TraverseDecl(D);
  respellTokens(L, Range);
  surveyC(L, Range, Decls);
}

} // namespace objcrw
