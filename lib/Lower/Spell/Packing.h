// Structs that a C++ compiler might lay out otherwise than Clang. Whatever set
// the packing, Clang has noted it on the struct; the output sets it again, and
// has the compiler check the result.
//
//   #pragma pack(push, 1)
//   struct Wire { char tag; int length; };
//   #pragma pack(pop)
//   OBJC_CHECK_SIZE(5, 1, struct Wire);
//   OBJC_CHECK_OFFSET(1, length, struct Wire);

#ifndef OBJCREWRITE_LOWER_SPELL_PACKING_H
#define OBJCREWRITE_LOWER_SPELL_PACKING_H

#include "Lower/Spell/Speller.h"

namespace objcrw {

/// The greatest alignment that a member may have, in bytes; 0 for any.
unsigned packingOf(const RecordDecl *D);
/// `Declaration` under `#pragma pack`, unless `Bytes` is already in force.
Rope withPacking(unsigned Bytes, Rope Declaration, unsigned InForce = 0);
/// Gives the struct the attributes that C++ needs for Clang's layout.
void spellLayout(Speller &File, const RecordDecl *D);
/// Whether `withLayout` would add anything.
bool hasDelicateLayout(const TagDecl *D);
/// `Declaration`, which defines `D`, with its packing and its checks. In the
/// output it stands inside `Outer`, if that is not null.
Rope withLayout(Speller &File, const TagDecl *D, Rope Declaration,
                const RecordDecl *Outer = nullptr);

} // namespace objcrw

#endif
