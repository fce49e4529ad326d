// The type encodings of methods and blocks.
//
// They are Clang's, but for a struct that owns objects. C++ passes that by
// reference to a copy, which NSInvocation has to know, so it gets the
// qualifiers "RO".

#ifndef OBJCREWRITE_LOWER_QUERY_ENCODINGS_H
#define OBJCREWRITE_LOWER_QUERY_ENCODINGS_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// An extended one has the names of classes and the signatures of blocks.
std::string encodingOf(const ObjCMethodDecl *Method, bool Extended = false);
std::string encodingOf(const ASTContext &AST, const BlockExpr *Block);

} // namespace objcrw

#endif
