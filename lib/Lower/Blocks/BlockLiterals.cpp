#include "Lower/Blocks/BlockLiterals.h"
#include "Lower/ARC/RawVariables.h"
#include "Lower/Blocks/CapturedVariables.h"
#include "Lower/Blocks/Captures.h"
#include "Lower/Context/FunctionScope.h"
#include "Lower/Query/Encodings.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/ResultPlace.h"
#include "Source/Printer.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw {

/// Whether token I is the name in `T... name`.
static bool namesPack(const Lowering &L, TokenIndex I) {
  return L.Tokens.is(I - 1, tok::ellipsis) && L.Tokens.is(I, tok::identifier);
}

namespace {

/// Stops at a use of the static variable whose initialiser holds the block.
class RecursionFinder : public ConstDynamicRecursiveASTVisitor {
public:
  RecursionFinder(Lowering &L, const BlockExpr *E) : L(L), E(E) {}

  bool VisitDeclRefExpr(const DeclRefExpr *Use) override {
    const auto *Variable = dyn_cast<VarDecl>(Use->getDecl());
    if (!Variable || !Variable->hasGlobalStorage() || !Variable->getInit() ||
        Variable->getDeclContext()->isRecord() ||
        (L.Here.Function &&
         cast<Decl>(Variable->getDeclContext()) != L.Here.Function->Code))
      return true;
    std::optional<TokenRange> Whole =
        L.Tokens.rangeOf(Variable->getSourceRange());
    return !Whole || !Whole->contains(L.range(E));
  }

private:
  Lowering &L;
  const BlockExpr *E;
};

class LiteralLowerer {
public:
  LiteralLowerer(Lowering &L, const BlockExpr *E)
      : L(L), E(E), Block(E->getBlockDecl()), Held(findCaptures(L, Block)),
        Number(L.declaration().Blocks.Literals++) {}

  Value run() {
    for (const VarDecl *D : Held.Constants)
      L.hoist("(void)" + L.Naming.of(D) + "; // the block has its own");
    return Held.Fields.empty() ? makeGlobal() : makeOnStack();
  }

private:
  std::string name(StringRef Part) const {
    return L.hoistedName(
        ("__" + L.Here.BlockStem + "_block_" + Part + Twine(Number)).str());
  }
  /// A name that hides nothing from the block's body.
  std::string harmless(std::string Name) const;

  Value makeGlobal();
  Value makeOnStack();
  void hoistStruct(ArrayRef<Rope> Sections);

  bool hasHelpers() const {
    return !Block->doesNotEscape() &&
           llvm::any_of(Held.Fields, [](const Capture &Field) {
             return Field.How != Copying::Bytes;
           });
  }
  std::string descriptorType() const {
    return hasHelpers() ? "objc::BlockDescriptorWithHelpers<" + Impl + ">"
                        : "objc::BlockDescriptor";
  }
  std::string flags() const;
  Rope header(const std::string &Function) const;
  Rope descriptor() const;
  Rope fields();
  Rope constructor();
  Rope helpers() const;

  std::string nameOf(const Capture &Field) const {
    if (std::optional<unsigned> Place = Field.placeInPack())
      return harmless(L.Naming.of(Field.Variable) + std::to_string(*Place));
    return Field.Variable ? L.Naming.of(Field.Variable) : This;
  }
  bool isOfPack(const ParmVarDecl *D) const {
    return D->getIdentifier() && namesPack(L, L.token(D->getLocation()));
  }
  std::string nameOf(const ParmVarDecl *D) const {
    std::string Name = L.Naming.of(D);
    return isOfPack(D)
               ? harmless(Name + std::to_string(D->getFunctionScopeIndex()))
               : Name;
  }
  /// The order of the constructor's parameters: packs are last, and whole.
  SmallVector<Capture> inCallOrder() const {
    SmallVector<Capture> Ordered = Held.Fields;
    std::ranges::stable_sort(Ordered, {}, &Capture::placeInPack);
    return Ordered;
  }
  Rope bindPacks(Rope Body) const;
  void aliasHardTypes();
  /// A declaration with the field's type, or a constant reference to that.
  std::string declare(const Capture &Field, bool AsReference = false);
  Rope capturedValue(const Capture &Field);

