// `-p`: rewriting the sources of a compilation database.

#include "Driver/Frontend/Rewrite.h"
#include "Driver/Support/Output.h"
#include "clang/Options/Options.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"
#include <map>
#include <mutex>

using namespace llvm;
using namespace clang::options;
using clang::tooling::CompileCommand;
namespace path = llvm::sys::path;
namespace types = clang::driver::types;

namespace objcrw {
namespace {

struct Job {
  CompileCommand Command;
  std::string Output;
};

/// By the real path of the source.
using Jobs = std::map<std::string, Job>;

/// Keeps each file's messages together, above a count on a terminal.
class Progress {
public:
  explicit Progress(size_t Total) : Total(Total) {}

  void finished(StringRef Source, StringRef Messages, bool Succeeded) {
    std::scoped_lock Guard(Lock);
    ++Done;
    Failed += !Succeeded;
    if (OnTerminal)
      errs() << "\r\033[K";
    errs() << Messages;
    if (OnTerminal && Done < Total)
      errs() << '[' << Done << '/' << Total << "] " << path::filename(Source);
  }

  size_t failed() const { return Failed; }

private:
  std::mutex Lock;
  bool OnTerminal = errs().is_displayed();
  size_t Total;
  size_t Done = 0;
  size_t Failed = 0;
};

} // namespace

static std::string realPath(StringRef Directory, StringRef Path) {
  SmallString<128> Located = Path;
  if (!Directory.empty())
    path::make_absolute(Directory, Located);
  SmallString<128> Real;
  return std::string(sys::fs::real_path(Located, Real) ? Located : Real);
}

static bool isObjC(const CompileCommand &Command) {
  StringRef Ending = path::extension(Command.Filename).substr(1);
  if (types::isObjC(types::lookupTypeForExtension(Ending)))
    return true;
  return any_of(Command.CommandLine, [](StringRef Word) {
    Word.consume_front("-x");
    return Word == "objective-c" || Word == "objective-c++";
  });
}

/// Of several commands for one file, the first counts.
static Expected<Jobs> readDatabase(StringRef BuildFolder) {
  SmallString<128> Path = BuildFolder;
  if (!sys::fs::is_regular_file(Path))
    path::append(Path, "compile_commands.json");
  std::string Why;
  auto Database = clang::tooling::JSONCompilationDatabase::loadFromFile(
      Path, Why, clang::tooling::JSONCommandLineSyntax::Gnu);
  if (!Database)
    return fail("cannot read '" + Path + "': " + Why);
  Jobs All;
  for (CompileCommand &Command : Database->getAllCompileCommands()) {
    std::string Source = realPath(Command.Directory, Command.Filename);
    All.try_emplace(std::move(Source), std::move(Command), "");
  }
  return All;
}

/// Mirrors the sources' folders under `Folder`. All sources take part, so that
/// a file's output does not depend on which others were asked for.
static void nameOutputs(Jobs &All, StringRef Folder, StringRef Extension) {
  StringRef Common = All.begin()->first;
  StringMap<unsigned> Stems;
  auto WithoutEnding = [](StringRef Path) {
    return Path.drop_back(path::extension(Path).size());
  };
  for (const std::string &Source : make_first_range(All)) {
    while (!Common.empty() && !Source.starts_with((Common + "/").str()))
      Common = Common.substr(0, Common.contains('/') ? Common.rfind('/') : 0);
    ++Stems[WithoutEnding(Source)];
  }
  for (auto &[Source, Each] : All) {
    // `Foo.m` beside `Foo.mm` keeps its ending, and so does `Foo.m.m` then.
    StringRef Stem = WithoutEnding(Source);
    bool Ambiguous = Stems[Stem] > 1 || All.contains(Stem.str());
    StringRef Name = Ambiguous ? StringRef(Source) : Stem;
    SmallString<128> Output = Folder;
    path::append(Output, Name.drop_front(Common.size()) + "." + Extension);
    Each.Output = Output.str();
  }
}

static Expected<Jobs> select(const Jobs &All, const CommandLine &Line) {
  Jobs Chosen;
  for (const Input &Named : Line.inputs()) {
    auto Found = All.find(realPath("", Named.Path));
    if (Found == All.end())
      return fail("'" + Named.Path + "' is not in the compilation database");
    Chosen.insert(*Found);
  }
  if (Line.inputs().empty())
    copy_if(All, std::inserter(Chosen, Chosen.end()),
            [](const auto &Entry) { return isObjC(Entry.second.Command); });
  if (Chosen.empty())
    return fail("the compilation database has no Objective-C");
  for (const Job &Each : make_second_range(Chosen))
    if (auto Source = All.find(realPath("", Each.Output)); Source != All.end())
      return checkDistinct(Each.Output, Source->first);
  return Chosen;
}

static Error runJob(StringRef Source, const Job &Work, const Words &Added,
                    const OutputForm &Form, raw_ostream &Messages) {
  if (Error Failure =
          checkReplaceable(Work.Output, "name another folder with -o"))
    return Failure;
  const CompileCommand &Recorded = Work.Command;
  Words Command = Recorded.CommandLine;
  if (Error Failure = expandResponseFiles(Command, Recorded.Directory))
    return Failure;
  // The build's own dependency files must stay as they are.
  Command = clang::tooling::getClangStripDependencyFileAdjuster()(Command, "");
  std::erase_if(Command, [](StringRef Word) {
    return Word.starts_with("-Wp,-M") || Word.starts_with("--cxx=");
  });
  if (!Command.empty())
    Command.erase(Command.begin());
  Command.insert(find(Command, "--"), Added.begin(), Added.end());

  Expected<CommandLine> Line =
      CommandLine::parse(Command, DefaultLanguage::C, Recorded.Directory);
  if (!Line)
    return Line.takeError();
  const auto *Main = find_if(Line->inputs(), [&](const Input &Each) {
    return Each.isSource() && realPath(Recorded.Directory, Each.Path) == Source;
  });
  if (Main == Line->inputs().end())
    return fail("the command for '" + Source + "' does not compile it");

  Expected<std::string> Text =
      rewrite(*Line, *Main, Line->wantsDebugInfo(),
              {.Output = Work.Output, .Messages = &Messages}, Form);
  if (!Text)
    return Text.takeError();
  StringRef Folder = path::parent_path(Work.Output);
  if (std::error_code Code = sys::fs::create_directories(Folder))
    return fail("cannot make '" + Folder + "': " + Code.message());
  return writeOutput(Work.Output, *Text);
}

Error rewriteProject(StringRef BuildFolder, const CommandLine &Line,
                     unsigned Threads, const OutputForm &Form) {
  Expected<Jobs> All = readDatabase(BuildFolder);
  if (!All)
    return All.takeError();
  SmallString<128> Folder = sys::fs::is_regular_file(BuildFolder)
                                ? path::parent_path(BuildFolder)
                                : BuildFolder;
  path::append(Folder, "rewritten");
  if (std::optional<std::string> Named = Line.output())
    Folder = *Named;
  if (Folder == "-")
    return fail("with -p, -o names a folder");
  if (!All->empty())
    nameOutputs(*All, Folder, Form.Extension);
  Expected<Jobs> Chosen = select(*All, Line);
  if (!Chosen)
    return Chosen.takeError();

  Words Added;
  for (const opt::Arg *Argument : Line.args())
    if (!isAnyOf(*Argument, {OPT_INPUT, OPT__DASH_DASH, OPT_o}))
      Line.render(*Argument, Added);

  Progress Count(Chosen->size());
  DefaultThreadPool Pool(hardware_concurrency(Threads));
  for (const auto &Entry : *Chosen)
    Pool.async([&] {
      std::string Messages;
      raw_string_ostream Held(Messages);
      Held.enable_colors(errs().has_colors());
      Error Failure = runJob(Entry.first, Entry.second, Added, Form, Held);
      bool Succeeded = !Failure;
      report(std::move(Failure), Held);
      Count.finished(Entry.first, Messages, Succeeded);
    });
  Pool.wait();

  errs() << "Rewrote " << Chosen->size() - Count.failed() << " of "
         << Chosen->size() << " files into " << Folder << '\n';
  return Count.failed() ? make_error<ReportedFailure>() : Error::success();
}

} // namespace objcrw
