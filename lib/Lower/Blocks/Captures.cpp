#include "Lower/Blocks/Captures.h"
#include "Lower/Query/Moves.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/Patterns.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/Support/FormatVariadic.h"

namespace objcrw {

Copying copyingOf(const Lowering &L, QualType T) {
  if (T->isReferenceType())
    return Copying::Bytes;
  if (T.isDestructedType() ||
      (T->isRecordType() && !T.isTriviallyCopyableType(L.AST)))
    return Copying::Constructor;
  if (L.isARC() || !T->isObjCRetainableType() || T.getObjCLifetime() ||
      T->isObjCInertUnsafeUnretainedType())
    return Copying::Bytes;
  return T->isBlockPointerType() ? Copying::Block : Copying::Object;
}

std::optional<unsigned> Capture::placeInPack() const {
  const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Variable);
  const ParmVarDecl *Pattern = Parameter ? patternOf(Parameter) : nullptr;
  if (!Pattern || !Pattern->isParameterPack())
    return std::nullopt;
  return Parameter->getFunctionScopeIndex();
}

const char *fieldFlag(Copying How) {
  if (How == Copying::ByRef)
    return "objc::BLOCK_FIELD_IS_BYREF";
  return How == Copying::Block ? "objc::BLOCK_FIELD_IS_BLOCK"
                               : "objc::BLOCK_FIELD_IS_OBJECT";
}

static std::optional<int64_t> integerValue(const Lowering &L,
                                           const VarDecl *D) {
  Expr::EvalResult Result;
  if (!D->getInit()->EvaluateAsInt(Result, L.AST) ||
      Result.Val.getInt().isMinSignedValue())
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

/// Whether the expression means the same in any scope.
static bool namesNothing(const Stmt *S) {
  return !S || (!isa<DeclRefExpr, BlockExpr, PredefinedExpr, AddrLabelExpr,
                     CompoundLiteralExpr>(S) &&
                llvm::all_of(S->children(), namesNothing));
}

static bool isConstant(const Lowering &L, const VarDecl *D) {
  QualType T = D->getType();
  const Expr *Init = D->getInit();
  if (isa<ParmVarDecl>(D) || isByRef(D) || !Init || !T.isConstQualified() ||
      !T->isScalarType())
    return false;
  return integerValue(L, D) ||
         (namesNothing(Init) &&
          Init->isConstantInitializer(L.AST, /*ForRef=*/false));
}

Rope constantValue(Lowering &L, const VarDecl *D) {
  std::optional<int64_t> Integer = integerValue(L, D);
  if (!Integer)
    return L.converting(D->getInit());
  std::string Number = std::to_string(*Integer);
  return D->getType()->isEnumeralType()
             ? "(" + L.Spell.raw(D->getType().getUnqualifiedType()) + ")" +
                   Number
             : Number;
}

/// A block in a lambda captures what the lambda holds, which may be a
/// reference.
static QualType typeAround(const DeclContext *Block, const VarDecl *D) {
  while (Block->isClosure())
    Block = Block->getParent();
  if (!isLambdaCallOperator(Block))
    return D->getType();
  llvm::DenseMap<const ValueDecl *, FieldDecl *> Fields;
  FieldDecl *This = nullptr;
  cast<CXXMethodDecl>(Block)->getParent()->getCaptureFields(Fields, This);
  return Fields.contains(D) ? Fields[D]->getType() : D->getType();
}

/// Whether the variable holds one object for longer than the literal lasts.
/// An outer block's copy does not: that block may be freed while it runs.
static bool canBorrow(Lowering &L, const BlockDecl *Block, const VarDecl *D) {
  QualType T = D->getType();
  return L.Options.Optimize && !L.isCxx() &&
         D->getDeclContext() == Block->getParent() &&
         T->isObjCObjectPointerType() &&
         T.getObjCLifetime() == Qualifiers::OCL_Strong &&
         !T.isVolatileQualified() && !D->isARCPseudoStrong() &&
         !isa<ImplicitParamDecl>(D) && !D->hasAttrs() &&
         L.effects().neverChanges(D);
}

static Capture captureOf(Lowering &L, const BlockDecl *Block,
                         const VarDecl *D) {
  CharUnits OfPointer = L.AST.getTypeAlignInChars(L.AST.VoidPtrTy);
  QualType T = typeAround(Block, D);
  if (isByRef(D))
    return {D, L.AST.VoidPtrTy,
            D->isEscapingByref() ? Copying::ByRef : Copying::Bytes, OfPointer};
  if (T->isReferenceType())
    return {D, L.AST.getLValueReferenceType(T.getNonReferenceType()),
            Copying::Bytes, OfPointer};
  T.removeLocalFastQualifiers();
  if (canBorrow(L, Block, D))
    return {D, T, Copying::Object, OfPointer, /*IsBorrowed=*/true};
  return {D, T, copyingOf(L, T), L.AST.getDeclAlign(D)};
}

/// Among fields of one alignment, the kinds of object come first.
static int rank(const Capture &Field) {
  Qualifiers::ObjCLifetime Lifetime = Field.Type.getObjCLifetime();
  if (Lifetime == Qualifiers::OCL_Strong || Field.How == Copying::Object ||
      Field.How == Copying::Block)
    return Field.Type->isBlockPointerType();
  if (Field.How == Copying::ByRef)
    return 2;
  return Lifetime == Qualifiers::OCL_Weak ? 3 : 4;
}

static QualType typeOfThis(const Lowering &L, const DeclContext *Scope) {
  while (Scope->isClosure() || isLambdaCallOperator(Scope))
    Scope = getLambdaAwareParentOfDeclContext(const_cast<DeclContext *>(Scope));
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Scope))
    return Method->getThisType();
  // A field's initialiser is in no method.
  return L.AST.getPointerType(
      L.AST.getCanonicalTagType(cast<CXXRecordDecl>(Scope)));
}

