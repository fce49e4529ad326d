// `--html`, by itself and with `--run`.

#ifndef OBJCREWRITE_TOOLS_OBJC_REWRITE_PAGEFORM_H
#define OBJCREWRITE_TOOLS_OBJC_REWRITE_PAGEFORM_H

#include "Driver/Cc/Build.h"
#include "Driver/Frontend/Rewrite.h"
#include "Inspect/Page.h"

namespace objcrw {

/// A page with each way to rewrite the file. `Run` must outlive the result.
OutputForm pageForm(const inspect::Transcript *Run = nullptr);

/// Builds and runs the program, then writes each source's page with what it
/// printed. A `ReportedFailure` says how it ended.
llvm::Error runForPages(Words Command, const BuildOptions &Options,
                        const Words &ProgramArguments);

} // namespace objcrw

#endif
