// One file of tests that needs Core Location, or a screen of their host that
// needs a web view, does not hold up all other tests. Only the compiler knows
// which files those are, so Ninja compiles them through objc-build.

#ifndef OBJCREWRITE_XCODE_ACTIONS_LEAVEOUT_H
#define OBJCREWRITE_XCODE_ACTIONS_LEAVEOUT_H

#include "Xcode/Plan/Plan.h"

namespace objcrw::xcode {

/// Runs a command that `Plan` began with `LeaveOutFlag`.
llvm::Error compileOrLeaveOut(llvm::ArrayRef<std::string> Arguments);

/// Whether the builds that follow may leave files out.
void allowLeavingOut(bool IsAllowed);

/// Each source that the build has left out, with the reason.
Words leftOutOf(const Graph &Targets, const Plan &Work);

} // namespace objcrw::xcode

#endif
