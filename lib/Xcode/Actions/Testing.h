// Running a product, and running tests.

#ifndef OBJCREWRITE_XCODE_ACTIONS_TESTING_H
#define OBJCREWRITE_XCODE_ACTIONS_TESTING_H

#include "Xcode/Actions/Options.h"
#include "Xcode/Model/Scheme.h"
#include "Xcode/Plan/Graph.h"

namespace objcrw::xcode {

/// Ends as the program does. `From` may be null.
llvm::Error runProduct(const Node &Program, const Scheme *From,
                       const Options &Given);

/// Drops the targets that `-only-testing:` and `-skip-testing:` leave out.
llvm::Error filterTestTargets(std::vector<const Target *> &Targets,
                              Options &Given);

/// What was not built, each with the reason.
struct Omissions {
  /// Files, and targets that were asked for. They make a run incomplete.
  Words Wanted;
  Words Unasked;
};

/// Runs each target's tests and sums them up. Fails if any did, or if the run
/// is incomplete.
llvm::Error runTests(llvm::ArrayRef<const Node *> Bundles, const Scheme *From,
                     const Options &Given, const Omissions &Omitted);

} // namespace objcrw::xcode

#endif
