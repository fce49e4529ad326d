// Function types that are built from template arguments. Clang takes the
// ownership off a parameter or result and puts it back when it deduces one.
// C++ does neither, so `void (^)(T)` has an owner among its parameters:
//
//   apply(block)   ->   apply((objc::Block<void (objc::Strong<id>)> *)block)

#include "../Expressions.h"
#include "Templates.h"

namespace objcrw {

/// Whether a part that is written so is an owner when it stands for an object.
static bool becomesOwner(QualType Written) {
  return isa<TemplateTypeParmType, DependentNameType>(
      Written.getNonPackExpansionType().getCanonicalType());
}

/// The parameter of `Pattern` that gave parameter `Index` of `Made`.
static QualType writtenParameter(const FunctionProtoType *Pattern,
                                 const FunctionProtoType *Made,
                                 unsigned Index) {
  ArrayRef<QualType> Written = Pattern->param_types();
  size_t Pack = llvm::find_if(Written, llvm::IsaPred<PackExpansionType>) -
                Written.begin();
  if (Index < Pack)
    return Written[Index];
  size_t FromEnd = Made->getNumParams() - Index;
  return Written[FromEnd < Written.size() - Pack ? Written.size() - FromEnd
                                                 : Pack];
}

std::string signatureWithOwners(Types &Spell, const FunctionProtoType *Made,
                                const FunctionProtoType *Pattern) {
  auto Part = [&](QualType T, QualType Written) {
    T = Spell.withoutOwnership(T);
    return !Pattern || becomesOwner(Written) ? Spell.asTemplateArgument(T) : T;
  };
  SmallVector<std::string> Each;
  for (auto [I, Parameter] : llvm::enumerate(Made->param_types()))
    Each.push_back(Spell.declare(Part(
        Parameter, Pattern ? writtenParameter(Pattern, Made, I) : QualType())));
  if (Made->isVariadic())
    Each.emplace_back("...");
  return Spell.declare(Part(Made->getReturnType(),
                            Pattern ? Pattern->getReturnType() : QualType()),
                       "(" + llvm::join(Each, ", ") + ")");
}

const FunctionProtoType *signatureOfObjects(const ASTContext &AST, QualType T) {
  const auto *Signature = T->getAs<FunctionProtoType>();
  auto IsObject = [](QualType Part) { return Part->isObjCRetainableType(); };
  return AST.getLangOpts().ObjCAutoRefCount && Signature &&
                 (IsObject(Signature->getReturnType()) ||
                  llvm::any_of(Signature->param_types(), IsObject))
             ? Signature
             : nullptr;
}

/// `V`, of block type `Made`, as the type that C++ makes from `Written`.
static std::optional<Value> castToPattern(Lowering &L, QualType Made,
                                          QualType Written, const Value &V) {
  Written = Written.getNonPackExpansionType();
  if (!Made->isBlockPointerType() || !Written->isBlockPointerType() ||
      !Written->isDependentType())
    return std::nullopt;
  const FunctionProtoType *Signature =
      signatureOfObjects(L.AST, Made->getPointeeType());
  const auto *Pattern = Written->getPointeeType()->getAs<FunctionProtoType>();
  if (!Signature || !Pattern)
    return std::nullopt;
  return Value{"(objc::Block<" +
                   signatureWithOwners(L.Spell, Signature, Pattern) + "> *)" +
                   V.raw().at(Precedence::Unary),
               Precedence::Unary};
}

const ParmVarDecl *patternOf(const ParmVarDecl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D->getDeclContext());
  const FunctionDecl *Pattern = Function
                                    ? Function->getTemplateInstantiationPattern(
                                          /*ForDefinition=*/false)
                                    : nullptr;
  if (Pattern)
    for (const FunctionDecl *Each : Pattern->redecls())
      for (const ParmVarDecl *Parameter : Each->parameters())
        if (Parameter->getLocation() == D->getLocation())
          return Parameter;
  return nullptr;
}

