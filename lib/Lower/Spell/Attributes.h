// Attributes in each of their spellings. Those that C++ compilers lack go.
//
//   __attribute__((noescape, unused))   ->   __attribute__((unused))
//   [[clang::fallthrough]]              ->   [[fallthrough]]

#ifndef OBJCREWRITE_LOWER_SPELL_ATTRIBUTES_H
#define OBJCREWRITE_LOWER_SPELL_ATTRIBUTES_H

#include "Lower/Spell/Speller.h"

namespace objcrw {

/// Respells or refuses the attributes of the list that begins at I, if one
/// does.
void respellAttributes(Speller &File, TokenIndex I);

} // namespace objcrw

#endif
