// Changes that need only the tokens: keywords, and Clang's own annotations.
//
//   id _Nullable f(_Bool new) NS_RETURNS_RETAINED  ->  id f(bool new_)

#ifndef OBJCREWRITE_LOWER_SPELL_RESPELL_H
#define OBJCREWRITE_LOWER_SPELL_RESPELL_H

#include "Lower/Spell/Speller.h"

namespace objcrw {

void respellTokens(Speller &File, TokenRange Range);

} // namespace objcrw

#endif
