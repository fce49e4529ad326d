// What passes over the whole file have learnt from a template's instantiations,
// for when its text is lowered. Only this folder reads it.

#ifndef OBJCREWRITE_LOWER_CXX_CXXNOTES_H
#define OBJCREWRITE_LOWER_CXX_CXXNOTES_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// How an operand whose order matters waits for its call.
enum class Waiting : uint8_t { AsItIs, AsCopy, Impossible };

/// `x.name` or `x->name` in a template's signature, which may be Objective-C.
struct DetectedMember {
  enum class Use : uint8_t { ItsType, Read, Write };
  const IdentifierInfo *Name;
  bool IsArrow;
  Use For;
  /// The overloaded function that stands for it.
  std::string Function;
};

struct CxxNotes {
  /// The class template that stands for each parameter of a functor.
  llvm::DenseMap<const ParmVarDecl *, StringRef> Wrappers;
  /// By the operand's place in the template.
  llvm::DenseMap<SourceRange, Waiting> OrderedOperands;
  /// The instantiations in which that takes the operands' own types.
  llvm::DenseSet<const Decl *> LoweredApart;
  SmallVector<DetectedMember, 0> Detected;
};

} // namespace objcrw

#endif