Captures findCaptures(Lowering &L, const BlockDecl *Block) {
  Captures Found;
  if (Block->capturesCXXThis()) {
    QualType This = typeOfThis(L, Block);
    Found.Fields.push_back(
        {nullptr, This, Copying::Bytes, L.AST.getTypeAlignInChars(This)});
  }
  for (const BlockDecl::Capture &Each : Block->captures()) {
    if (isConstant(L, Each.getVariable()))
      Found.Constants.push_back(Each.getVariable());
    else
      Found.Fields.push_back(captureOf(L, Block, Each.getVariable()));
  }
  Found.Copied = Found.Fields;
  llvm::stable_sort(Found.Copied, [](const Capture &A, const Capture &B) {
    return std::pair(B.Alignment, rank(A)) < std::pair(A.Alignment, rank(B));
  });
  // Clang makes the fields in the order of their first use, and C++ in that of
  // the layout. Where it could be seen, the first counts.
  if (llvm::all_of(Found.Fields, [](const Capture &Field) {
        return movesUnseen(Field.Type);
      }))
    Found.Fields = Found.Copied;
  return Found;
}

namespace {

/// The opcodes of an extended layout.
enum class Word : uint8_t { Other = 2, Strong, ByRef, Weak, Unretained };

/// The kind of each word after a block's header, up to the last object.
class WordMap {
public:
  explicit WordMap(const Lowering &L) : L(L) {}

  void mark(CharUnits Offset, Word Kind) {
    size_t Index = Offset / L.AST.getTypeSizeInChars(L.AST.VoidPtrTy);
    Words.resize(std::max(Words.size(), Index + 1), Word::Other);
    Words[Index] = Kind;
  }

  void markObjectsIn(QualType T, CharUnits Offset) {
    if (const ConstantArrayType *Array = L.AST.getAsConstantArrayType(T)) {
      QualType Element = Array->getElementType();
      for (int64_t I = 0; I < Array->getSExtSize(); ++I) {
        size_t Before = Words.size();
        markObjectsIn(Element, Offset + L.AST.getTypeSizeInChars(Element) * I);
        if (Words.size() == Before)
          break;
      }
    } else if (const RecordDecl *Record = T->getAsRecordDecl()) {
      for (const FieldDecl *Field : Record->fields())
        markObjectsIn(Field->getType(),
                      Offset + L.AST.toCharUnitsFromBits(static_cast<int64_t>(
                                   L.AST.getFieldOffset(Field))));
    } else if (T.getObjCLifetime() == Qualifiers::OCL_Weak) {
      mark(Offset, Word::Weak);
    } else if (T.getObjCLifetime() == Qualifiers::OCL_ExplicitNone) {
      mark(Offset, Word::Unretained);
    } else if (T.getObjCLifetime() ||
               (!L.isARC() &&
                (T->isObjCObjectPointerType() || T->isBlockPointerType()))) {
      mark(Offset, Word::Strong);
    }
  }

