// A file as a list of top-level pieces, each lowered when it is needed.

#ifndef OBJCREWRITE_LOWER_FILE_PIECES_H
#define OBJCREWRITE_LOWER_FILE_PIECES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// A declaration, a method, or a stretch of an `@interface` or its like.
struct Piece {
  /// Empty for added lines, which follow the token before the range.
  TokenRange Range;
  SmallVector<const Decl *, 1> Decls;
  std::function<Rope()> Lower;
  /// The names that it declares in the output.
  SmallVector<std::string, 1> Names = {};
  /// Whether it is left out unless the output mentions one of its names.
  bool OnDemand = false;
  /// What stands in its place, if it has to be moved to `MovesTo`.
  std::function<Rope()> StandIn = {};
  std::optional<TokenIndex> MovesTo = {};
};

/// The file's pieces in the order of their tokens.
struct Outline {
  std::vector<Piece> Pieces;
  SmallVector<const ObjCImplDecl *> Implementations;
  /// The `extern "C" {` and `}` of on-demand headers.
  SmallVector<std::pair<TokenRange, TokenRange>> LinkageBraces;
};

Outline outlineFile(Lowering &L);

/// The tokens as a comment, and then `Lines`. System headers get no comment.
Rope quoted(Lowering &L, TokenRange Range, Rope Lines = {});
bool isOnDemand(Lowering &L, TokenIndex I);
/// Adds the file-scope names that `D` declares.
void addNames(Lowering &L, const Decl *D, Piece &To);

} // namespace objcrw

#endif
