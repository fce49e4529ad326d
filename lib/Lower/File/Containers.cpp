#include "Lower/File/Containers.h"
#include "Lower/Cxx/Detection.h"
#include "Lower/ObjC/Accessors.h"
#include "Lower/ObjC/Ivars.h"
#include "Lower/ObjC/Layout.h"
#include "Lower/ObjC/Methods.h"
#include "Lower/Query/Metadata.h"
#include "Lower/Query/Written.h"
#include "Lower/Spell/LinkNames.h"
#include "Lower/Symbols/Symbols.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw {

TokenRange containerRange(Lowering &L, const ObjCContainerDecl *D) {
  TokenIndex Begin = L.token(D->getAtStartLoc());
  // An `@implementation` with no `@interface` implies one.
  if (const auto *Class = dyn_cast<ObjCInterfaceDecl>(D);
      Class && L.Tokens.word(Begin + 1) == "implementation")
    return {Begin, Begin};
  if (isa<ObjCCategoryDecl>(D) && D->isImplicit())
    return {Begin, Begin};
  std::optional<TokenIndex> End =
      L.Tokens.indexOf(D->getAtEndRange().getBegin());
  return {extendLeft(L.Tokens, Begin, 0),
          End && L.Tokens.word(*End + 1) == "end" ? *End + 2
                                                  : End.value_or(Begin) + 1};
}

Piece outlineForwardDeclarations(Lowering &L, ArrayRef<const Decl *> Decls,
                                 TokenRange Range) {
  Range.Begin = extendLeft(L.Tokens, Range.Begin, 0);
  Piece P{Range, {}, {}, {}, isOnDemand(L, Range.Begin)};
  SmallVector<Rope> Lines;
  for (const Decl *D : Decls) {
    if (const auto *Alias = dyn_cast<ObjCCompatibleAliasDecl>(D)) {
      Lines.push_back("using " + L.Naming.of(Alias) + " = " +
                      L.Naming.of(Alias->getClassInterface()) + ";");
      addNames(L, D, P);
    } else if (isa<ObjCInterfaceDecl>(D) && !P.OnDemand) {
      Lines.push_back(classHead(L, cast<ObjCInterfaceDecl>(D)) + ";");
      addNames(L, D, P);
    }
  }
  P.Lower = [&L, Range, Text = Rope::join(Lines, " ")] {
    return quoted(L, Range, Text);
  };
  return P;
}

/// Lines that the source does not have, before token `At`.
static Piece added(TokenIndex At, std::function<Rope()> Lower) {
  return {{At, At}, {}, std::move(Lower)};
}

/// `Person__run`, from which Clang's rewriter names a method's blocks.
static std::string blockStem(const ObjCMethodDecl *Method) {
  std::string Stem = Method->getClassInterface()->getNameAsString() + "__" +
                     Method->getSelector().getAsString();
  llvm::replace(Stem, ':', '_');
  return Stem;
}

static Piece outlineMethod(Lowering &L, const ObjCMethodDecl *Method) {
  TokenRange Range{L.token(Method->getBeginLoc()),
                   L.statementRange(Method->getBody()).End};
  return {Range, {Method}, [&L, Method, Range] {
            auto Stem = L.with(&Position::BlockStem, blockStem(Method));
            return Rope::replacement(Range, lowerMethod(L, Method));
          }};
}

/// Clang reads the bodies in an `@implementation` at its `@end`, so they can
/// use what is declared after them. Those that do move there.
static void deferForwardUsers(Lowering &L, std::vector<Piece> &Members,
                              TokenIndex End) {
  llvm::StringSet<> Later;
  for (Piece &P : llvm::reverse(Members)) {
    const Decl *D = P.Decls.empty() ? nullptr : P.Decls.front();
    const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
    for (TokenIndex I = P.Range.Begin; D && D->hasBody() && I < P.Range.End;
         ++I)
      if (Later.contains(L.Tokens.word(I)) &&
          (!Function || Function->doesThisDeclarationHaveABody()))
        P.MovesTo = End;
    if (P.MovesTo && Function)
      P.StandIn = [&L, Function] {
        return Rope(Function->isStatic() ? "static " : "") +
               L.Spell.declare(Function->getType(), L.Naming.of(Function)) +
               linkNameLabel(L, Function) + ";";
      };
    if (!D || !Function || Function->isFirstDecl())
      Later.insert_range(P.Names);
    if (const auto *Named = dyn_cast_or_null<NamedDecl>(D);
        Named && Named->getIdentifier() && D->isFirstDecl())
      Later.insert(Named->getName());
  }
}

static void outlineImplementation(Lowering &L, const ObjCImplDecl *D,
                                  std::vector<Piece> &Members, Outline &Out) {
  Out.Implementations.push_back(D);
  for (const ObjCMethodDecl *Method : D->methods())
    if (Method->getBody() && !Method->isImplicit())
      Members.push_back(outlineMethod(L, Method));
  std::ranges::sort(Members, {}, [](const Piece &P) { return P.Range.Begin; });

  TokenIndex End = containerRange(L, D).End;
  deferForwardUsers(L, Members, End);
  for (const ObjCPropertyImplDecl *Property : D->property_impls())
    Out.Pieces.push_back(added(
        End, [&L, Property] { return synthesizeAccessors(L, Property); }));
  if (const auto *Class = dyn_cast<ObjCImplementationDecl>(D))
    Out.Pieces.push_back(
        added(End, [&L, Class] { return synthesizeStructors(L, Class); }));
}

