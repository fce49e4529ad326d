#include "Driver/Frontend/Rewrite.h"
#include "Driver/Support/Installation.h"
#include "Driver/Support/Output.h"
#include "clang/AST/ASTContext.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;
using namespace clang::options;

namespace objcrw {

Expected<std::string> rewrite(const CommandLine &Line, const Input &Source,
                              bool ForDebugger,
                              const FrontendSettings &Settings,
                              const OutputForm &Form) {
  RewriteOptions Options;
  Options.ForDebugger = ForDebugger;
  Options.ShowsObjects = Line.wantsDebugInfo();
  Options.BuiltinIncludeDir = builtinIncludeDir();
  std::optional<std::string> Text;
  std::unique_ptr<clang::FrontendAction> Action = createRewriteAction(
      std::move(Options), [&](Rewritten Result, clang::ASTContext &Context) {
        Text = Form.Render(std::move(Result), Context);
      });
  if (Error Failure = runFrontendAction(Line, Source, *Action, Settings))
    return Failure;
  if (!Text)
    return fail("'" + Source.Path + "' was not rewritten");
  return std::move(*Text);
}

static std::string defaultOutput(const Input &Source, const OutputForm &Form) {
  if (Source.Path == "-")
    return "-";
  return (sys::path::stem(Source.Path) + "." + Form.Extension).str();
}

using Plan =
    MapVector<std::string, const Input *, std::map<std::string, size_t>>;

/// Gives each source its output, before any is written.
static Expected<Plan> planOutputs(const CommandLine &Line,
                                  const OutputForm &Form) {
  Plan Outputs;
  for (const Input &Source : Line.inputs()) {
    if (!Source.isSource()) {
      warn("'" + Source.Path +
           "' is not used: it is not a .m, .mm or .c file, and no -x precedes "
           "it");
      continue;
    }
    std::string Output = Line.output().value_or(defaultOutput(Source, Form));
    if (Error Failure = Line.checkOutput(Output))
      return Failure;
    auto [Taken, IsNew] = Outputs.try_emplace(Output, &Source);
    if (!IsNew)
      return fail("'" + Taken->second->Path + "' and '" + Source.Path +
                  "' would both be written to '" + Output + "'");
  }
  if (Outputs.empty())
    return fail("no input files");
  return Outputs;
}

Error rewriteInputs(const CommandLine &Line, const OutputForm &Form) {
  if (Line.args().hasArg(OPT_rewrite_legacy_objc))
    note("-rewrite-legacy-objc gives the modern output; there is no legacy "
         "runtime here");
  Expected<Plan> Outputs = planOutputs(Line, Form);
  if (!Outputs)
    return Outputs.takeError();

  bool Failed = false;
  for (const auto &[Output, Source] : *Outputs) {
    Expected<std::string> Text = rewrite(
        Line, *Source, Line.wantsDebugInfo(),
        {.Output = Output, .IsLast = Source == Outputs->back().second}, Form);
    if (Error Failure = Text ? writeOutput(Output, *Text) : Text.takeError()) {
      report(std::move(Failure), errs());
      Failed = true;
    }
  }
  return Failed ? make_error<ReportedFailure>() : Error::success();
}

} // namespace objcrw
