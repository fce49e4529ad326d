// What the boxes of the graph hold, for whichever format draws them.

#ifndef OBJCREWRITE_INSPECT_BOXES_H
#define OBJCREWRITE_INSPECT_BOXES_H

#include "Inspect/Graph.h"

namespace objcrw::inspect {

struct Section {
  std::string Heading;
  std::vector<std::string> Lines;
  /// Which of the lines is the method that a lookup found.
  std::optional<size_t> Marked = std::nullopt;
};

/// No section is empty. `N` must not be nil.
std::vector<Section> contentsOf(Node N, const Method *Marked = nullptr);

} // namespace objcrw::inspect

#endif
