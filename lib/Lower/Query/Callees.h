// Which calls only read. A call may do anything, unless this knows better.

#ifndef OBJCREWRITE_LOWER_QUERY_CALLEES_H
#define OBJCREWRITE_LOWER_QUERY_CALLEES_H

#include "Lower/Query/ParsedFile.h"

namespace objcrw {

/// Whether it is part of the C++ standard library.
bool isInLibrary(const Decl *D);

class Callees {
public:
  explicit Callees(const ParsedFile &File) : File(File) {}

  /// Whether calling `D` changes nothing that its caller could see.
  bool onlyReads(const FunctionDecl *D);

private:
  bool bodyOnlyReads(const FunctionDecl *Definition);

  const ParsedFile &File;
  llvm::DenseMap<const FunctionDecl *, bool> Known;
  /// The function whose body is being read.
  const FunctionDecl *Current = nullptr;
};

} // namespace objcrw

#endif
