// What every lowering is given: the file, its names, the place that the walk
// has reached, and the walker.

#ifndef OBJCREWRITE_LOWER_CONTEXT_LOWERING_H
#define OBJCREWRITE_LOWER_CONTEXT_LOWERING_H

#include "Lower/Context/DeclarationState.h"
#include "Lower/Context/Offers.h"
#include "Lower/Context/Position.h"
#include "Lower/Context/Walker.h"
#include "Lower/Query/Callees.h"
#include "Lower/Query/Effects.h"
#include "Lower/Query/Precedence.h"
#include "Lower/Query/RewriteOptions.h"
#include "Lower/Spell/Names.h"
#include "Lower/Spell/Speller.h"
#include "Lower/Spell/Value.h"

namespace objcrw {

struct OwnershipNotes;
struct SymbolTable;
struct CxxNotes;

/// What the layers above keep for the whole file. Each sees only its own.
struct FamilyNotes {
  SymbolTable &Symbols;
  OwnershipNotes &Ownership;
  CxxNotes &Cxx;
};

class Lowering : public Speller, public Walker {
public:
  Lowering(ASTContext &AST, const Source &Src, const RewriteOptions &Options,
           FamilyNotes Notes)
      : Speller(AST, Src, Options), Notes(Notes) {}

  const FamilyNotes Notes;
  Offers Offered;
  Callees Calls{*this};
  const Position &Here = Reached;

  /// Changes one part of `Here` for as long as the result lives.
  template <typename T>
  [[nodiscard]] SaveAndRestore<T> with(T Position::*Part,
                                       std::type_identity_t<T> New) {
    return {Reached.*Part, std::move(New)};
  }

  DeclarationState &declaration() const {
    assert(Here.Declaration && "code is lowered inside a DeclarationScope");
    return *Here.Declaration;
  }
  EffectAnalysis &effects() const { return declaration().Analysis; }
  Substitutions &substitutions() const { return declaration().Substituted; }
  CSurvey &survey() const { return declaration().Survey; }
  void discard(const Expr *E) const { substitutions().discard(E); }
  bool isDiscarded(const Expr *E) const {
    return substitutions().isDiscarded(E);
  }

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
  /// Lowers an expression that has no statement to put declarations before.
  Value lowerDetached(const Expr *E, bool CanCapture);
  /// Lowers a body, and always gives text.
  Rope body(const Stmt *S);
  /// C lets a loop's body hide what `Head` declares; C++ only in an inner
  /// block.
  Rope lowerLoopBody(const Stmt *S, const Stmt *Head);

  /// Puts whole lines before the current statement.
  void hoist(Rope Lines);
  /// Declares an uninitialised variable there, and gives its name.
  std::string hoistVariable(const std::string &Type, StringRef Stem);
  std::string hoistVariable(QualType T, StringRef Stem);
  /// A name for something that is declared before the current statement.
  std::string hoistedName(StringRef Stem);

protected:
  ~Lowering() = default;

private:
  Position Reached;
};

/// Takes back the local names that are given while this lives, so that code
/// which is lowered again comes out the same.
class Trial {
public:
  explicit Trial(Lowering &L)
      : Locals(L.Naming.rewindLater()), Blocks(L.declaration().Blocks) {}

private:
  SaveAndRestore<Names::Scope> Locals;
  SaveAndRestore<BlockNames> Blocks;
};

} // namespace objcrw

#endif
