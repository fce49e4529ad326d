// A class's graph as SVG. One class and its superclasses make a plain grid, so
// the page needs no Graphviz.

#ifndef OBJCREWRITE_INSPECT_PAGE_DIAGRAM_H
#define OBJCREWRITE_INSPECT_PAGE_DIAGRAM_H

#include "Inspect/Classes.h"

namespace objcrw::inspect {

/// The colours and the arrowheads are the page's.
void printDiagram(const Class &C, llvm::raw_ostream &OS);

} // namespace objcrw::inspect

#endif