  Rope bindings();
  Rope lowerBody();
  std::string prototype(const std::string &Name);
  Rope function(const Rope &Body) {
    return attributes() + "static " + prototype(Func) + " " + Body;
  }
  std::string attributes() const {
    return HandsOffResult ? "OBJC_NOINLINE " : "";
  }

  Lowering &L;
  const BlockExpr *E;
  const BlockDecl *Block;
  Captures Held;
  unsigned Number;
  llvm::DenseMap<const VarDecl *, std::string> Aliases;
  bool HandsOffResult = false;

  std::string Impl = name("impl_"), Func = name("func_"), Desc = name("desc_"),
              Copy = name("copy_"), Dispose = name("dispose_"),
              Object = name("");
  std::string HeaderField = harmless("impl"), DescField = harmless("Desc"),
              Self = harmless("__cself"), This = harmless("__this");
};

} // namespace

std::string LiteralLowerer::harmless(std::string Name) const {
  auto IsAtFileScope = [&] {
    auto Known = L.AST.Idents.find(Name);
    return Known != L.AST.Idents.end() &&
           !L.AST.getTranslationUnitDecl()->lookup(Known->second).empty();
  };
  while (L.Naming.isTaken(Name) || IsAtFileScope())
    Name += '_';
  return Name;
}

std::string LiteralLowerer::flags() const {
  bool IsGlobal = Held.Fields.empty();
  SmallVector<StringRef> Flags;
  if (!IsGlobal && Block->doesNotEscape())
    Flags.push_back("IS_NOESCAPE");
  if (hasHelpers())
    Flags.push_back("HAS_COPY_DISPOSE");
  if (L.isCxx() && llvm::any_of(Held.Fields, [](const Capture &Field) {
        return Field.How == Copying::Constructor && Field.Type->isRecordType();
      }))
    Flags.push_back("HAS_CTOR");
  if (IsGlobal || Block->doesNotEscape())
    Flags.push_back("IS_GLOBAL");
  if (placeOfResult(L.AST, E->getFunctionType()->getReturnType()) ==
      ResultPlace::HiddenArgument)
    Flags.push_back("USE_STRET");
  Flags.push_back("HAS_SIGNATURE");
  if (!IsGlobal && L.AST.getLangOpts().ObjC)
    Flags.push_back("HAS_EXTENDED_LAYOUT");
  return "objc::BLOCK_" + llvm::join(Flags, " | objc::BLOCK_");
}

/// A block that does not escape passes for a global one, so no copy is made.
Rope LiteralLowerer::header(const std::string &Function) const {
  bool IsGlobal = Held.Fields.empty() || Block->doesNotEscape();
  return "{" +
         L.Naming.global(IsGlobal ? "_NSConcreteGlobalBlock"
                                  : "_NSConcreteStackBlock") +
         ", " + flags() + ", 0, " + Function + "}";
}

Rope LiteralLowerer::descriptor() const {
  int64_t Padding = tailPadding(L, Held.Fields).getQuantity();
  return "static const " + descriptorType() + " " + Desc + " = {" +
         Rope::indented(
             (hasHelpers() ? "\n0, sizeof(" : "0, sizeof(") + Impl +
             (Padding ? ") - " + std::to_string(Padding) + " /* padding */, "
                      : "), ") +
             (hasHelpers() ? Copy + ", " + Dispose + ", " : "") +
             stringLiteral(encodingOf(L.AST, E)) + ", " +
             describeLayout(L, Held.Fields)) +
         "};";
}

/// A type that was deduced, or that a template's arguments decide, may have no
/// name here. Its variable has one.
void LiteralLowerer::aliasHardTypes() {
  for (const Capture &Field : Held.Fields) {
    const VarDecl *D = Field.Variable;
    if (!L.isCxx() || !D || isByRef(D) || Field.placeInPack() ||
        Field.Type->isObjCRetainableType())
      continue;
    const auto *Function =
        dyn_cast_or_null<FunctionDecl>(Block->getNonClosureContext());
    bool IsDeduced = Field.Type->getContainedAutoType() &&
                     !Field.Type.getNonReferenceType()->isBuiltinType();
    if (!IsDeduced && L.Spell.canName(Field.Type) &&
        !(Function && Function->isTemplateInstantiation()))
      continue;
    Aliases[D] = L.hoistedName("__" + nameOf(Field) + "_type");
    L.hoist("using " + Aliases[D] + " = objc::Captured<decltype(" +
            nameOf(Field) + ")>;");
  }
}

