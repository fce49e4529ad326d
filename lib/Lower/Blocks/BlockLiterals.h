// Block literals. Each becomes a struct before its statement, where it sees
// the same types, statics and template parameters as the literal did.
//
//   b = ^{ use(a); };
//
//   struct __main_block_impl_0 {
//       __block_impl impl;
//       const objc::BlockDescriptor *Desc;
//       int a;
//       __main_block_impl_0(int a) …
//       static void __main_block_func_0(const __main_block_impl_0 *__cself) …
//   };
//   objc::StackBlock<__main_block_impl_0, void ()> __main_block_0;
//   b = __main_block_0.capture(a);

#ifndef OBJCREWRITE_LOWER_BLOCKS_BLOCKLITERALS_H
#define OBJCREWRITE_LOWER_BLOCKS_BLOCKLITERALS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerBlock(Lowering &L, const BlockExpr *E);

} // namespace objcrw

#endif
