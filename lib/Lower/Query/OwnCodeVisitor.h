// A walk over what the output has the text of, and its instantiations.

#ifndef OBJCREWRITE_LOWER_QUERY_OWNCODEVISITOR_H
#define OBJCREWRITE_LOWER_QUERY_OWNCODEVISITOR_H

#include "Lower/Query/ParsedFile.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace objcrw {

class OwnCodeVisitor : public ConstDynamicRecursiveASTVisitor {
public:
  explicit OwnCodeVisitor(const ParsedFile &File) : File(File) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(const Decl *D) override {
    return !D ||
           (!isa<TranslationUnitDecl>(D) && File.isKept(D->getLocation())) ||
           ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }

private:
  const ParsedFile &File;
};

} // namespace objcrw

#endif
