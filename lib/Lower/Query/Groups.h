// Declarations as they are written: in groups, up to a semicolon.

#ifndef OBJCREWRITE_LOWER_QUERY_GROUPS_H
#define OBJCREWRITE_LOWER_QUERY_GROUPS_H

#include "Lower/Query/ParsedFile.h"

namespace objcrw {

/// The declarations that share specifiers and a semicolon, as `int a, *b;` do.
struct DeclGroup {
  SmallVector<const Decl *, 1> Decls;
  TokenRange Range;
};

/// Leaves out what is implicit or in a kept header, and the tags that are
/// declared inside another declaration.
std::vector<DeclGroup> groupDeclarations(const ParsedFile &File,
                                         ArrayRef<const Decl *> Decls);
bool endsWithoutSemicolon(const Decl *D);
/// Whether the declaration's inside has the tokens of a template.
bool isInstantiated(const Decl *D);

} // namespace objcrw

#endif
