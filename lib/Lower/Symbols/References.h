// Selectors, classes and protocols by name. Each is one variable at the top of
// the file, which is final once the file is loaded.
//
//   @selector(setName:)   ->   SEL_setName_

#ifndef OBJCREWRITE_LOWER_SYMBOLS_REFERENCES_H
#define OBJCREWRITE_LOWER_SYMBOLS_REFERENCES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// `SEL_name` and `CLASS_Name`: variables that the loader resolves. Each offers
/// its declaration.
std::string selectorReference(Lowering &L, Selector Name);
std::string classReference(Lowering &L, const ObjCInterfaceDecl *Class,
                           bool IsMeta = false);

} // namespace objcrw

#endif