/// The end of the last of `Members` that declares a type which the method's
/// head names, or else `Earliest`.
static TokenIndex afterTypesOf(Lowering &L, const ObjCMethodDecl *Method,
                               ArrayRef<Piece> Members, TokenIndex Earliest) {
  if (!Method->getBody())
    return Earliest;
  TokenIndex Begin = L.token(Method->getBeginLoc());
  auto Head = llvm::seq(Begin, L.token(Method->getBody()->getBeginLoc()));
  for (const Piece &P : Members)
    if (P.Range.End <= Begin &&
        llvm::any_of(P.Decls, llvm::IsaPred<TypeDecl>) &&
        llvm::any_of(Head, [&](TokenIndex I) {
          return llvm::is_contained(P.Names, L.Tokens.word(I));
        }))
      Earliest = P.Range.End;
  return Earliest;
}

/// Direct methods are called by name, so they need prototypes.
static void outlineDirectMethods(Lowering &L, const ObjCContainerDecl *D,
                                 ArrayRef<Piece> Members, TokenIndex At,
                                 Outline &Out) {
  for (const ObjCMethodDecl *Method : D->methods()) {
    const ObjCMethodDecl *First = Method->getCanonicalDecl();
    if (!Method->isDirectMethod() ||
        (isa<ObjCImplDecl>(D) && First != Method && First->isDirectMethod()))
      continue;
    Piece P = added(afterTypesOf(L, Method, Members, At),
                    [&L, Method] { return declareDirectMethod(L, Method); });
    P.Names = {methodFunction(L, Method)};
    P.OnDemand = !isa<ObjCImplDecl>(D);
    Out.Pieces.push_back(std::move(P));
  }
}

void outlineContainer(Lowering &L, const ObjCContainerDecl *D,
                      std::vector<Piece> Inside, Outline &Out) {
  TokenRange Whole = containerRange(L, D);
  const auto *Implementation = dyn_cast<ObjCImplDecl>(D);
  if (Implementation)
    outlineImplementation(L, Implementation, Inside, Out);

  TokenIndex HeadEnd = Inside.empty() ? Whole.End : Inside.front().Range.Begin;
  if (const auto *Class = dyn_cast<ObjCInterfaceDecl>(D)) {
    Piece P = added(HeadEnd, [&L, Class] { return classStruct(L, Class); });
    P.OnDemand = isOnDemand(L, Whole.Begin);
    addNames(L, Class, P);
    Out.Pieces.push_back(std::move(P));
  }
  outlineDirectMethods(L, D, Inside, Implementation ? HeadEnd : Whole.End, Out);

  for (auto &[Name, Declare] : overloadsForDetection(L, D))
    Out.Pieces.push_back({{Whole.End, Whole.End},
                          {},
                          std::move(Declare),
                          {Name},
                          /*OnDemand=*/true});

  TokenIndex Next = Whole.Begin;
  auto QuoteUpTo = [&](TokenIndex End) {
    TokenRange Range{Next, End};
    // A semicolon may follow a method's body.
    while (!Range.empty() && L.Tokens.is(Range.Begin, tok::semi))
      ++Range.Begin;
    if (!Range.empty() && !isOnDemand(L, Range.Begin))
      Out.Pieces.push_back(
          {Range, {}, [&L, Range] { return quoted(L, Range); }});
  };
  for (Piece &P : Inside) {
    QuoteUpTo(P.Range.Begin);
    Next = P.Range.End;
    Out.Pieces.push_back(std::move(P));
  }
  QuoteUpTo(Whole.End);
}

/// A place by which the ivar's type is complete.
static SourceLocation completionOf(const ObjCIvarDecl *Ivar) {
  const ObjCImplementationDecl *Class =
      Ivar->getContainingInterface()->getImplementation();
  return Ivar->getSynthesize() && Class && Ivar->getType()->getAsTagDecl()
             ? Class->getLocation()
             : Ivar->getLocation();
}

void outlineLayouts(Lowering &L, ArrayRef<const ObjCContainerDecl *> Containers,
                    Outline &Out) {
  SmallVector<TokenIndex> Ends;
  SmallVector<const ObjCInterfaceDecl *> Classes;
  for (const ObjCContainerDecl *D : Containers) {
    Ends.push_back(containerRange(L, D).End);
    if (const auto *Class = dyn_cast<ObjCInterfaceDecl>(D))
      Classes.push_back(Class);
  }
  auto Shared = findSharedPadding(Classes);

  llvm::DenseMap<const ObjCInterfaceDecl *, TokenIndex> Places;
  for (const ObjCInterfaceDecl *Class : Classes) {
    TokenIndex At = std::max(containerRange(L, Class).End,
                             Places.lookup(Class->getSuperClass()));
    for (const ObjCIvarDecl *Ivar : ivarsOf(Class))
      if (std::optional<TokenIndex> I = L.Tokens.indexOf(completionOf(Ivar)))
        if (const auto *After = llvm::upper_bound(Ends, *I);
            After != Ends.end())
          At = std::max(At, *After);
    Places[Class] = At;

    Piece P = added(At, [&L, Class, Padding = Shared.lookup(Class)] {
      return layoutStruct(L, Class, Padding);
    });
    P.Names = {layoutName(L, Class)};
    P.OnDemand = isOnDemand(L, L.token(Class->getLocation()));
    Out.Pieces.push_back(std::move(P));
  }
}

} // namespace objcrw
