// The state of one file's lowering, and the entry points that every lowering
// uses. An AST node goes in and a rope comes out; an empty rope means that the
// node's tokens can stay as they are.

#ifndef OBJCREWRITE_LOWER_LOWERING_H
#define OBJCREWRITE_LOWER_LOWERING_H

#include "Lower/RewriteAction.h"
#include "Source/Printer.h"
#include "Types.h"
#include "clang/AST/DeclObjC.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtObjC.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/SaveAndRestore.h"

namespace objcrw {

using namespace clang;
using llvm::SaveAndRestore;

/// How tightly an expression's text binds, tightest first.
enum class Precedence : uint8_t { Postfix, Unary, Assignment, Comma };

/// What an object pointer is in C++.
enum class Holding : uint8_t {
  /// A plain pointer, or not an object pointer at all.
  Raw,
  /// Read from an `objc::Strong` or its like that outlives the expression.
  Owner,
  /// An `objc::Strong` that lives to the end of the full expression.
  Temporary,
};

/// A lowered expression.
struct Value {
  Rope Text = {};
  Precedence Binds = Precedence::Postfix;
  Holding Holds = Holding::Raw;

  /// The text, in parentheses if it binds more loosely than `Needed`.
  Rope at(Precedence Needed) const {
    return Binds > Needed ? "(" + Text + ")" : Text;
  }
  /// The value as a plain pointer.
  Value raw() const {
    return Holds == Holding::Raw ? *this
                                 : Value{at(Precedence::Postfix) + ".get()"};
  }
};

/// `Function(Arguments)`.
inline Rope call(Rope Function, ArrayRef<Rope> Arguments) {
  return std::move(Function) + "(" + Rope::join(Arguments, ", ") + ")";
}

struct CSurvey;
struct FinallyScope;

/// What is known about the function, method, block or lambda being lowered.
struct FunctionState {
  const Decl *Code = nullptr;
  QualType Result;
  const Stmt *Body = nullptr;
  /// Whether it has a label or a `switch`, whose jumps could pass over an
  /// initialised temporary.
  bool HasJumps = false;
  /// Variables that a block or lambda holds its own copies of.
  llvm::DenseSet<const VarDecl *> Copies;
  /// What a block calls the `this` that it captured.
  std::string This;
  /// How many blocks come before this one in its declaration.
  unsigned BlockNumber = 0;
  /// The `@try` statements with `@finally` around this point, outermost first.
  SmallVector<FinallyScope *> Finallies;
  /// The loops and switches around this point, outermost first.
  SmallVector<const Stmt *> Breakables;
  /// Autorelease pools and locks around this point.
  unsigned Guards = 0;
  /// The variable that hands the result back after them, once one is needed.
  std::string ResultGuard;
  bool HandsOffResult = false;
};

/// Declarations that have to come before the statement being lowered.
struct Prelude {
  Rope Lines;
  bool AtFileScope = false;
  /// What has to follow the statement.
  Rope After;
  /// A call that runs first, and exactly once, whenever the statement does.
  const Expr *LeadingCall = nullptr;
  /// An expression with no statement, whose value outlives these declarations.
  const Expr *Detached = nullptr;
};

/// What evaluating an expression may do.
struct Effects {
  bool Reads = false;
  bool Writes = false;
  /// Locals that nothing else can reach, each as one of 64 bits.
  uint64_t LocalsRead = 0;
  uint64_t LocalsWritten = 0;

  Effects &operator|=(const Effects &Other);
  /// Whether the order of the two could be seen.
  bool conflictsWith(const Effects &Other) const;
};

class Lowering {
public:
  Lowering(ASTContext &AST, const Source &Src, const RewriteOptions &Options);

  ASTContext &AST;
  const Source &Src;
  const TokenStream &Tokens;
  const RewriteOptions &Options;
  Respellings Respelled;
  Names Naming;
  Types Spell;

  bool isCxx() const { return AST.getLangOpts().CPlusPlus; }
  bool isARC() const { return AST.getLangOpts().ObjCAutoRefCount; }
  bool isBuiltinHeader(SourceLocation Loc) const;

  void error(SourceLocation Loc, const Twine &Message);

  /// Where a node's tokens are. It is an error if they cannot be found.
  TokenIndex token(SourceLocation Loc);
  TokenRange range(SourceRange Range);
  TokenRange range(const Expr *E);
  /// With the semicolon that ends the statement.
  TokenRange statementRange(const Stmt *S);

  /// Lowers `E`. The text is empty if nothing changes.
  Value lower(const Expr *E);
  /// Lowers `E`, and always gives text.
  Value value(const Expr *E);
  /// `E` as a plain value that can stand where `Needed` can.
  Rope code(const Expr *E, Precedence Needed = Precedence::Assignment) {
    return value(E).raw().at(Needed);
  }
  /// `E` for a place whose type is known, where an owner converts by itself.
  Rope converting(const Expr *E, Precedence Needed = Precedence::Assignment) {
    return value(E).at(Needed);
  }
  /// Notes that nothing uses the value of `E`.
  void discard(const Expr *E);
  bool isDiscarded(const Expr *E) const { return Discarded.contains(E); }
  /// Lowers an expression that has no statement to put declarations before.
  Value lowerDetached(const Expr *E, bool CanCapture);

