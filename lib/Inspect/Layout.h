// Reports of where an instance's bytes go.

#ifndef OBJCREWRITE_INSPECT_LAYOUT_H
#define OBJCREWRITE_INSPECT_LAYOUT_H

#include "Inspect/Classes.h"
#include "llvm/Support/JSON.h"

namespace objcrw::inspect {

void printLayout(const Class &C, llvm::raw_ostream &OS);
llvm::json::Value layoutToJSON(const Class &C);
llvm::json::Value ivarToJSON(const Ivar &Variable, const Class &Owner);

} // namespace objcrw::inspect

#endif
