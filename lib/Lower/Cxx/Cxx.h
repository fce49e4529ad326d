// Lowerings for the C++ of an Objective-C++ file, most of which passes through.

#ifndef OBJCREWRITE_LOWER_CXX_CXX_H
#define OBJCREWRITE_LOWER_CXX_CXX_H

#include "../Lowering.h"
#include "clang/AST/StmtCXX.h"

namespace objcrw {

// Templates.cpp

/// Whether `E` is Objective-C whose form depends on a template argument.
bool isDependentObjC(const Expr *E);
void refuseDependentObjC(Lowering &L, const Stmt *S);
/// If the initialiser of a templated field or variable involves Objective-C,
/// merges the edits that `LowerOne` gives for each instantiation.
bool lowerTemplateInitializer(Lowering &L, const Decl *Pattern,
                              llvm::function_ref<Edits(const Decl *)> LowerOne,
                              Edits &Out);
/// The body of a templated function, like `lowerFunctionBody`.
Rope lowerTemplateBody(Lowering &L, const FunctionDecl *Pattern, Edits &Out);
/// In an instantiation, lowers an `if constexpr` whose other branch Clang has
/// left out. False if it has both.
bool dropDiscardedBranch(Lowering &L, const IfStmt *S, Edits &Out);

// Conditions.cpp

/// What the pattern of `D` calls a struct, enum or pointer to one, if it is a
/// template argument or the enclosing class. Its own name may not be usable.
std::optional<std::string> nameInTemplate(const FunctionDecl *D, QualType T);

// TemplateArguments.cpp

/// The form that an object or block argument needs if the callee deduces its
/// type from it. `V` is the lowered `E`, and may have no text.
std::optional<Value> asDeducedArgument(Lowering &L, const Expr *E, Value V,
                                       const FunctionDecl *Callee,
                                       unsigned Index);
/// Whether the pattern's type for this parameter or result is a template
/// parameter, which under ARC stands for an owner.
bool isDeducedOwner(const ParmVarDecl *D);
bool returnsDeducedOwner(const FunctionDecl *D);
/// The same for an explicit specialisation, which has to spell that owner out.
bool isSpecializedOwner(const ParmVarDecl *D);
bool returnsSpecializedOwner(const FunctionDecl *D);
/// Whether the template ever returns an object that its caller does not own.
bool handsOffInSomeInstantiation(Lowering &L, const FunctionDecl *Pattern);
/// Whether a field written as `T *` is strong in some instantiation.
bool ownsInSomeInstantiation(Lowering &L, const Decl *D);
/// Clang's value for a standard type trait of Objective-C types.
std::optional<Value> foldTypeTrait(Lowering &L, const DeclRefExpr *E);
/// The last token after the name of `v<NSString *>`, whose arguments it lowers.
TokenIndex lowerSpecializationArguments(Lowering &L,
                                        const VarTemplateSpecializationDecl *D);
void lowerTemplateParameters(Lowering &L, const TemplateParameterList *List);

// Library.cpp

/// Wraps a function, block or lambda that a library template would call with
/// a conversion from `id`. `V` is the lowered `E`, and may have no text.
Value adaptCallable(Lowering &L, const Expr *E, Value V,
                    const FunctionDecl *Callee, unsigned Index);

// Functors.cpp

void findWrappedParameters(Lowering &L);
/// The class that stands for the parameter's pointer; empty if none does.
std::string wrapperOf(Lowering &L, const ParmVarDecl *D);
std::string declareWrapped(Lowering &L, const ParmVarDecl *D);
/// Declares the pointers, at the start of the body.
Rope unwrapParameters(Lowering &L, ArrayRef<const ParmVarDecl *> Parameters);

// Owners.cpp

/// Adds or removes the owner where a dependent type needs that.
void respellForOwners(Lowering &L);
/// Whether this is `std::is_pointer` or its like, and is asked about an owner.
bool isPointerTraitOfOwner(const TemplateDecl *Template);
/// Adds a twin after a specialisation for `T *`, if objects match it.
void specializeForOwners(Lowering &L, const Decl *D, TokenRange Range,
                         Edits &Out);
Value lowerTypeid(Lowering &L, const CXXTypeidExpr *E);

// Braces.cpp

/// The list's elements, with the constructor calls that Clang keeps elsewhere.
SmallVector<const Expr *> convertedElements(Lowering &L,
                                            const InitListExpr *Written);
/// Turns the parentheses into braces, if the arguments' order could be seen.
bool orderByBraces(Lowering &L, const CXXConstructExpr *E, Edits &Out);
/// Spells out a conversion that braces would not make.
Value withoutNarrowing(Lowering &L, const Expr *E, Value V);

// Instantiations.cpp

/// `template void f<id>(id);`, of which there are only the tokens.
Rope lowerExplicitInstantiation(Lowering &L, TokenRange Range);

// Packs.cpp

/// Whether `E` is one of the elements that an instantiation made from `x...`.
bool isExpandedElement(Lowering &L, const Expr *E);
/// Makes such an element name its own parameter, and not the whole pack.
void separateElement(Lowering &L, const Expr *E);
/// Adds an edit for each argument or element that `LowerOne` changes, and takes
/// expansions apart if need be. `Place` is for `OperandOrder::place`.
void lowerElements(Lowering &L, ArrayRef<const Expr *> Elements,
                   llvm::function_ref<Value(size_t)> LowerOne, Edits &Out,
                   llvm::function_ref<Value(size_t, Value)> Place = nullptr);
/// Nothing unless an instantiation made `E` from a fold.
std::optional<Value> lowerFold(Lowering &L, const Expr *E);
/// Its tokens, with the parentheses that Clang leaves out.
std::optional<TokenRange> rangeOfFold(Lowering &L, const Expr *E);
/// Where a statement begins, if all that is left of its fold is one element.
TokenIndex beforeFolds(const TokenStream &Tokens, TokenRange Range);

// ../Calls.cpp

Value lowerOperand(Lowering &L, const CXXOperatorCallExpr *E, unsigned Index);

// Signatures.cpp

/// The function type, if under ARC it takes or returns an object.
const FunctionProtoType *signatureOfObjects(const ASTContext &AST, QualType T);
/// Spells it with an owner wherever `Pattern` has a template parameter, or
/// everywhere if there is no pattern.
std::string signatureWithOwners(Types &Spell, const FunctionProtoType *Made,
                                const FunctionProtoType *Pattern = nullptr);
/// The template's parameter that this one was made from, if any.
const ParmVarDecl *patternOf(const ParmVarDecl *D);
/// A returned block, as the type that the template's prototype gives it.
Value asResultOfTemplate(Lowering &L, Value Result);
/// Refuses a use of `D` for which C++ would deduce other template arguments.
void checkDeduction(Lowering &L, const FunctionDecl *D, SourceLocation Use);
/// Writes them out instead, in `E`, which names `D` and has `Explicit` of them.
std::optional<Value> withDeducedArguments(Lowering &L, const Expr *E,
                                          const ValueDecl *D,
                                          SourceLocation Name,
                                          unsigned Explicit);

// Overloads.cpp

void renameOverloads(Lowering &L);
bool isRenamedOverload(Lowering &L, const NamedDecl *D);
/// Clang's symbol for a function that another file may overload by protocol.
std::string overloadLinkName(Lowering &L, const FunctionDecl *D);
/// Spells out the conversion of an object argument, where C++ might otherwise
/// choose another overload.
std::optional<Value> asOverloadArgument(Lowering &L, const Expr *E, Value V,
                                        const FunctionDecl *Callee);

// Classes.cpp

/// Template arguments and bases.
void lowerClassHead(Lowering &L, const CXXRecordDecl *D, Edits &Out);
void lowerMemberInitializers(Lowering &L, const CXXConstructorDecl *D,
                             Edits &Out);
/// The qualifier, template arguments and `noexcept` of a function.
void lowerCxxPrototypeParts(Lowering &L, const FunctionDecl *D, Edits &Out);
/// The template arguments in the qualifier of a declared name.
void lowerQualifier(Lowering &L, const NamedDecl *D, Edits &Out);

// Lambdas.cpp

Value lowerLambda(Lowering &L, const LambdaExpr *E);
/// Nothing unless the cast makes a block from a lambda.
std::optional<Value> lowerLambdaToBlock(Lowering &L, const ImplicitCastExpr *E);

// Objects.cpp

Value lowerNew(Lowering &L, const CXXNewExpr *E);
Value lowerMaterialization(Lowering &L, const MaterializeTemporaryExpr *E);
Value lowerStdInitializerList(Lowering &L, const CXXStdInitializerListExpr *E);
/// The variable and the range.
void lowerRangeForHead(Lowering &L, const CXXForRangeStmt *S, Edits &Out);

} // namespace objcrw

#endif
