// What a temporary is called, after the value that it holds.

#ifndef OBJCREWRITE_LOWER_SPELL_STEMS_H
#define OBJCREWRITE_LOWER_SPELL_STEMS_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// `tmp_name` for `[x name]`, `tmp_string` for `[NSString stringWithFormat:…]`.
std::string stemFor(const Expr *E);

} // namespace objcrw

#endif