std::string LiteralLowerer::declare(const Capture &Field, bool AsReference) {
  std::string Name = nameOf(Field);
  if (Field.Variable && isByRef(Field.Variable))
    return byRefStruct(L, Field.Variable) + " *" + Name;
  if (Field.IsBorrowed && !AsReference)
    return L.Spell.raw(Field.Type, Name);
  bool IsReference = Field.Type->isReferenceType();
  if (std::string Alias = Aliases.lookup(Field.Variable); !Alias.empty())
    return (AsReference && !IsReference ? "const " : "") + Alias +
           (AsReference || IsReference ? " &" : " ") + Name;
  return L.Spell.declare(
      AsReference && !IsReference
          ? L.AST.getLValueReferenceType(Field.Type.withConst())
          : Field.Type,
      Name);
}

Rope LiteralLowerer::fields() {
  SmallVector<Rope> Lines{L.Naming.global("__block_impl") + " " + HeaderField +
                              ";",
                          "const " + descriptorType() + " *" + DescField + ";"};
  for (const Capture &Field : Held.Fields) {
    bool IsAligned = Field.Variable && !isByRef(Field.Variable) &&
                     Field.Variable->hasAttr<AlignedAttr>();
    Lines.emplace_back(
        (IsAligned ? "__attribute__((aligned(" +
                         std::to_string(Field.Alignment.getQuantity()) + "))) "
                   : "") +
        declare(Field) + ";");
  }
  return Rope::join(Lines, "\n");
}

Rope LiteralLowerer::constructor() {
  SmallVector<Rope> Parameters, Initializers;
  auto IsStrong = [](const Capture &Field) {
    return Field.Type.getObjCLifetime() == Qualifiers::OCL_Strong;
  };
  for (const Capture &Field : inCallOrder())
    Parameters.emplace_back(IsStrong(Field)
                                ? L.Spell.raw(Field.Type, nameOf(Field))
                                : declare(Field, Field.Type->isRecordType() ||
                                                     isOwner(Field.Type)));
  for (const Capture &Field : Held.Fields) {
    std::string Name = nameOf(Field);
    Initializers.push_back(
        call(Name, IsStrong(Field) && Field.Type->isBlockPointerType()
                       ? call("objc::retain_uncopied", {Name})
                       : Name));
  }
  return call(Impl, Parameters) + " : " + Rope::join(Initializers, ", ") + " " +
         braced(descriptor() + "\n" + HeaderField + " = " +
                header("(void *)" + Func) + ";\n" + DescField + " = &" + Desc +
                ";");
}

Rope LiteralLowerer::helpers() const {
  if (!hasHelpers())
    return {};
  SmallVector<Rope> Copies, Disposals;
  for (const Capture &Field : Held.Copied) {
    std::string To = "dst->" + nameOf(Field), From = "src->" + nameOf(Field);
    if (Field.How == Copying::Constructor) {
      Copies.push_back(call("objc::construct", {To, From}) + ";");
      Disposals.push_back(call("objc::destroy", {From}) + ";");
    } else if (Field.How != Copying::Bytes) {
      const char *Flag = fieldFlag(Field.How);
      // A typedef's `const` cannot be taken off.
      To.insert(0, Field.Type.isConstQualified() ? "(void *)&" : "&");
      Copies.push_back(call("_Block_object_assign", {To, From, Flag}) + ";");
      Disposals.push_back(call("_Block_object_dispose", {From, Flag}) + ";");
    }
  }
  std::ranges::reverse(Disposals);
  return "static void " + Copy + "(" + Impl + " *dst, const " + Impl +
         " *src) " + braced(Rope::join(Copies, "\n")) + "\nstatic void " +
         Dispose + "(const " + Impl + " *src) " +
         braced(Rope::join(Disposals, "\n"));
}