std::optional<Value> asBlockOfTemplate(Lowering &L, const Expr *E, Value V,
                                       const ParmVarDecl *Parameter) {
  const ParmVarDecl *Pattern = patternOf(Parameter);
  if (!Pattern)
    return std::nullopt;
  return castToPattern(L, Parameter->getType(), Pattern->getType(),
                       withText(L, E, std::move(V)));
}

Value asResultOfTemplate(Lowering &L, Value Result) {
  const auto *Function = dyn_cast<FunctionDecl>(L.Function->Code);
  const FunctionDecl *Pattern =
      Function ? Function->getTemplateInstantiationPattern() : nullptr;
  return Pattern ? castToPattern(L, Function->getReturnType(),
                                 Pattern->getReturnType(), Result)
                       .value_or(Result)
                 : Result;
}

static bool hasOwner(const TemplateArgument &Given) {
  return Given.getKind() == TemplateArgument::Pack
             ? llvm::any_of(Given.pack_elements(), hasOwner)
             : Types::isOwner(Given.getAsType());
}

/// How many leading template arguments take in every owner that C++ cannot
/// deduce, from a function pointer or a `std::function`.
static unsigned countMisdeduced(Lowering &L, const FunctionDecl *D) {
  const FunctionTemplateDecl *Template = D->getPrimaryTemplate();
  if (!L.isARC() || !Template ||
      L.Src.kindOf(D->getLocation()) == HeaderKind::Kept)
    return 0;
  unsigned Count = 0;
  bool IsPointer = false;
  auto NoteOwner = [&](QualType Part) {
    const auto *Parameter =
        dyn_cast<TemplateTypeParmType>(Part.getNonPackExpansionType());
    if (!Parameter ||
        Parameter->getDepth() != Template->getTemplateParameters()->getDepth())
      return false;
    auto IsOwnerIn = [&](const FunctionDecl *Made) {
      return hasOwner(
          Made->getTemplateSpecializationArgs()->get(Parameter->getIndex()));
    };
    // A function pointer says `objc::Unowned<T>` for every instantiation.
    if (IsPointer ? llvm::any_of(Template->specializations(), IsOwnerIn)
                  : IsOwnerIn(D))
      Count = std::max(Count, Parameter->getIndex() + 1);
    return false;
  };
  for (const ParmVarDecl *Parameter :
       Template->getTemplatedDecl()->parameters()) {
    IsPointer = Parameter->getType()->isFunctionPointerType();
    if (!Parameter->getType()->isBlockPointerType())
      anyPartOf(Parameter->getType(), [&](QualType Part) {
        return Part->isFunctionType() && anyPartOf(Part, NoteOwner);
      });
  }
  return Count;
}

static void refuseDeduction(Lowering &L, SourceLocation Use) {
  L.error(Use, "under ARC, a template argument that is an object pointer "
               "cannot be deduced from a function type here");
}

void checkDeduction(Lowering &L, const FunctionDecl *D, SourceLocation Use) {
  if (countMisdeduced(L, D))
    refuseDeduction(L, Use);
}

std::optional<Value> withDeducedArguments(Lowering &L, const Expr *E,
                                          const ValueDecl *D,
                                          SourceLocation Name,
                                          unsigned Explicit) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  unsigned Count = Function ? countMisdeduced(L, Function) : 0;
  if (Count <= Explicit)
    return std::nullopt;
  ArrayRef<TemplateArgument> Arguments =
      Function->getTemplateSpecializationArgs()->asArray().take_front(Count);
  if (!D->getIdentifier() ||
      anyPartOf(TemplateArgument(Arguments),
                [&](QualType T) { return !L.Spell.canName(T); }))
    refuseDeduction(L, Name);
  Edits Changes;
  const auto *Member = dyn_cast<MemberExpr>(E);
  bool HasObject = Member && !Member->isImplicitAccess();
  if (HasObject)
    addEdit(L, Member->getBase(), Changes, Precedence::Postfix);
  Changes.push_back(
      {{L.token(Name), L.range(E).End},
       (HasObject && !Member->hasTemplateKeyword() ? "template " : "") +
           L.Naming.of(D) +
           L.Spell.templateArguments(Function->getPrimaryTemplate(),
                                     Arguments)});
  return withEdits(L, E, std::move(Changes));
}

} // namespace objcrw
