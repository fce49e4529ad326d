// Xcode's header maps, by which an #import finds a project's header whatever
// folder it is in.

#ifndef OBJCREWRITE_XCODE_PLAN_HEADERMAPS_H
#define OBJCREWRITE_XCODE_PLAN_HEADERMAPS_H

#include "Xcode/Plan/Graph.h"

namespace objcrw::xcode {

class HeaderMap {
public:
  /// The first path for a name counts, in whatever case its letters are.
  void add(const llvm::Twine &Name, llvm::StringRef Path);
  /// The file that Clang takes in place of a folder to search.
  std::string encode() const;

  /// Each name with its path, under the name in lower case.
  std::map<std::string, std::pair<std::string, std::string>> Entries;
};

struct HeaderMaps {
  explicit HeaderMaps(const Node &User);

  /// For `"X.h"` only, and for `<Product/X.h>` too.
  HeaderMap Quoted, Angled;
};

} // namespace objcrw::xcode

#endif
