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
  if (Form.Make)
    return Form.Make(Line, Source, Settings);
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

/// Whether a file begins as our C++ or page does, or as Clang's rewriters' C++.
static bool looksGenerated(StringRef Text) {
  SmallVector<StringRef> Lines;
  Text.consume_front("\xEF\xBB\xBF");
  Text.split(Lines, '\n', /*MaxSplit=*/8);
  for (StringRef &Line : Lines)
    Line = Line.rtrim();
  ArrayRef<StringRef> Rest = Lines;
  if (Rest[0].starts_with("//") &&
      Rest[0].ends_with(", rewritten by objc-rewrite."))
    return true;
  if (Rest[0].equals_insensitive("<!doctype html>"))
    return Text.contains("\n  <h1>Objective-C as C++</h1>");
  Rest = Rest.drop_while([](StringRef Line) {
    return is_contained(
        {"#pragma once", "#ifndef __OBJC2__", "#define __OBJC2__", "#endif"},
        Line);
  });
  return !Rest.empty() && Rest[0] == "struct objc_selector; struct objc_class;";
}

Error checkReplaceable(StringRef Output, StringRef Remedy) {
  if (Output == "-" || !sys::fs::is_regular_file(Output))
    return Error::success();
  auto File = MemoryBuffer::getFile(Output);
  if (File &&
      ((*File)->getBufferSize() == 0 || looksGenerated((*File)->getBuffer())))
    return Error::success();
  return fail("'" + Output + "' exists, and no rewriter generated it; " +
              Remedy);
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
    if (!Line.output())
      if (Error Failure = checkReplaceable(Output, "name the output with -o"))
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
