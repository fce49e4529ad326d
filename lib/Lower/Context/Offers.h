// Declarations that go to the top of the file if the output mentions them.

#ifndef OBJCREWRITE_LOWER_CONTEXT_OFFERS_H
#define OBJCREWRITE_LOWER_CONTEXT_OFFERS_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include <string>

namespace objcrw {

class Offers {
public:
  struct Offer {
    /// Declarations of one group stay together, under it as a heading.
    llvm::StringRef Group;
    std::string Text;
  };

  /// The first offer of a name counts.
  void add(const char *Group, const std::string &Name, std::string Text) {
    ByName.try_emplace(Name, Offer{Group, std::move(Text)});
  }
  const Offer *find(const std::string &Name) const {
    auto Found = ByName.find(Name);
    return Found == ByName.end() ? nullptr : &Found->second;
  }

  auto begin() const { return ByName.begin(); }
  auto end() const { return ByName.end(); }

private:
  llvm::MapVector<std::string, Offer, llvm::StringMap<unsigned>> ByName;
};

} // namespace objcrw

#endif
