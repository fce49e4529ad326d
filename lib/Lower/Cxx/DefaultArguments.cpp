#include "Lower/Cxx/DefaultArguments.h"
#include "Lower/Query/OwnCodeVisitor.h"
#include "Lower/Query/Parts.h"
#include "Source/Printer.h"

namespace objcrw {

/// Whether the default argument's text would mean the same at the call.
static bool canWriteOut(Lowering &L, const Expr *Default) {
  return L.Tokens.rangeOf(Default->getSourceRange()) &&
         !anyPart(Default, [&](const Stmt *Part) {
           const auto *Name = dyn_cast<DeclRefExpr>(Part);
           if (!Name)
             return isa<SourceLocExpr, BlockExpr, LambdaExpr, ExplicitCastExpr,
                        UnaryExprOrTypeTraitExpr>(Part);
           std::string Text = L.Naming.of(Name->getDecl());
           return !Name->getDecl()
                       ->getDeclContext()
                       ->getRedeclContext()
                       ->isTranslationUnit() ||
                  L.Naming.global(Text) != Text;
         });
}

Value valueOfLocation(Lowering &L, const SourceLocExpr *E, const Expr *Call) {
  APValue Place = E->EvaluateInContext(L.AST, Call);
  if (Place.isInt())
    return {llvm::toString(Place.getInt(), 10) + "u"};
  return {stringLiteral(
      cast<StringLiteral>(Place.getLValueBase().get<const Expr *>())
          ->getString())};
}

static const CXXDefaultArgExpr *defaultAt(const CallExpr *E, unsigned Index) {
  return cast<CXXDefaultArgExpr>(E->getArg(Index)->IgnoreImplicit());
}

/// The builtin that is the whole of the default argument, if its value has a
/// literal.
static const SourceLocExpr *locationIn(const CXXDefaultArgExpr *Default) {
  const auto *Location =
      dyn_cast<SourceLocExpr>(Default->getExpr()->IgnoreParenImpCasts());
  return Location &&
                 Location->getIdentKind() != SourceLocIdentKind::SourceLocStruct
             ? Location
             : nullptr;
}

void writeOutDefaults(Lowering &L, const CallExpr *E, unsigned First,
                      OperandOrder &Order, Edits &Out) {
  bool IsRenamed = L.Here.Function && !isa<FunctionDecl>(L.Here.Function->Code);
  auto NamesCaller = [&](unsigned Index) {
    const SourceLocExpr *Location = locationIn(defaultAt(E, Index));
    return IsRenamed && Location &&
           Location->getIdentKind() == SourceLocIdentKind::Function;
  };
  unsigned End = E->getNumArgs();
  while (End > First && !Order.isStored(End) && !NamesCaller(End - 1))
    --End;
  Rope Text;
  for (unsigned I = First; I < End; ++I) {
    const CXXDefaultArgExpr *Default = defaultAt(E, I);
    const SourceLocExpr *Location = locationIn(Default);
    if (!Location && !canWriteOut(L, Default->getExpr()))
      return L.error(E->getExprLoc(), "cannot rewrite default arguments whose "
                                      "order matters here; write them out");
    Value V = Location ? valueOfLocation(L, Location, Default)
                       : L.value(Default->getExpr()).raw();
    Text += (I ? ", " : "") + Order.place(I + 1, V).at(Precedence::Assignment);
  }
  if (TokenIndex Close = First < End ? L.token(E->getRParenLoc()) : 0)
    Out.push_back({{Close, Close}, Text});
}

static bool asksForLocation(const Stmt *S) {
  const auto *Default = dyn_cast<CXXDefaultArgExpr>(S);
  return Default && anyPart(Default->getExpr(), [](const Stmt *Part) {
           return isa<SourceLocExpr>(Part) || asksForLocation(Part);
         });
}

bool asksForCallersLine(Lowering &L) {
  struct Finder : OwnCodeVisitor {
    using OwnCodeVisitor::OwnCodeVisitor;
    bool VisitCXXDefaultArgExpr(const CXXDefaultArgExpr *E) override {
      return !asksForLocation(E);
    }
  };
  return L.isCxx() && !Finder(L).TraverseDecl(L.AST.getTranslationUnitDecl());
}

} // namespace objcrw
