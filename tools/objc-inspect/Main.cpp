// objc-inspect: shows the object model.

#include "Driver/Frontend/Frontend.h"
#include "Driver/Support/Output.h"
#include "Driver/Support/Process.h"
#include "Inspect/Graph.h"
#include "Inspect/Isa.h"
#include "Inspect/Layout.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace objcrw;
using namespace objcrw::inspect;

constexpr StringRef Help = R"(Examples:
  objc-inspect isa 0x001d80010000220d
  objc-inspect layout -fobjc-arc main.m Person
  objc-inspect graph main.m --send '-[Student run]' -o classes.svg

Usage: objc-inspect isa WORD
       objc-inspect layout [clang flags] FILE... [CLASS...]
       objc-inspect graph [clang flags] FILE... [CLASS...]

  isa     decodes an object's first word, as a debugger prints it
  layout  shows each ivar's place, the padding, and the size of an instance
  graph   draws instances, classes and metaclasses, in Graphviz's DOT

Options:
  -o OUTPUT        where to write (default: standard output); a graph named
                   .svg, .png or .pdf is rendered by Graphviz
  --json           write JSON
  --layout NAME    for isa: x86_64, arm64 or arm64e (default: a guess)
  --objc4 VERSION  for isa: 781 or 818 (default: both)
  --send MESSAGE   for graph: mark the lookup of '-[Class sel]' or '+[Class sel]'
  --help, --version

Any other flag is Clang's. See also objc-inspect(1).
)";

namespace {

/// Where a command's result goes, and in which form.
struct Destination {
  std::string Path = "-";
  bool WantsJSON = false;

  Error write(function_ref<void(raw_ostream &)> Print) const {
    std::string Text;
    raw_string_ostream OS(Text);
    OS.enable_colors(Path == "-" && sys::Process::StandardOutHasColors() &&
                     sys::Process::GetEnv("NO_COLOR").value_or("").empty());
    Print(OS);
    return writeOutput(Path, Text);
  }
  Error write(const json::Value &Value) const {
    return writeOutput(Path, formatv("{0:2}\n", Value).str());
  }
};

struct ReadClassesAction : clang::ASTFrontendAction {
  struct Consumer : clang::ASTConsumer {
    explicit Consumer(ReadClassesAction &Action) : Action(Action) {}
    void HandleTranslationUnit(clang::ASTContext &AST) override {
      Action.Overwritten = nameIfRead(Action.Output, AST.getSourceManager());
      if (!AST.getDiagnostics().hasUncompilableErrorOccurred())
        Action.Classes.add(AST);
    }
    ReadClassesAction &Action;
  };

  ReadClassesAction(ClassSet &Classes, StringRef Output)
      : Classes(Classes), Output(Output) {}
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &, StringRef) override {
    return std::make_unique<Consumer>(*this);
  }

  ClassSet &Classes;
  StringRef Output;
  std::string Overwritten;
};

} // namespace

/// Removes and returns the words that are neither one of Clang's flags nor its
/// value, and for which `IsWanted` holds.
static Words takeOperands(Words &Command,
                          function_ref<bool(StringRef)> IsWanted) {
  SmallVector<const char *> Argv;
  for (const std::string &Word : Command)
    Argv.push_back(Word.c_str());
  unsigned MissingIndex = 0, MissingCount = 0;
  opt::InputArgList Args = clang::getDriverOptTable().ParseArgs(
      Argv, MissingIndex, MissingCount,
      opt::Visibility(clang::options::ClangOption));
  SmallVector<unsigned> Places;
  for (const opt::Arg *Each :
       Args.filtered(clang::options::OPT_INPUT, clang::options::OPT_UNKNOWN))
    if (IsWanted(Command[Each->getIndex()]))
      Places.push_back(Each->getIndex());

  Words Taken;
  for (unsigned Place : reverse(Places)) {
    Taken.insert(Taken.begin(), Command[Place]);
    Command.erase(Command.begin() + Place);
  }
  return Taken;
}

static Error showIsa(Words Command, const Destination &To) {
  std::optional<std::string> Layout, Version;
  if (Error Failure = takeOption(Command, "--layout").moveInto(Layout))
    return Failure;
  if (Error Failure = takeOption(Command, "--objc4").moveInto(Version))
    return Failure;
  Words Printed = takeOperands(Command, [](StringRef Word) {
    return !Word.consume_front("-") || (!Word.empty() && isDigit(Word[0]));
  });
  if (Error Failure = CommandLine::parse(Command).takeError())
    return Failure;
  if (Printed.empty())
    return fail("isa needs a word, such as 0x001d80010000220d");

  Expected<uint64_t> Word = parseWord(join(Printed, " "));
  if (!Word)
    return Word.takeError();
  Expected<DecodedIsa> Isa = decodeIsa(*Word, Layout, Version);
  if (!Isa)
    return Isa.takeError();
  return To.WantsJSON ? To.write(isaToJSON(*Isa))
                      : To.write([&](raw_ostream &OS) { printIsa(*Isa, OS); });
}

