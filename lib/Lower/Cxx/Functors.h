// An `operator()` that library templates call. They cannot cast an `id` for it,
// and their owners would prefer a template beside it to its plain pointer.
//
//   [](Item *a) { … }   ->   [](objc::Passed<Item *> __a) { Item *a = __a; … }

#ifndef OBJCREWRITE_LOWER_CXX_FUNCTORS_H
#define OBJCREWRITE_LOWER_CXX_FUNCTORS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

void findWrappedParameters(Lowering &L);
/// The class that stands for the parameter's pointer; empty if none does.
std::string wrapperOf(Lowering &L, const ParmVarDecl *D);
/// Whether an `operator()` of the class has an `objc::Strong` parameter.
bool takesOwners(Lowering &L, const CXXRecordDecl *Class);
std::string declareWrapped(Lowering &L, const ParmVarDecl *D);
/// Declares the pointers, at the start of the body.
Rope unwrapParameters(Lowering &L, ArrayRef<const ParmVarDecl *> Parameters);

} // namespace objcrw

#endif
