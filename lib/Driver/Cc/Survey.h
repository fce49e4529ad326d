// Finding out whether C or C++ can go to the compiler as it is.

#ifndef OBJCREWRITE_DRIVER_CC_SURVEY_H
#define OBJCREWRITE_DRIVER_CC_SURVEY_H

#include "Driver/Support/Tool.h"
#include "clang/Frontend/FrontendActions.h"

namespace objcrw {

/// Checks a source, and looks for anything that GCC does not have.
class SurveyAction : public clang::SyntaxOnlyAction {
public:
  /// If there is none, the flags that give GCC the same macros and standard.
  std::optional<Words> FlagsIfPlain;

protected:
  bool BeginSourceFileAction(clang::CompilerInstance &Compiler) override;
  void EndSourceFileAction() override;

private:
  bool SawClangOnlyToken = false;
};

} // namespace objcrw

#endif
