// What the survey of one top-level declaration found, and what the lowerings of
// C share among themselves.

#ifndef OBJCREWRITE_LOWER_C_SURVEY_H
#define OBJCREWRITE_LOWER_C_SURVEY_H

#include "../Expressions.h"
#include "C.h"

namespace objcrw {

struct CSurvey {
  /// Conversions that C++ has to be told to make.
  llvm::DenseMap<const Expr *, QualType> Casts;
  /// Initialisers of pointers to variable-length arrays, with their variables.
  llvm::DenseMap<const Expr *, const VarDecl *> CastsToTypeOf;
  /// Implicit casts that must not be spelled out.
  llvm::DenseSet<const Expr *> Silent;
  /// Operands of `sizeof` and `typeof` that give way to their type in C.
  llvm::DenseMap<const Expr *, QualType> TypeOperands;
  /// Expressions that have to be constant in C++.
  llvm::DenseSet<const Expr *> Constants;
  /// Mentions of functions that are called on the spot.
  llvm::DenseSet<const Expr *> Callees;
  /// Compound literals that are only read.
  llvm::DenseSet<const Expr *> LiteralValues;
  /// Strings whose array has another character type in C++.
  llvm::DenseSet<const Expr *> WideStrings;
  /// Initialisers that are printed as the runs between their long gaps.
  llvm::DenseSet<const Expr *> SparseLists;

  /// Variables that a jump passes over.
  llvm::DenseSet<const Decl *> Bypassed;
  /// Tags that are defined inside an expression or a signature, by first token.
  std::map<TokenIndex, const TagDecl *> MisplacedTags;
  llvm::DenseSet<const TagDecl *> MovedTags;
};

// Conversions.cpp

/// Notes that `E` is assigned or passed to a place of type `To`.
void noteConversion(Lowering &L, const Expr *E, QualType To);
/// Notes that the sign of `E` matters. C++ promotes most enums to `int`, where
/// C has `unsigned`.
void noteSignedness(Lowering &L, const Expr *E);
/// Notes that `E` stands in braces, where C++ refuses to narrow.
void noteBraced(Lowering &L, const Expr *E);
/// Notes a constant that C++ has to convert to `To` without narrowing it.
void noteConvertedConstant(Lowering &L, const Expr *E, QualType To);
/// The type that C++ computes with for a value of type `T`.
QualType promotedInCxx(Lowering &L, QualType T);
/// The enum that `E` has as its type in C++, if any.
const EnumDecl *enumInCxx(const Expr *E);
/// The typedef of a character type that is a keyword in C++, or nothing.
StringRef characterKeyword(Lowering &L, QualType T);
StringRef characterKeyword(const StringLiteral *E);
bool hasOtherTypeInCxx(Lowering &L, const Expr *E);
/// Clang folds more in C than C++ calls constant.
bool isConstantInCxx(Lowering &L, const Expr *E);
/// Whether `T` points to a variable-length array.
inline bool isVariablePointer(QualType T) {
  return T->isPointerType() && T->isVariablyModifiedType();
}

// Initializers.cpp

std::optional<Value> lowerCList(Lowering &L, const InitListExpr *E);
std::optional<Value> lowerArrayString(Lowering &L, const StringLiteral *E);
std::optional<Value> lowerCompoundLiteral(Lowering &L,
                                          const CompoundLiteralExpr *E);
void noteArrayInitializer(Lowering &L, const Expr *E, QualType Array);
/// Gives `Place`, of type `T`, the value that it would be initialised with.
Value assignInitializer(Lowering &L, Rope Place, QualType T, Rope Initializer);

/// Some elements of an array, all of them given or all of them zero.
struct Stretch {
  unsigned Begin, End;
  bool IsGap;
};
/// Divides an array's initialiser at its long gaps.
SmallVector<Stretch> findStretches(const InitListExpr *E);

// Builtins.cpp

std::optional<Value> lowerClangBuiltin(Lowering &L, const CallExpr *E);
Value lowerAtomicBuiltin(Lowering &L, const AtomicExpr *E);
std::optional<Value> lowerOffsetOf(Lowering &L, const OffsetOfExpr *E);
std::optional<Value> lowerVaArg(Lowering &L, const VAArgExpr *E);
/// An integer with the type `T`.
Value integerConstant(Lowering &L, const llvm::APSInt &Number, QualType T);
/// Reports Clang's own types and attributes among the tokens.
void refuseClangOnlyTokens(Lowering &L, TokenRange Range);

// Tags.cpp

/// Renames or qualifies the names that C++ would look up otherwise than C.
void separateNames(Lowering &L, ArrayRef<const Decl *> Decls);
/// Moves out the tags that are defined among tokens that are left out.
void keepTagsIn(Lowering &L, TokenRange Range);
/// Whether the enum is named before its definition, and so gets a fixed type.
bool isForwardDeclared(const EnumDecl *D);

// OwningStructs.cpp

/// Whether the struct gets a last member that releases its strong fields.
bool releasesInOrder(Lowering &L, const RecordDecl *D);
void completeOwningStruct(Lowering &L, const RecordDecl *D, Edits &Out);

// Variables.cpp

void findBypassed(Lowering &L, const Stmt *Body);
void surveyVariable(Lowering &L, const VarDecl *D);
/// Whether C++ refuses to declare a `T` without initialising it.
bool hasConstPart(Lowering &L, QualType T);
QualType withoutConst(Lowering &L, QualType T);
/// Whether the variable is an `objc::Uninitialized`.
bool isRawStorage(Lowering &L, const Decl *D);
bool isVolatileRecord(Lowering &L, QualType T);
/// Erases the keywords of these kinds from a declaration's specifiers.
void eraseSpecifiers(Lowering &L, const NamedDecl *D,
                     ArrayRef<tok::TokenKind> Kinds);

// Functions.cpp

void surveyFunction(Lowering &L, const FunctionDecl *D);
void surveyParameter(Lowering &L, const ParmVarDecl *D);
void surveyCall(Lowering &L, const CallExpr *E);
/// The declaration, of those that `E` can mean, that has its type in C++.
const ValueDecl *redeclarationFor(Lowering &L, const DeclRefExpr *E);
/// The one type that all the function's declarations get.
QualType prototypeOf(Lowering &L, const FunctionDecl *D);
std::optional<Value> lowerFunctionMention(Lowering &L, const DeclRefExpr *E,
                                          const FunctionDecl *D);
/// Whether the C library gives C++ two of these, one for `const` strings.
bool isOverloadedByLibrary(Lowering &L, const FunctionDecl *D);

} // namespace objcrw

#endif