  /// Runs of up to 16 words of one kind.
  SmallVector<std::pair<Word, unsigned>> runs() const {
    SmallVector<std::pair<Word, unsigned>> Runs;
    for (Word Kind : Words) {
      if (Runs.empty() || Runs.back().first != Kind || Runs.back().second == 16)
        Runs.emplace_back(Kind, 0);
      ++Runs.back().second;
    }
    return Runs;
  }

private:
  const Lowering &L;
  SmallVector<Word> Words;
};

} // namespace

constexpr CharUnits::QuantityType HeaderSize = 32;

static CharUnits sizeOf(const Lowering &L, const Capture &Field) {
  return L.AST.getTypeSizeInChars(
      Field.Type->isReferenceType() ? L.AST.VoidPtrTy : Field.Type);
}

CharUnits tailPadding(const Lowering &L, ArrayRef<Capture> Fields) {
  CharUnits End = CharUnits::fromQuantity(HeaderSize),
            Alignment = L.AST.getTypeAlignInChars(L.AST.VoidPtrTy);
  for (const Capture &Field : Fields) {
    End = End.alignTo(Field.Alignment) + sizeOf(L, Field);
    Alignment = std::max(Alignment, Field.Alignment);
  }
  return End.alignTo(Alignment) - End;
}

std::string describeLayout(const Lowering &L, ArrayRef<Capture> Fields) {
  CharUnits Header = CharUnits::fromQuantity(HeaderSize), End = Header;
  WordMap Map(L);
  for (const Capture &Field : Fields) {
    End = End.alignTo(Field.Alignment);
    if (Field.Variable && isByRef(Field.Variable))
      Map.mark(End - Header, Word::ByRef);
    else
      Map.markObjectsIn(Field.Type, End - Header);
    End += sizeOf(L, Field);
  }

  // Strong, __block and weak words in that order are just counted.
  std::string Digits = "000", Bytes;
  bool CanCount = true;
  Word Last = Word::Other;
  for (auto [Kind, Count] : Map.runs()) {
    CanCount &= Last < Kind && Kind <= Word::Weak && Count < 16;
    if (CanCount)
      Digits[int(Kind) - int(Word::Strong)] = llvm::hexdigit(Count, true);
    Bytes += llvm::formatv("\\x{0}{1:x-}", int(Kind), Count - 1);
    Last = Kind;
  }
  if (Fields.empty() || !L.AST.getLangOpts().ObjC)
    return "nullptr";
  return CanCount && !Bytes.empty() ? "(void *)0x" + Digits
                                    : "\"" + Bytes + "\"";
}

SmallVector<StringRef> emptyPacksIn(const Lowering &L, const BlockExpr *E) {
  const auto *Made =
      dyn_cast_or_null<FunctionDecl>(E->getBlockDecl()->getNonClosureContext());
  const FunctionDecl *Pattern =
      Made ? Made->getTemplateInstantiationPattern() : nullptr;
  if (!Pattern)
    return {};
  TokenRange Range = L.range(E);
  SmallVector<StringRef> Names;
  for (const ParmVarDecl *Pack : Pattern->parameters())
    if (Pack->isParameterPack() && Pack->getIdentifier() &&
        llvm::none_of(Made->parameters(),
                      [&](const ParmVarDecl *Each) {
                        return Each->getLocation() == Pack->getLocation();
                      }) &&
        llvm::any_of(llvm::seq(Range.Begin, Range.End), [&](TokenIndex I) {
          return L.Tokens.word(I) == Pack->getName();
        }))
      Names.push_back(Pack->getName());
  return Names;
}

} // namespace objcrw
