#include "Lower/Query/ResultPlace.h"
#include "Lower/Query/Ownership.h"
#include "clang/AST/RecordLayout.h"
#include "clang/Basic/TargetInfo.h"

namespace objcrw {

namespace {

/// What the x86-64 ABI needs to know of a small aggregate's scalars.
struct Scalars {
  bool HasX87 = false;
  bool HasOthers = false;
  bool NeedsMemory = false;
  /// A bit for each of the two words that holds an integer or a pointer.
  unsigned IntegerWords = 0;
};

} // namespace

static bool isX87(const ASTContext &AST, QualType T) {
  return T->isRealFloatingType() &&
         &AST.getFloatTypeSemantics(T) == &llvm::APFloat::x87DoubleExtended();
}

static void findScalars(const ASTContext &AST, QualType T, uint64_t Offset,
                        Scalars &Found) {
  // An owner has a destructor in C++, whatever Clang does with the struct.
  Found.NeedsMemory |= isOwner(T);
  if (const ArrayType *Array = AST.getAsArrayType(T)) {
    QualType Element = Array->getElementType();
    uint64_t Stride = AST.getTypeSize(Element);
    findScalars(AST, Element, Offset, Found);
    if (AST.getTypeSize(T) > Stride)
      findScalars(AST, Element, Offset + AST.getTypeSize(T) - Stride, Found);
    return;
  }
  const RecordDecl *Record = T->getAsRecordDecl();
  if (!Record) {
    (isX87(AST, T) ? Found.HasX87 : Found.HasOthers) = true;
    if (!T->hasFloatingRepresentation() && !T->isVectorType())
      Found.IntegerWords |=
          1U << Offset / 64 | 1U << (Offset + AST.getTypeSize(T) - 1) / 64;
    Found.NeedsMemory |= Offset % AST.getTypeAlign(T.getCanonicalType()) != 0;
    return;
  }
  const ASTRecordLayout &Layout = AST.getASTRecordLayout(Record);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      findScalars(AST, Base.getType(),
                  Offset + AST.toBits(Layout.getBaseClassOffset(
                               Base.getType()->getAsCXXRecordDecl())),
                  Found);
  for (const FieldDecl *Field : Record->fields())
    if (Field->isBitField())
      Found.HasOthers = true;
    else
      findScalars(AST, Field->getType(),
                  Offset + Layout.getFieldOffset(Field->getFieldIndex()),
                  Found);
}

ResultPlace placeOfResult(const ASTContext &AST, QualType Result) {
  constexpr uint64_t TwoRegisters = 128;
  bool IsX86 = AST.getTargetInfo().getTriple().isX86();
  Result = Result.getAtomicUnqualifiedType();
  if (isX87(AST, Result))
    return ResultPlace::X87;
  if (const auto *Complex = Result->getAs<ComplexType>();
      Complex && isX87(AST, Complex->getElementType()))
    return ResultPlace::X87Pair;
  const RecordDecl *Record = Result->getAsRecordDecl();
  if (!Record && !Result->isAnyComplexType())
    return ResultPlace::Registers;

  ResultPlace Memory =
      IsX86 ? ResultPlace::HiddenArgument : ResultPlace::Memory;
  if (AST.getTypeSize(Result) > TwoRegisters ||
      (Record && !Record->canPassInRegisters()))
    return Memory;
  Scalars Found;
  findScalars(AST, Result, 0, Found);
  // Integers that overlap all of a long double take it into their registers.
  if (Found.IntegerWords == 3)
    Found.HasX87 = false;
  if (Found.NeedsMemory || (Found.HasX87 && Found.HasOthers))
    return Memory;
  return Found.HasX87 ? ResultPlace::X87 : ResultPlace::Registers;
}

} // namespace objcrw
