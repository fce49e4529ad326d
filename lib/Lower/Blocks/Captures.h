// What a block literal holds after its header, and in which order.

#ifndef OBJCREWRITE_LOWER_BLOCKS_CAPTURES_H
#define OBJCREWRITE_LOWER_BLOCKS_CAPTURES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// What the copy and dispose helpers do with a value.
enum class Copying : uint8_t {
  Bytes,
  /// These go through `_Block_object_assign` and `_Block_object_dispose`.
  Object,
  Block,
  ByRef,
  /// An owner, a struct with owners, or a C++ object.
  Constructor,
};

struct Capture {
  /// Null for C++'s `this`.
  const VarDecl *Variable;
  /// For a `__block` variable, a pointer.
  QualType Type;
  Copying How;
  CharUnits Alignment;
  /// A strong pointer that the literal leaves to its variable to keep alive.
  /// Only a copy on the heap retains it.
  bool IsBorrowed = false;

  /// Its place among the function's parameters, if it is one of a pack.
  std::optional<unsigned> placeInPack() const;
};

struct Captures {
  /// In the order in which they are made, and lie in memory.
  SmallVector<Capture> Fields;
  /// The same in the order of Clang's layout, in which they go to the heap.
  SmallVector<Capture> Copied;
  /// Constants take no room: the block declares them again.
  SmallVector<const VarDecl *> Constants;
};

Copying copyingOf(const Lowering &L, QualType T);
/// The flag for a value that goes through `_Block_object_assign`.
const char *fieldFlag(Copying How);

Captures findCaptures(Lowering &L, const BlockDecl *Block);
/// The packs that the block names, which have no element to capture.
SmallVector<StringRef> emptyPacksIn(const Lowering &L, const BlockExpr *E);
/// The initialiser of one of the constants.
Rope constantValue(Lowering &L, const VarDecl *D);
/// The bytes after the last field, which Clang leaves out of a block's size.
CharUnits tailPadding(const Lowering &L, ArrayRef<Capture> Fields);
/// The descriptor's word that says which fields hold objects.
std::string describeLayout(const Lowering &L, ArrayRef<Capture> Fields);

} // namespace objcrw

#endif
