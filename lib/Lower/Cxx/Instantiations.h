// Explicit instantiations of functions, for which Clang keeps no node. One
// whose types change takes its type from the template.
//
//   template id f<id>(id);
//     ->  template decltype(f<objc::Strong<id>>) f<objc::Strong<id>>;

#ifndef OBJCREWRITE_LOWER_CXX_INSTANTIATIONS_H
#define OBJCREWRITE_LOWER_CXX_INSTANTIATIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// `template void f<id>(id);`, of which there are only the tokens.
Rope lowerExplicitInstantiation(Lowering &L, TokenRange Range);

} // namespace objcrw

#endif
