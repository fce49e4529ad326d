#include "Driver/Cc/Compile.h"
#include "Driver/Cc/Survey.h"
#include "Driver/Frontend/Rewrite.h"
#include "Driver/Support/Output.h"
#include "Driver/Support/Process.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace clang::options;
namespace types = clang::driver::types;

namespace objcrw {

namespace {

class PrintPreprocessedAction : public clang::PreprocessorFrontendAction {
public:
  std::string Text;

protected:
  void ExecuteAction() override {
    clang::CompilerInstance &Compiler = getCompilerInstance();
    raw_string_ostream OS(Text);
    clang::DoPrintPreprocessedInput(Compiler.getPreprocessor(), &OS,
                                    Compiler.getPreprocessorOutputOpts());
  }
};

class Compilation {
public:
  Compilation(const CxxCompiler &Compiler, const Input &Source, Step Last,
              std::string Output, std::string Target)
      : Compiler(Compiler), Line(Compiler.line()), Source(Source), Last(Last),
        Output(std::move(Output)), Settings{.Output = std::move(Target)} {}

  Error run() {
    if (!Source.isSource())
      return handOver();
    if (Last == Step::Preprocess)
      return preprocess();
    if (Last == Step::Check || types::onlyPrecompileType(Source.Type))
      return check();
    if (types::isObjC(Source.Type))
      return compileRewritten();

    SurveyAction Survey;
    if (Error Failure = runFrontendAction(Line, Source, Survey, Settings))
      return Failure;
    if (Survey.FlagsIfPlain)
      return compileUnchanged(*Survey.FlagsIfPlain);
    Settings.SuppressWarnings = true;
    return compileRewritten();
  }

private:
  Error preprocess() {
    Settings.PreprocessOnly = true;
    if (Line.args().hasArg(OPT_M, OPT_MM)) {
      clang::PreprocessOnlyAction ListDependencies;
      return runFrontendAction(Line, Source, ListDependencies, Settings);
    }
    PrintPreprocessedAction Print;
    if (Error Failure = runFrontendAction(Line, Source, Print, Settings))
      return Failure;
    return writeOutput(Output, Print.Text);
  }

  Error check() {
    clang::SyntaxOnlyAction Check;
    if (Error Failure = runFrontendAction(Line, Source, Check, Settings))
      return Failure;
    if (Last == Step::Check)
      return Error::success();
    // What stands in for a precompiled header just imports the header.
    SmallString<128> Header(Source.Path);
    if (std::error_code Code = sys::fs::make_absolute(Header))
      return errorCodeToError(Code);
    return writeOutput(Output, ("#import \"" + Header + "\"\n").str());
  }

  /// Assembly, and whatever else Clang's frontend does not read.
  Error handOver() {
    Words Flags = Compiler.flagsForUnchanged();
    for (const opt::Arg *Argument :
         Line.args().filtered(OPT_D, OPT_U, OPT_include, OPT_M_Group))
      Line.render(*Argument, Flags);
    // GCC's preprocessor refuses `-pthread`, which its driver takes.
    for (const std::string &Word : Line.args().getAllArgValues(OPT_Wp_COMMA))
      Flags.push_back(Word == "-pthread" ? Word : "-Wp," + Word);
    append_values(Flags, "-x", types::getTypeName(Source.Type), Source.Path);
    return runCompiler(Flags);
  }

  Error compileUnchanged(Words Flags) {
    append_range(Flags, Compiler.flagsForUnchanged());
    append_values(Flags, "-w", "-x", types::getTypeName(Source.Type));
    if (Source.Piped) {
      append_values(Flags, "-iquote", ".");
      return compileText(*Source.Piped, types::getTypeTempSuffix(Source.Type),
                         Flags);
    }
    Flags.push_back(Source.Path);
    return runCompiler(Flags);
  }

  Error compileRewritten() {
    std::string Standard;
    bool IsC = false;
    OutputForm Form;
    Form.Render = [&](Rewritten Result, clang::ASTContext &Context) {
      const clang::LangOptions &Language = Context.getLangOpts();
      IsC = !Language.CPlusPlus;
      Standard = "-std=gnu++17";
      if (Language.CPlusPlus20)
        Standard = Language.CPlusPlus23 ? "-std=gnu++23" : "-std=gnu++20";
      if (Language.CPlusPlus26)
        Standard = "-std=gnu++26";
      return std::move(Result.Text);
    };
    Expected<std::string> Text =
        rewrite(Line, Source, /*ForDebugger=*/true, Settings, Form);
    if (!Text)
      return Text.takeError();
    if (Error Failure = saveIfAsked(*Text))
      return Failure;
    Words Flags = Compiler.searchFlagsForRewritten();
    append_values(Flags, Standard, "-w");
    // In C, an enum holds any value.
    if (IsC && Line.args().hasArg(OPT_fsanitize_EQ))
      Flags.emplace_back("-fno-sanitize=enum");
    return compileText(*Text, "cpp", Flags);
  }

  Error saveIfAsked(StringRef Text) const {
    if (!Line.args().hasArg(OPT_save_temps_EQ))
      return Error::success();
    std::string Saved = (sys::path::filename(Source.Path) + ".cpp").str();
    if (Error Failure = checkReplaceable(Saved, "move it, or drop -save-temps"))
      return Failure;
    return writeOutput(Saved, Text);
  }

  /// ccache hashes a source's path, so the path depends only on the text. The
  /// object file gets the path of the user's source in its place.
  Error compileText(StringRef Text, StringRef Ending, Words Flags) {
    Expected<TemporaryPath> Folder = TemporaryPath::createFolder(
        "objc-rewrite-" + utohexstr(xxh3_64bits(Text), /*LowerCase=*/true));
    if (!Folder)
      return Folder.takeError();
    std::string File =
        (Folder->path() + "/" + sys::path::stem(Source.Path) + "." + Ending)
            .str();
    if (Error Failure = writeOutput(File, Text))
      return Failure;
    // distccd takes the first word that ends like a source for the input.
    append_values(Flags, File,
                  "-ffile-prefix-map=" + File + "=" + recordedPath());
    return runCompiler(Flags);
  }

  /// The source's path, as debug information is to give it.
  std::string recordedPath() const {
    SmallString<128> Path(Source.Path);
    for (const opt::Arg *Map : Line.args().filtered_reverse(
             OPT_ffile_prefix_map_EQ, OPT_fdebug_prefix_map_EQ)) {
      auto [From, To] = StringRef(Map->getValue()).split('=');
      if (sys::path::replace_path_prefix(Path, From, To))
        break;
    }
    // The flag has no way to quote its separator.
    replace(Path, '=', '_');
    return Path.str().str();
  }

  Error runCompiler(const Words &Flags) {
    constexpr const char *StepFlags[] = {"-E", "-fsyntax-only", "-S", "-c"};
    Words Command = Compiler.codeGenerationFlags();
    append_range(Command, Flags);
    append_values(Command, StepFlags[to_underlying(Last)], "-o", Output);
    return Compiler.run(Command);
  }

  const CxxCompiler &Compiler;
  const CommandLine &Line;
  const Input &Source;
  Step Last;
  std::string Output;
  FrontendSettings Settings;
};

} // namespace

Error compile(const CxxCompiler &Compiler, const Input &Source, Step Last,
              const std::string &Output, const std::string &Target) {
  return Compilation(Compiler, Source, Last, Output, Target).run();
}

} // namespace objcrw
