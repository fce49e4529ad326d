// The parts of Clang's AST that nearly every file here reads.

#ifndef OBJCREWRITE_LOWER_QUERY_CLANGAST_H
#define OBJCREWRITE_LOWER_QUERY_CLANGAST_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclObjC.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"
#include "clang/AST/TypeLoc.h"
#include "llvm/Support/SaveAndRestore.h"

namespace objcrw {

using namespace clang;
using llvm::SaveAndRestore;

} // namespace objcrw

#endif
