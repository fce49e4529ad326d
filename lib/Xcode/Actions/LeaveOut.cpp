#include "Xcode/Actions/LeaveOut.h"
#include "Driver/Support/Output.h"
#include "Driver/Support/Process.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <unistd.h>

using namespace llvm;

namespace objcrw::xcode {

/// Not a flag, so that `build` and `test` share their objects.
constexpr const char *Permission = "OBJC_BUILD_FOR_TESTS";

void allowLeavingOut(bool IsAllowed) {
  if (IsAllowed)
    setenv(Permission, "1", true);
  else
    unsetenv(Permission);
}

static std::string reasonFileOf(StringRef Object) {
  return (Object + ".left-out").str();
}

Words leftOutOf(const Graph &Targets, const Plan &Work) {
  Words Reasons;
  for (const Node *Each : Targets.nodes()) {
    append_range(Reasons, Each->LeftOut);
    for (const auto &[Source, Object] : Work.Targets.at(Each).Objects)
      if (auto Reason = expectedToOptional(readFile(reasonFileOf(Object))))
        Reasons.push_back(*Reason);
  }
  return Reasons;
}

/// Whether Clang's error says that one of Apple's classes lacks a member, or
/// that one of Apple's names is unknown.
static bool lacksApplesName(StringRef Message) {
  static const Regex Pattern(
      "(is not built in$|"
      "(no visible @interface for|not found on object of type|"
      "undeclared identifier|undeclared function|unknown type name) "
      "'k?(CA|CF|CG|NS|UI)[A-Z])");
  return Pattern.match(Message) && !Message.contains("did you mean");
}

/// What the first error says is missing, if no change to the checkout or this
/// machine can supply it.
static std::string excuseIn(StringRef Messages, StringRef Packages) {
  StringRef First = Messages.split("error: ").second.split('\n').first;
  if (!First.consume_back("' file not found"))
    return lacksApplesName(First) ? First.str() : "";
  StringRef Header = First.drop_front(), Folder = Header.split('/').first;
  if (Header.ends_with("-Swift.h"))
    return "it needs Swift";
  if (is_contained(split(Packages, ','), Folder))
    return ("it needs the Swift package '" + Folder + "'").str();
  if (Messages.contains("to rewrite with an Apple SDK"))
    return ("<" + Header + "> is not built in").str();
  return {};
}

/// Assembly that makes each class of the source nil, as a weakly linked class
/// is on a system that lacks it.
static std::string absentClassesOf(StringRef Source) {
  std::string Text = expectedToOptional(readFile(Source)).value_or("");
  std::string Assembly;
  for (StringRef Line : split(Text, '\n')) {
    if (!Line.consume_front("@implementation") || Line.contains('('))
      continue;
    StringRef Name = Line.ltrim().take_while(
        [](char Byte) { return isAlnum(Byte) || Byte == '_'; });
    for (StringRef Kind : {"OBJC_CLASS_$_", "OBJC_METACLASS_$_"})
      Assembly +=
          (".weak \"" + Kind + Name + "\"\n.set \"" + Kind + Name + "\", 0\n")
              .str();
  }
  return Assembly + ".section .note.GNU-stack,\"\",%progbits\n";
}

static Error runWithMessagesIn(StringRef Path, ArrayRef<std::string> Command) {
  int File = -1;
  if (std::error_code Code = sys::fs::openFileForWrite(Path, File))
    return createFileError(Path, Code);
  int Saved = dup(STDERR_FILENO);
  scope_exit Restore([&] {
    dup2(Saved, STDERR_FILENO);
    close(Saved);
    close(File);
  });
  dup2(File, STDERR_FILENO);
  return runProgram(Command);
}

Error compileOrLeaveOut(ArrayRef<std::string> Arguments) {
  if (Arguments.size() < 5)
    return fail("'" + LeaveOutFlag + "' is for Ninja");
  const std::string &Source = Arguments.consume_front();
  const std::string &Object = Arguments.consume_front();
  const std::string &Dependencies = Arguments.consume_front();
  const std::string &Packages = Arguments.consume_front();
  std::string ReasonFile = reasonFileOf(Object), Log = Object + ".log";
  std::ignore = sys::fs::remove(ReasonFile);
  if (!getenv(Permission))
    return runProgram(Arguments);

  Error Outcome = runWithMessagesIn(Log, Arguments);
  std::string Messages = expectedToOptional(readFile(Log)).value_or("");
  std::string Excuse = Outcome ? excuseIn(Messages, Packages) : "";
  if (Excuse.empty()) {
    errs() << Messages;
    return Outcome;
  }
  consumeError(std::move(Outcome));
  std::string Reason = (sys::path::filename(Source) + ": " + Excuse).str();
  warn("leaving out " + Reason);
  note("the compiler's messages are in '" + Log + "'");
  std::string Assembly = Object + ".s";
  // It depends on a file that never exists, so each build tries again.
  for (const auto &[Path, Text] : {std::pair(ReasonFile, Reason),
                                   {Assembly, absentClassesOf(Source)},
                                   {Dependencies, "object: left-out\n"}})
    if (Error Failure = writeOutput(Path, Text))
      return Failure;
  return runProgram({Arguments.front(), "-c", Assembly, "-o", Object});
}

} // namespace objcrw::xcode