/// Declares each capture under its own name, so that the body can stay.
Rope LiteralLowerer::bindings() {
  SmallVector<Rope> Lines;
  for (const Capture &Field : Held.Fields) {
    if (Field.placeInPack())
      continue;
    bool IsShared = (Field.Variable && isByRef(Field.Variable)) ||
                    Field.Type->isReferenceType();
    std::string Place = Self + "->" + nameOf(Field);
    Lines.emplace_back(
        declare(Field, /*AsReference=*/true) + " = " +
        (Field.IsBorrowed ? "objc::strong(" + Place + ")" : Place) +
        "; // bound by " + (IsShared ? "ref" : "copy"));
  }
  for (const VarDecl *D : Held.Constants)
    Lines.push_back(L.Spell.declare(D->getType(), L.Naming.of(D)) + " = " +
                    constantValue(L, D) + "; // a constant needs no capture");
  return Rope::join(Lines, "\n");
}

/// Only a template can declare a pack, so the body becomes a generic lambda's.
Rope LiteralLowerer::bindPacks(Rope Body) const {
  llvm::MapVector<StringRef, SmallVector<Rope>> Packs;
  for (StringRef Name : emptyPacksIn(L, E))
    Packs[Name] = {};
  for (TokenIndex I = L.range(E).Begin;
       I < L.token(Block->getBody()->getBeginLoc()); ++I)
    if (namesPack(L, I))
      Packs[L.Tokens.word(I)] = {};
  for (const ParmVarDecl *Parameter : Block->parameters())
    if (isOfPack(Parameter))
      Packs[Parameter->getName()].emplace_back(nameOf(Parameter));
  for (const Capture &Field : inCallOrder())
    if (Field.placeInPack())
      Packs[Field.Variable->getName()].emplace_back(Self + "->" +
                                                    nameOf(Field));
  std::string Result = L.Spell.raw(E->getFunctionType()->getReturnType());
  for (const auto &[Name, Elements] : Packs)
    Body = braced(
        "return " +
        call(("[&](auto &..." + Name + ") -> " + Result + " ").str() + Body,
             Elements) +
        ";");
  return Body;
}

Rope LiteralLowerer::lowerBody() {
  const FunctionState *Outer = L.Here.Function;
  FunctionScope Scope(L, Block, E->getFunctionType()->getReturnType(),
                      Block->getBody());
  auto Echoed = L.with(&Position::Echoed, false);
  Scope.State.BlockNumber = Number;
  // `sizeof` and its like name an outer block's copies without capturing them.
  if (Outer)
    Scope.State.Copies = Outer->Copies;
  if (Block->capturesCXXThis())
    Scope.State.This = This;
  bool HidesCapture = false;
  for (const BlockDecl::Capture &Each : Block->captures()) {
    Scope.State.Copies.insert(Each.getVariable());
    HidesCapture |= llvm::any_of(Block->decls(), [&](const Decl *D) {
      const auto *Named = dyn_cast<NamedDecl>(D);
      return Named && !isa<LabelDecl, TagDecl>(D) &&
             Named->getDeclName() == Each.getVariable()->getDeclName();
    });
  }

  Rope Bindings = bindings();
  SmallVector<const ParmVarDecl *> Single(Block->parameters());
  llvm::erase_if(Single, [&](const ParmVarDecl *D) { return isOfPack(D); });
  Rope Body = L.lowerCurrentBody(Single, HidesCapture ? Rope() : Bindings);
  HandsOffResult = Scope.State.HandsOffResult;
  if (Body.empty())
    Body = Rope::copy(L.statementRange(Block->getBody()));
  return bindPacks(HidesCapture ? braced(Bindings + "\n" + Body) : Body);
}

std::string LiteralLowerer::prototype(const std::string &Name) {
  SmallVector<std::string> Parameters{"const " + Impl + " *" + Self};
  for (const ParmVarDecl *Parameter : Block->parameters())
    Parameters.push_back(L.Spell.raw(Parameter->getType(), nameOf(Parameter)));
  if (Block->isVariadic())
    Parameters.emplace_back("...");
  return L.Spell.raw(E->getFunctionType()->getReturnType(),
                     Name + "(" + llvm::join(Parameters, ", ") + ")");
}

