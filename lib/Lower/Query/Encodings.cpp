#include "Lower/Query/Encodings.h"

namespace objcrw {

/// Whether only the objects that it owns keep it out of registers.
static bool isPassedByReference(QualType T) {
  const RecordDecl *Record = T->getAsRecordDecl();
  return T.isDestructedType() && !Record->hasAttr<TrivialABIAttr>() &&
         (Record->canPassInRegisters() || !isa<CXXRecordDecl>(Record));
}

static std::string withMarks(StringRef Encoding, QualType Result,
                             ArrayRef<ParmVarDecl *> Parameters) {
  SmallVector<QualType> Records = {Result};
  for (const ParmVarDecl *Parameter : Parameters)
    Records.push_back(Parameter->getType());
  llvm::erase_if(Records, [](QualType T) { return !T->isRecordType(); });

  // They are the outermost brackets that no `^` or `A` comes before.
  std::string Marked;
  ArrayRef<QualType> Rest = Records;
  int Depth = 0;
  for (char C : Encoding) {
    bool IsValue = Marked.empty() || !StringRef("^A").contains(Marked.back());
    if (Depth == 0 && (C == '{' || C == '(') && IsValue && !Rest.empty() &&
        isPassedByReference(Rest.consume_front()))
      Marked += "RO";
    Depth += StringRef("{([<").contains(C) - StringRef("})]>").contains(C);
    Marked += C;
  }
  return Marked;
}

std::string encodingOf(const ObjCMethodDecl *Method, bool Extended) {
  return withMarks(
      Method->getASTContext().getObjCEncodingForMethodDecl(Method, Extended),
      Method->getReturnType(), Method->parameters());
}

std::string encodingOf(const ASTContext &AST, const BlockExpr *Block) {
  return withMarks(AST.getObjCEncodingForBlock(Block),
                   Block->getFunctionType()->getReturnType(),
                   Block->getBlockDecl()->parameters());
}

} // namespace objcrw