  /// Lowers `S` and its semicolon. Empty if nothing changes.
  Rope lowerStatement(const Stmt *S);
  /// The same for the body of a loop or the like, with any prelude in braces.
  Rope lowerBody(const Stmt *S);
  /// Lowers a body, and always gives text.
  Rope body(const Stmt *S);

  /// Puts whole lines before the current statement.
  void hoist(Rope Lines);
  /// Declares an uninitialised variable there, and gives its name.
  std::string hoistVariable(const std::string &Type, StringRef Stem);
  std::string hoistVariable(QualType T, StringRef Stem);
  /// A name for something that is declared before the current statement.
  std::string hoistedName(StringRef Stem);

  /// Declares `Name` at the top of the file, if the output mentions it.
  /// Declarations of one `Group` stay together, under it as a heading.
  void offer(const char *Group, const std::string &Name, std::string Text);

  FunctionState *Function = nullptr;
  Prelude *Before = nullptr;
  /// Inside `sizeof` and its like.
  bool Unevaluated = false;
  /// Inside the initialiser of a C variable with static storage.
  bool InConstant = false;
  /// Inside a statement that is repeated in a comment.
  bool Echoed = false;

  /// The text of what Clang made up: opaque values that have been stored, and
  /// the arithmetic of a property's `+=`.
  llvm::DenseMap<const Expr *, Value> Bindings;
  /// The variable for each argument that is written back after its call.
  llvm::DenseMap<const Expr *, std::string> Writebacks;
  /// Properties and subscripts whose value ARC retains. Only there does Clang
  /// evaluate an assignment's receiver before its new value.
  llvm::DenseSet<const Expr *> RetainedProperties;
  /// Uses of parameters and statics that need no owner's type.
  llvm::DenseSet<const Expr *> RawUses;
  /// Strong locals that are plain pointers, for a debugger's sake.
  llvm::DenseSet<const VarDecl *> RawLocals;

  /// The variables of the current declaration that more than plain reads and
  /// assignments can reach.
  llvm::DenseSet<const VarDecl *> Escaped;
  llvm::DenseMap<const VarDecl *, unsigned> LocalNumbers;
  llvm::DenseMap<const Stmt *, Effects> KnownEffects;
  /// What the C of the current declaration needs.
  std::shared_ptr<CSurvey> Survey;
  /// How many operands have been stored by a step of a comma expression.
  unsigned StoredOperands = 0;
  /// The stem of the names of the current declaration's blocks.
  std::string BlockStem;
  /// Protocols whose records the file needs.
  llvm::SetVector<const ObjCProtocolDecl *> Protocols;

  struct Offer {
    StringRef Group;
    std::string Text;
  };
  llvm::MapVector<std::string, Offer, llvm::StringMap<unsigned>> Offers;
  llvm::StringMap<std::string> ConstantStrings;

private:
  TokenRange rangeOfChain(const Expr *E, const Expr *First, const Expr *Last);

  llvm::DenseSet<const Expr *> Discarded;
  llvm::DenseMap<const Stmt *, TokenRange> Ranges;
};

/// Makes `L` ready for a top-level declaration: notes the names and variables
/// in `Decls`, and respells the tokens that C++ spells differently.
void enterDeclaration(Lowering &L, TokenRange Range,
                      ArrayRef<const Decl *> Decls);
void respellTokens(Lowering &L, TokenRange Range);

/// Lowers what is directly inside a node, and adds an edit for each change.
void collectEdits(Lowering &L, const Stmt *Parent, Edits &Out);
void collectEdits(Lowering &L, const Decl *Parent, Edits &Out);
/// For the expressions, tags and template arguments inside a declarator's type.
void collectEdits(Lowering &L, TypeLoc Type, Edits &Out);
/// Adds an edit for `E` if it changes. Its place takes what binds as tightly as
/// `Room`, or as `E` did. `Converts` is as for `converting`.
void addEdit(Lowering &L, const Expr *E, Edits &Out,
             Precedence Room = Precedence::Assignment, bool Converts = false);
/// `splice`, but empty if there are no edits, and with repeats left out.
Rope applyEdits(Lowering &L, TokenRange Range, Edits Changes);

/// What `E` converts, if it is a conversion function or a block made from a
/// lambda, and has no tokens of its own.
const Expr *convertedOperand(const Expr *E);
/// How tightly the expression binds as it is written.
Precedence precedenceOf(const Expr *E);

/// What is directly inside `S`. Unlike `children`, this has no nulls, and does
/// have the operands of a property or subscript.
SmallVector<const Stmt *> partsOf(const Stmt *S);
/// Whether `Is` holds for `S`, or for anything inside it but a block's body.
bool anyPart(const Stmt *S, llvm::function_ref<bool(const Stmt *)> Is);

/// Lowers the whole file.
Rewritten lowerFile(Lowering &L);

} // namespace objcrw

#endif
