// Which conversions C++ makes by itself, and how to write the others.

#ifndef OBJCREWRITE_LOWER_SPELL_CASTS_H
#define OBJCREWRITE_LOWER_SPELL_CASTS_H

#include "Lower/Spell/Speller.h"
#include "Lower/Spell/Value.h"

namespace objcrw {

/// `(To)V`. A temporary owner stays one.
Value castTo(Speller &File, QualType To, Value V);
/// Whether C++ converts a pointer like this by itself.
bool convertsSilently(Speller &File, QualType From, QualType To,
                      SourceLocation At);

} // namespace objcrw

#endif