void LiteralLowerer::hoistStruct(ArrayRef<Rope> Sections) {
  Rope Struct =
      "struct " + Impl + " " + braced(Rope::join(Sections, "\n\n")) + ";";
  // Another file may have a block of the same name.
  L.hoist(L.Here.Before->AtFileScope ? "namespace {\n" + Struct + "\n}"
                                     : Struct);
}

/// With nothing to capture, the block is static data. If it names the variable
/// that it initialises, its body has to follow that variable.
Value LiteralLowerer::makeGlobal() {
  bool IsRecursive = !RecursionFinder(L, E).TraverseStmt(Block->getBody());
  Rope Body = lowerBody(), Later;
  std::string Qualified = Impl + "::" + Func, Function = "(void *)" + Qualified;
  if (!IsRecursive) {
    hoistStruct({fields(), function(Body)});
  } else if (L.Here.Before->AtFileScope) {
    hoistStruct({fields(), attributes() + "static " + prototype(Func) + ";"});
    Later = prototype(Qualified) + " " + Body;
  } else {
    hoistStruct({fields()});
    std::string Holder = name("body_");
    Function = "nullptr";
    Later = "struct " + Holder + " " + braced(function(Body)) +
            ";\n[[maybe_unused]] static void *" + name("linked_") + " = " +
            Object + "." + HeaderField + ".FuncPtr = (void *)" + Holder +
            "::" + Func + ";";
  }
  L.Here.Before->After = Rope::join({L.Here.Before->After, Later}, "\n");
  L.hoist(descriptor());
  L.hoist("static " + Impl + " " + Object + " = {" +
          Rope::indented("\n" + header(Function) + ", &" + Desc) + "};");
  return {"(" + L.Spell.raw(E->getType()) + ")&" + Object, Precedence::Unary};
}

Rope LiteralLowerer::capturedValue(const Capture &Field) {
  const VarDecl *D = Field.Variable;
  if (!D)
    return L.Here.Function && !L.Here.Function->This.empty()
               ? L.Here.Function->This
               : "this";
  std::string Name = nameOf(Field);
  if (isByRef(D))
    return L.Here.Function->Copies.contains(D) ? Name : "&" + Name;
  if (D->getType()->isRecordType() && D->getType().isVolatileQualified())
    return call("objc::readVolatile", Rope("&" + Name));
  if (!isStoredRaw(L, D))
    return Name;
  if (D->getType().getObjCLifetime() == Qualifiers::OCL_Weak)
    return call("objc::weak", {Name});
  // A lambda's reference, which must not be bound to a temporary owner.
  return Field.Type->isReferenceType() ? call("objc::strong", {Name}) : Name;
}

/// Whether the literal can be in the value of `S`, not just be passed to a
/// call.
static bool isPartOfValue(const Stmt *S, const BlockExpr *Literal) {
  return S == Literal || (S && !isa<CallExpr, ObjCMessageExpr>(S) &&
                          llvm::any_of(S->children(), [&](const Stmt *Child) {
                            return isPartOfValue(Child, Literal);
                          }));
}

Value LiteralLowerer::makeOnStack() {
  aliasHardTypes();
  Rope Body = lowerBody();
  hoistStruct({fields(), constructor(), function(Body), helpers()});
  L.hoist("objc::StackBlock<" + Impl + ", " +
          L.Spell.declare(E->getType()->getPointeeType()) + "> " + Object +
          ";");
  SmallVector<Rope> Values;
  llvm::StringSet<> Packs;
  for (const Capture &Field : inCallOrder())
    if (!Field.placeInPack())
      Values.push_back(capturedValue(Field));
    else if (Packs.insert(Field.Variable->getName()).second)
      Values.emplace_back(L.Naming.of(Field.Variable) + "...");
  Rope Literal = call(Object + ".capture", Values);
  if (L.isARC() || !isPartOfValue(L.Here.Before->Detached, E))
    return {Literal};
  return {call("objc::autoreleased", call("objc::copy", Literal))};
}

Value lowerBlock(Lowering &L, const BlockExpr *E) {
  if (L.Here.Unevaluated)
    return {"(" + L.Spell.raw(E->getType()) + ")nullptr", Precedence::Unary};
  return LiteralLowerer(L, E).run();
}

} // namespace objcrw
