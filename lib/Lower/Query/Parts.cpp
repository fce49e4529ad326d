#include "Lower/Query/Parts.h"

namespace objcrw {

SmallVector<const Stmt *> partsOf(const Stmt *S) {
  SmallVector<const Stmt *> Parts;
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(S)) {
    for (const Expr *Step : Pseudo->semantics()) {
      const auto *Operand = dyn_cast<OpaqueValueExpr>(Step);
      Parts.push_back(Operand ? Operand->getSourceExpr() : Step);
    }
  } else {
    llvm::append_range(Parts, S->children());
  }
  llvm::erase(Parts, nullptr);
  return Parts;
}

bool anyPart(const Stmt *S, llvm::function_ref<bool(const Stmt *)> Is) {
  return S && (Is(S) || llvm::any_of(partsOf(S), [&](const Stmt *Part) {
                 return anyPart(Part, Is);
               }));
}

bool isId(QualType T) {
  return T->isObjCIdType() || T->isObjCQualifiedIdType();
}

bool anyPartOf(const TemplateArgument &Argument,
               llvm::function_ref<bool(QualType)> Is) {
  switch (Argument.getKind()) {
  case TemplateArgument::Type:
    return anyPartOf(Argument.getAsType(), Is);
  case TemplateArgument::Integral:
    return anyPartOf(Argument.getIntegralType(), Is);
  case TemplateArgument::Pack:
    return llvm::any_of(Argument.pack_elements(), [&](const auto &Element) {
      return anyPartOf(Element, Is);
    });
  default:
    return false;
  }
}

bool anyPartOf(QualType T, llvm::function_ref<bool(QualType)> Is) {
  T = T.getCanonicalType();
  auto Inside = [&](QualType Part) { return anyPartOf(Part, Is); };
  if (Is(T))
    return true;
  if (const auto *Pack = dyn_cast<PackExpansionType>(T))
    return Inside(Pack->getPattern());
  if (!T->getPointeeType().isNull())
    return Inside(T->getPointeeType());
  if (const auto *Array = dyn_cast<ArrayType>(T))
    return Inside(Array->getElementType());
  if (const auto *Function = dyn_cast<FunctionProtoType>(T))
    return Inside(Function->getReturnType()) ||
           llvm::any_of(Function->param_types(), Inside);
  if (const auto *Dependent = dyn_cast<TemplateSpecializationType>(T))
    return anyPartOf(TemplateArgument(Dependent->template_arguments()), Is);
  for (const DeclContext *Tag = T->getAsTagDecl();
       isa_and_present<TagDecl>(Tag); Tag = Tag->getParent())
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Tag);
        Class &&
        anyPartOf(TemplateArgument(Class->getTemplateArgs().asArray()), Is))
      return true;
  return false;
}

static bool mentions(const Stmt *S, const VarDecl *D) {
  return anyPart(S, [D](const Stmt *Part) {
    if (const auto *Block = dyn_cast<BlockExpr>(Part))
      return mentions(Block->getBody(), D);
    const auto *Name = dyn_cast<DeclRefExpr>(Part);
    return Name && Name->getDecl() == D;
  });
}

bool isUsedInOwnInitializer(const VarDecl *D) {
  return D->isReferenced() && mentions(D->getInit(), D);
}

bool containsMessage(const Stmt *S) {
  if (!S || isa<BlockExpr, LambdaExpr>(S))
    return false;
  return isa<ObjCMessageExpr, PseudoObjectExpr, ObjCBoxedExpr, ObjCArrayLiteral,
             ObjCDictionaryLiteral>(S) ||
         llvm::any_of(S->children(), containsMessage);
}

bool isUnevaluatedOperator(const Stmt *S) {
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(S);
  return Size ? Size->getKind() != UETT_SizeOf ||
                    !Size->getTypeOfArgument()->isVariableArrayType()
              : isa<CXXNoexceptExpr, RequiresExpr>(S);
}

bool redeclares(const Stmt *Body, const Stmt *Head) {
  auto NamesIn = [](const Stmt *S) {
    llvm::SmallDenseSet<DeclarationName> Names;
    if (const auto *Declaration = dyn_cast_or_null<DeclStmt>(
            S ? S->stripLabelLikeStatements() : nullptr))
      for (const Decl *D : Declaration->decls())
        if (const auto *Named = dyn_cast<NamedDecl>(D))
          Names.insert(Named->getDeclName());
    return Names;
  };
  auto Outer = NamesIn(Head);
  return !Outer.empty() && llvm::any_of(Body->children(), [&](const Stmt *S) {
    return llvm::any_of(
        NamesIn(S), [&](DeclarationName Name) { return Outer.contains(Name); });
  });
}

} // namespace objcrw
