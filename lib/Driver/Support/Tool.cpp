#include "Driver/Support/Tool.h"
#include "Driver/Support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"
#include <mutex>

using namespace llvm;

namespace objcrw {

static StringRef ToolName;

char ReportedFailure::ID;

void ReportedFailure::log(raw_ostream &OS) const {
  OS << "exit status " << Status;
}

std::error_code ReportedFailure::convertToErrorCode() const {
  return inconvertibleErrorCode();
}

StringRef toolName() { return ToolName; }
StringRef projectVersion() { return OBJC_REWRITE_VERSION; }

Error fail(const Twine &Message) { return createStringError(Message); }

void report(Error Failure, raw_ostream &OS) {
  handleAllErrors(
      std::move(Failure), [](const ReportedFailure &) {},
      [&](const ErrorInfoBase &Other) {
        WithColor::error(OS, ToolName) << Other.message() << '\n';
      });
}

static void printOnce(const Twine &Message, function_ref<void()> Print) {
  static std::mutex Lock;
  static StringSet<> Printed;
  std::scoped_lock Guard(Lock);
  if (Printed.insert(Message.str()).second)
    Print();
}

void warn(const Twine &Message) {
  printOnce(Message,
            [&] { WithColor::warning(errs(), ToolName) << Message << '\n'; });
}

void noteOnce(const Twine &Message) {
  printOnce(Message, [&] { note(Message); });
}

void note(const Twine &Message, raw_ostream &OS) {
  WithColor::note(OS, ToolName) << Message << '\n';
}

[[noreturn]] static void exitOutOfMemory(void *, const char *, bool) {
  WithColor::error(errs(), ToolName) << "out of memory\n";
  exitAtOnce(1);
}

int runTool(int Argc, char **Argv, function_ref<Error(Words)> Main) {
  ToolName = sys::path::filename(Argv[0]);
  setBugReportMsg("This is a bug in objc-rewrite. Please report it, with the "
                  "input and the command line.\n");
  install_bad_alloc_error_handler(exitOutOfMemory);
  install_out_of_memory_new_handler();
  handleSignals(Argv[0]);
  CrashRecoveryContext::Enable();

  int Status = 0;
  handleAllErrors(
      Main(Words(Argv + 1, Argv + Argc)),
      [&](const ReportedFailure &Failure) {
        if (Failure.Signal)
          exitBySignal(Failure.Signal);
        Status = Failure.Status;
      },
      [&](std::unique_ptr<ErrorInfoBase> Other) {
        report(Error(std::move(Other)), errs());
        Status = 1;
      });
  // There is nowhere to say that standard error is closed.
  errs().clear_error();
  return Status;
}

bool takeFlag(Words &Command, StringRef Flag) {
  return std::erase(Command, Flag) != 0;
}

Expected<std::optional<std::string>> takeOption(Words &Command,
                                                StringRef Option) {
  std::optional<std::string> Value;
  for (auto At = Command.begin(); At != Command.end();) {
    StringRef Rest = *At;
    if (Rest == Option) {
      if (At + 1 == Command.end())
        return fail("argument to '" + Option + "' is missing");
      Value = At[1];
      At = Command.erase(At, At + 2);
    } else if (Rest.consume_front(Option) && Rest.consume_front("=")) {
      Value = Rest.str();
      At = Command.erase(At);
    } else {
      ++At;
    }
  }
  return Value;
}

std::string joinEscaped(ArrayRef<std::string> Command) {
  std::string Line;
  ListSeparator Space(" ");
  for (const std::string &Word : Command) {
    Line += StringRef(Space);
    for (char Byte : Word) {
      if (StringRef(" \t\"'\\$`&|;<>()*?[]{}#").contains(Byte))
        Line += '\\';
      Line += Byte;
    }
  }
  return Line;
}

} // namespace objcrw
