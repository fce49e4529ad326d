#include "Lower/Query/ResultPlace.h"
#include "ABI/Eightbytes.h"
#include "Lower/Query/Ownership.h"
#include "clang/AST/RecordLayout.h"
#include "clang/Basic/TargetInfo.h"

namespace objcrw {

using objcabi::Eightbytes;
using objcabi::Kind;

static bool isX87(const ASTContext &AST, QualType T) {
  return T->isRealFloatingType() &&
         &AST.getFloatTypeSemantics(T) == &llvm::APFloat::x87DoubleExtended();
}

static Eightbytes classify(const ASTContext &AST, QualType T, uint64_t Offset);

static Eightbytes classifyRecord(const ASTContext &AST,
                                 const RecordDecl *Record, uint64_t Offset) {
  const ASTRecordLayout &Layout = AST.getASTRecordLayout(Record);
  Eightbytes All;
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      All.add(classify(
          AST, Base.getType(),
          Offset +
              Layout.getBaseClassOffset(Base.getType()->getAsCXXRecordDecl())
                  .getQuantity()));
  for (const FieldDecl *Field : Record->fields()) {
    uint64_t Bit = Layout.getFieldOffset(Field->getFieldIndex());
    if (!Field->isBitField())
      All.add(classify(AST, Field->getType(), Offset + Bit / 8));
    else if (!Field->isUnnamedBitField())
      All.add(Eightbytes::ofScalar(
          Kind::Integer, Offset + Bit / 8,
          llvm::divideCeil(Bit % 8 + Field->getBitWidthValue(), 8)));
  }
  return All.settled();
}

/// `Offset` is in bytes, within a value of at most 16.
static Eightbytes classify(const ASTContext &AST, QualType T, uint64_t Offset) {
  // An owner has a destructor in C++, whatever Clang does with the struct.
  if (isOwner(T))
    return Eightbytes::inMemory();
  if (const RecordDecl *Record = T->getAsRecordDecl())
    return classifyRecord(AST, Record, Offset);
  uint64_t Size = AST.getTypeSize(T) / 8;
  if (const ArrayType *Array = AST.getAsArrayType(T)) {
    Eightbytes All;
    for (uint64_t At = 0; At < Size;
         At += AST.getTypeSize(Array->getElementType()) / 8)
      All.add(classify(AST, Array->getElementType(), Offset + At));
    return All.settled();
  }
  if (8 * Offset % AST.getTypeAlign(T.getCanonicalType()) != 0)
    return Eightbytes::inMemory();
  bool IsVector = T->isFloatingType() || T->isVectorType();
  return Eightbytes::ofScalar(isX87(AST, T) ? Kind::X87
                              : IsVector    ? Kind::Vector
                                            : Kind::Integer,
                              Offset, Size);
}

ResultPlace placeOfResult(const ASTContext &AST, QualType Result) {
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
  if (AST.getTypeSize(Result) > 8 * Eightbytes::MaxSize ||
      (Record && !Record->canPassInRegisters()))
    return Memory;
  Eightbytes Value = classify(AST, Result, 0);
  if (Value.isInMemory())
    return Memory;
  return Value.isX87() ? ResultPlace::X87 : ResultPlace::Registers;
}

} // namespace objcrw
