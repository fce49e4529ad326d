// The rewriter's entry point: a Clang frontend action that yields C++ text.

#ifndef OBJCREWRITE_LOWER_FILE_REWRITEACTION_H
#define OBJCREWRITE_LOWER_FILE_REWRITEACTION_H

#include "Lower/Query/RewriteOptions.h"
#include "clang/Basic/SourceLocation.h"
#include "clang/Frontend/FrontendAction.h"
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace objcrw {

/// The output bytes [Begin, End) stand for the source tokens in `Source`.
struct Correspondence {
  size_t Begin = 0;
  size_t End = 0;
  /// File locations of the first and the last token.
  clang::SourceRange Source;
  bool IsExpression = false;
};

struct Rewritten {
  std::string Text;
  /// One entry for each statement, declaration and method, and for each
  /// expression of Objective-C. Entries nest.
  std::vector<Correspondence> Map;
  /// Where in `Text` the runtime's tables begin. They run to its end.
  size_t MetadataBegin = 0;
  /// Whether it has the faster forms of `-O1` and above.
  bool IsOptimized = false;
};

/// Called while the AST is alive, and only if there was no error.
using RewriteCallback = std::function<void(Rewritten, clang::ASTContext &)>;

/// Errors go to the compiler's diagnostics. The action recurses as deeply as
/// the source nests, so run it on a large stack.
std::unique_ptr<clang::FrontendAction>
createRewriteAction(RewriteOptions Options, RewriteCallback Done);

} // namespace objcrw

#endif
