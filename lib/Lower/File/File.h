// Lowers the user's pieces, then whatever their text mentions, and puts the
// output together.

#ifndef OBJCREWRITE_LOWER_FILE_FILE_H
#define OBJCREWRITE_LOWER_FILE_FILE_H

#include "Lower/File/RewriteAction.h"
#include "Lower/Query/ClangAST.h"
#include "Lower/Query/RewriteOptions.h"
#include "Source/Source.h"

namespace objcrw {

Rewritten lowerFile(ASTContext &AST, const Source &Src,
                    const RewriteOptions &Options);

} // namespace objcrw

#endif