/// Reads the files into `Classes`. Returns the classes that the command names,
/// or else all the user's.
static Expected<std::vector<const Class *>>
readClasses(Words Command, const Destination &To, ClassSet &Classes) {
  Words Names = takeOperands(Command, [](StringRef Word) {
    return !Word.starts_with("-") &&
           Word.find_first_of("./") == StringRef::npos;
  });
  Expected<CommandLine> Line = CommandLine::parse(Command);
  if (!Line)
    return Line.takeError();
  if (Line->inputs().empty())
    return fail("no input files");
  for (const Input &Source : Line->inputs()) {
    if (!Source.isSource())
      return fail("'" + Source.Path +
                  "' is not a .m, .mm or .h file, and no -x precedes it");
    ReadClassesAction Action(Classes, To.Path);
    if (Error Failure = runFrontendAction(*Line, Source, Action))
      return Failure;
    if (Error Failure = checkDistinct(To.Path, Action.Overwritten))
      return Failure;
  }
  if (Error Failure = Classes.link())
    return Failure;

  if (Names.empty())
    return Classes.usersClasses();
  std::vector<const Class *> Named;
  for (const std::string &Name : Names) {
    Expected<const Class &> Found = Classes.find(Name);
    if (!Found)
      return Found.takeError();
    Named.push_back(&*Found);
  }
  return Named;
}

static void noteIfNone(ArrayRef<const Class *> Shown) {
  if (Shown.empty())
    note("the input has no classes of its own; name one, such as NSObject");
}

static Error showLayout(Words Command, const Destination &To) {
  ClassSet Classes;
  std::vector<const Class *> Shown;
  if (Error Failure =
          readClasses(std::move(Command), To, Classes).moveInto(Shown))
    return Failure;
  noteIfNone(Shown);
  if (To.WantsJSON) {
    json::Array Layouts;
    for (const Class *C : Shown)
      Layouts.push_back(layoutToJSON(*C));
    return To.write(json::Object{{"classes", std::move(Layouts)}});
  }
  return To.write([&](raw_ostream &OS) {
    interleave(Shown, OS, [&](const Class *C) { printLayout(*C, OS); }, "\n");
  });
}

static Error renderWithGraphviz(const Graph &G, StringRef Format,
                                StringRef Output) {
  if (!sys::findProgramByName("dot"))
    return fail(
        "a ." + Format +
        " needs Graphviz's 'dot' on PATH; install graphviz, or write a .dot");
  Expected<TemporaryPath> Folder = TemporaryPath::createFolder("objc-inspect");
  if (!Folder)
    return Folder.takeError();
  Destination Dot = {Folder->path() + "/graph.dot"};
  std::string Picture = Folder->path() + "/picture";
  if (Error Failure = Dot.write([&](raw_ostream &OS) { printDot(G, OS); }))
    return Failure;
  if (Error Failure =
          runProgram({"dot", "-T" + Format.str(), "-o", Picture, Dot.Path}))
    return Failure;
  ErrorOr<std::unique_ptr<MemoryBuffer>> Bytes = MemoryBuffer::getFile(Picture);
  if (!Bytes)
    return fail("Graphviz drew nothing: " + Bytes.getError().message());
  return writeOutput(Output, (*Bytes)->getBuffer());
}

static Error showGraph(Words Command, const Destination &To) {
  std::optional<std::string> Send;
  if (Error Failure = takeOption(Command, "--send").moveInto(Send))
    return Failure;
  ClassSet Classes;
  Graph G;
  if (Error Failure =
          readClasses(std::move(Command), To, Classes).moveInto(G.Subjects))
    return Failure;
  if (Send) {
    if (Error Failure = lookUp(*Send, Classes).moveInto(G.Marked))
      return Failure;
    G.Subjects.push_back(G.Marked->Receiver);
  }
  noteIfNone(G.Subjects);

  if (To.WantsJSON)
    return To.write(graphToJSON(G));
  std::string Format = sys::path::extension(To.Path).substr(1).lower();
  if (Format == "svg" || Format == "png" || Format == "pdf")
    return renderWithGraphviz(G, Format, To.Path);
  return To.write([&](raw_ostream &OS) { printDot(G, OS); });
}

static Error run(Words Command) {
  if (Error Failure = expandResponseFiles(Command))
    return Failure;
  if (takeFlag(Command, "--help") || takeFlag(Command, "-h"))
    return writeOutput("-", Help);
  if (takeFlag(Command, "--version"))
    return writeOutput("-", ("objc-inspect " + projectVersion() + "\n").str());

  Expected<std::optional<std::string>> Output = takeOption(Command, "-o");
  if (!Output)
    return Output.takeError();
  Destination To = {Output->value_or("-"), takeFlag(Command, "--json")};
  Words Verbs = takeOperands(Command, [Found = false](StringRef Word) mutable {
    return !Found &&
           (Found = Word == "isa" || Word == "layout" || Word == "graph");
  });
  if (Verbs.empty())
    return fail("expected isa, layout or graph; see 'objc-inspect --help'");
  if (Verbs[0] == "isa")
    return showIsa(std::move(Command), To);
  return (Verbs[0] == "layout" ? showLayout : showGraph)(std::move(Command),
                                                         To);
}

int main(int Argc, char **Argv) { return runTool(Argc, Argv, run); }
