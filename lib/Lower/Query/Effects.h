// What evaluating an expression may do, and so whether its order can be seen.

#ifndef OBJCREWRITE_LOWER_QUERY_EFFECTS_H
#define OBJCREWRITE_LOWER_QUERY_EFFECTS_H

#include "Lower/Query/Callees.h"

namespace objcrw {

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

/// The effects of the code in one top-level declaration.
class EffectAnalysis {
public:
  EffectAnalysis(ArrayRef<const Decl *> Decls, Callees &Calls);

  Effects of(const Stmt *S);
  /// The same without the parts of `S`.
  Effects ownEffects(const Stmt *S);
  /// What reading or writing the lvalue does, once it has been found.
  Effects accessTo(const Expr *Place, bool IsWrite);
  Effects accessTo(const VarDecl *Variable, bool IsWrite);
  /// Whether `E` gives the same value, with no effect, before and after
  /// `During`.
  bool isStable(const Expr *E, const Effects &During);
  /// Whether more than plain reads and assignments can reach the variable.
  bool escapes(const VarDecl *D) const { return Escaped.contains(D); }
  /// Whether the local has its first value for as long as it lives.
  bool neverChanges(const VarDecl *D) const {
    return !escapes(D) && !Assigned.contains(D);
  }

  /// While this lives, what is added to it has run, and waits in a variable.
  class Settling {
  public:
    explicit Settling(EffectAnalysis &All)
        : All(All), Known(std::move(All.Known)) {
      All.Known.clear();
    }
    Settling(const Settling &) = delete;
    ~Settling();

    /// Add an expression before asking about any that holds it.
    void add(const Expr *E);

  private:
    EffectAnalysis &All;
    llvm::DenseMap<const Stmt *, Effects> Known;
    SmallVector<const Expr *> Added;
  };

private:
  bool isTrivial(const Expr *E) const;

  Callees &Calls;

  llvm::DenseSet<const VarDecl *> Escaped, Assigned;
  llvm::DenseMap<const VarDecl *, unsigned> LocalNumbers;
  llvm::DenseMap<const Stmt *, Effects> Known;
  llvm::DenseSet<const Stmt *> Settled;
};

} // namespace objcrw

#endif
