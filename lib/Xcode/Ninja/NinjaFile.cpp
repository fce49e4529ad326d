#include "Xcode/Ninja/NinjaFile.h"
#include "Xcode/Format/Shell.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace objcrw::xcode {

// A bar in a path can be written only as a variable.
constexpr StringRef Preamble = R"(# Written by objc-build, anew on each run.
bar = |
rule run
  command = $line
  description = $what
rule compile
  command = $line
  description = $what
  depfile = $headers
  deps = gcc
)";

namespace {

struct NinjaPrinter {
  void text(StringRef Words, StringRef Special = "$") {
    if (Words.find_first_of(StringRef("\n\r\0", 3)) != StringRef::npos)
      Unwritable = Words;
    for (;;) {
      size_t At = Words.find_first_of(Special);
      Result += Words.take_front(At);
      if (At == StringRef::npos)
        return;
      Result += '$';
      Result += Words[At] == '|' ? "{bar}" : Words.substr(At, 1);
      Words = Words.drop_front(At + 1);
    }
  }

  void paths(StringRef Start, const Words &Paths) {
    Result += Start;
    for (const std::string &Path : Paths) {
      Result += ' ';
      text(Path, "$ :|");
    }
  }

  void step(const Step &Each) {
    paths("\nbuild", Each.Outputs);
    paths(Each.Commands.empty()         ? ": phony"
          : Each.DependencyFile.empty() ? ": run"
                                        : ": compile",
          Each.Inputs);
    if (!Each.After.empty())
      paths(" ||", Each.After);
    if (!Each.Commands.empty()) {
      Result += "\n  what = ";
      text(Each.Description);
      Result += "\n  line = cd ";
      text(quoteForShell(Each.Folder));
    }
    for (const Words &Command : Each.Commands) {
      Result += " &&";
      for (const std::string &Word : Command)
        word(Word);
    }
    if (!Each.DependencyFile.empty()) {
      Result += "\n  headers = ";
      text(Each.DependencyFile);
    }
    Result += '\n';
  }

  /// Most words come in every command of a target.
  void word(StringRef Word) {
    auto [Known, IsNew] = Spellings.try_emplace(Word);
    Result += ' ';
    if (!IsNew) {
      Result += Known->second;
      return;
    }
    size_t Start = Result.size();
    text(quoteForShell(Word));
    Known->second = Result.substr(Start);
  }

  std::string Result = Preamble.str();
  std::string Unwritable;
  StringMap<std::string> Spellings;
};

} // namespace

Expected<std::string> printNinjaFile(const Plan &Work, const Words &Goals) {
  NinjaPrinter Printer;
  for (const Step &Each : Work.Steps)
    Printer.step(Each);
  Printer.paths("\nbuild all: phony", Goals);
  if (!Printer.Unwritable.empty())
    return fail("a name or setting has a line break or a null byte: " +
                Printer.Unwritable);
  return Printer.Result + "\ndefault all\n";
}

std::string printCompileCommands(const Plan &Work) {
  std::string Text;
  raw_string_ostream OS(Text);
  json::OStream Out(OS, 1);
  auto Valid = [](StringRef Bytes) {
    return json::isUTF8(Bytes) ? json::Value(Bytes)
                               : json::Value(json::fixUTF8(Bytes));
  };
  Out.array([&] {
    for (const Compilation &Each : Work.Compilations)
      Out.object([&] {
        Out.attribute("directory", Valid(Each.Folder));
        Out.attribute("file", Valid(Each.Source));
        Out.attribute("output", Valid(Each.Object));
        Out.attributeArray("arguments", [&] {
          for (const std::string &Word : Each.Command)
            Out.value(Valid(Word));
        });
      });
  });
  return Text + "\n";
}

} // namespace objcrw::xcode
