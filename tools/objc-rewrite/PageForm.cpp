#include "PageForm.h"
#include "Driver/Support/Installation.h"
#include "Driver/Support/Terminal.h"
#include "clang/Options/Options.h"
#include <cstring>

using namespace llvm;

namespace objcrw {

/// The first error among Clang's messages, without its folder.
static StringRef firstError(StringRef Messages) {
  for (StringRef Line : split(Messages, '\n'))
    if (size_t At = Line.find("error: "); At != StringRef::npos)
      return Line.substr(Line.rfind('/', At) + 1);
  return "The file cannot be rewritten this way.";
}

static Expected<std::string> makePage(const CommandLine &Line,
                                      const Input &Source,
                                      FrontendSettings Settings,
                                      const inspect::Transcript *Run) {
  inspect::Page Page(builtinIncludeDir());
  OutputForm View;
  View.Render = [&](const Rewritten &Result, clang::ASTContext &AST) {
    Page.addView(Result, AST);
    return std::string();
  };
  auto Add = [&](const FrontendSettings &With) {
    return rewrite(Line, Source, Line.wantsDebugInfo(), With, View).takeError();
  };
  Settings.IsLast = false;
  // The build has shown them.
  Settings.SuppressWarnings |= Run != nullptr;
  if (Error Failure = Add(Settings))
    return Failure;

  for (inspect::Mode Other : Page.otherModes()) {
    std::string Messages;
    raw_string_ostream Held(Messages);
    if (errorToBool(
            Add({.Output = "",
                 .SuppressWarnings = true,
                 .Messages = &Held,
                 .LastFlags = {Other.IsARC ? "-fobjc-arc" : "-fno-objc-arc",
                               Other.IsOptimized ? "-O2" : "-O0",
                               "-fno-color-diagnostics"}})))
      Page.addRefusal(Other, firstError(Messages));
  }
  return Page.render(Run);
}

OutputForm pageForm(const inspect::Transcript *Run) {
  OutputForm Form;
  Form.Extension = "html";
  Form.Make = [Run](const CommandLine &Line, const Input &Source,
                    const FrontendSettings &Settings) {
    return makePage(Line, Source, Settings, Run);
  };
  return Form;
}

Error runForPages(Words Command, const BuildOptions &Options,
                  const Words &ProgramArguments) {
  Expected<CommandLine> ForPages = CommandLine::parse(Command);
  if (!ForPages)
    return ForPages.takeError();
  // `-o` names the page, and not the program.
  if (const opt::Arg *Output =
          ForPages->args().getLastArg(clang::options::OPT_o)) {
    auto Begin = Command.begin() + Output->getIndex();
    Command.erase(Begin, Begin + (*Begin == Output->getSpelling() ? 2 : 1));
  }
  Expected<CommandLine> ForBuild =
      Options.parse(Command, DefaultLanguage::ObjC);
  if (!ForBuild)
    return ForBuild.takeError();

  auto RunAndWrite = [&](const Words &Program) -> Error {
    inspect::Transcript Run{"", "exit status 0"};
    Error Ending = handleErrors(
        runAndRecord(Program, ForPages->output() == "-" ? errs() : outs(),
                     Run.Text),
        [&](std::unique_ptr<ReportedFailure> How) -> Error {
          Run.Ending = How->Signal
                           ? std::string(strsignal(How->Signal))
                           : "exit status " + std::to_string(How->Status);
          return {std::move(How)};
        });
    if (Error Failure = rewriteInputs(*ForPages, pageForm(&Run))) {
      consumeError(std::move(Ending));
      return Failure;
    }
    return Ending;
  };
  return buildAndRun(*ForBuild, Options, ProgramArguments, RunAndWrite);
}

} // namespace objcrw
