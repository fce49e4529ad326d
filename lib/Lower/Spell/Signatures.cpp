#include "Lower/Spell/Signatures.h"
#include "Lower/Query/DeducedOwners.h"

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

std::optional<Value> castToPattern(Speller &File, QualType Made,
                                   QualType Written, const Value &V) {
  Written = Written.getNonPackExpansionType();
  if (!Made->isBlockPointerType() || !Written->isBlockPointerType() ||
      !Written->isDependentType())
    return std::nullopt;
  const FunctionProtoType *Signature =
      signatureOfObjects(File.AST, Made->getPointeeType());
  const auto *Pattern = Written->getPointeeType()->getAs<FunctionProtoType>();
  if (!Signature || !Pattern)
    return std::nullopt;
  return Value{"(objc::Block<" +
                   signatureWithOwners(File.Spell, Signature, Pattern) +
                   "> *)" + V.raw().at(Precedence::Unary),
               Precedence::Unary};
}

} // namespace objcrw
