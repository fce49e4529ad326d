#include "Driver/Support/Process.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <mutex>
#include <semaphore.h>
#include <set>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace objcrw {
namespace {

/// What an interrupt must undo. Whoever ends the process keeps the lock, so
/// that no other thread makes more.
struct Leftovers {
  std::recursive_mutex Lock;
  std::set<std::string> Paths;
  pid_t Child = 0;
  OnInterrupt Policy = OnInterrupt::Stop;
};

} // namespace

static Leftovers &leftovers() {
  // Never destroyed: a signal may come while the process exits.
  static auto *const Instance = new Leftovers;
  return *Instance;
}

static void removePath(const std::string &Path) {
  if (unlink(Path.c_str()) != 0)
    std::ignore = sys::fs::remove_directories(Path);
}

static void removeLeftoversForGood() {
  leftovers().Lock.lock();
  for (const std::string &Path : leftovers().Paths)
    removePath(Path);
}

void exitAtOnce(int Status) {
  removeLeftoversForGood();
  _exit(Status);
}

void exitBySignal(int Signal) {
  removeLeftoversForGood();
  // A core file of ours would replace that of the child which crashed.
  const rlimit NoCore = {0, 0};
  setrlimit(RLIMIT_CORE, &NoCore);
  std::signal(Signal, SIG_DFL);
  std::raise(Signal);
  _exit(128 + Signal);
}

// The handler only wakes a thread, which is free to lock and allocate.
static sem_t Interrupted;
static std::atomic<int> LastSignal;
static std::atomic<bool> CameFromTerminal;

static void noteInterrupt(int Signal, siginfo_t *Info, void *) {
  LastSignal = Signal;
  CameFromTerminal = Info->si_code == SI_KERNEL;
  sem_post(&Interrupted);
}

static void serveInterrupts() {
  while (sys::RetryAfterSignal(-1, sem_wait, &Interrupted) == 0) {
    Leftovers &State = leftovers();
    std::scoped_lock Guard(State.Lock);
    if (State.Child) {
      // A terminal signals the whole process group itself.
      if (!CameFromTerminal)
        kill(State.Child, LastSignal);
      if (State.Policy == OnInterrupt::LeaveToChild)
        continue;
      waitpid(State.Child, nullptr, 0);
    }
    exitBySignal(LastSignal);
  }
}

void handleSignals(const char *Argv0) {
  constexpr int Interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  std::set<int> Ignored;
  for (int Signal : Interrupts) {
    struct sigaction Inherited = {};
    sigaction(Signal, nullptr, &Inherited);
    if (Inherited.sa_handler == SIG_IGN)
      Ignored.insert(Signal);
  }
  // This claims the interrupts as well, so it must come before our handlers.
  sys::PrintStackTraceOnErrorSignal(Argv0);

  sem_init(&Interrupted, 0, 0);
  std::thread(serveInterrupts).detach();
  struct sigaction Action = {};
  Action.sa_sigaction = noteInterrupt;
  Action.sa_flags = SA_SIGINFO | SA_RESTART;
  for (int Signal : Interrupts) {
    if (Ignored.contains(Signal))
      std::signal(Signal, SIG_IGN);
    else
      sigaction(Signal, &Action, nullptr);
  }
  // Unlike SIG_IGN, a handler is not inherited by the programs that we run.
  for (int Signal : {SIGPIPE, SIGXFSZ})
    std::signal(Signal, [](int) {});
}

static Error spawnAndWait(ArrayRef<std::string> Command, OnInterrupt Policy,
                          const posix_spawn_file_actions_t *Redirections) {
  Words Copy = Command;
  std::vector<char *> Argv;
  for (std::string &Word : Copy)
    Argv.push_back(Word.data());
  Argv.push_back(nullptr);

  Leftovers &State = leftovers();
  std::unique_lock Guard(State.Lock);
  pid_t Child = 0;
  if (int Code = posix_spawnp(&Child, Argv[0], Redirections, nullptr,
                              Argv.data(), environ))
    return fail("cannot run '" + Command[0] + "': " + sys::StrError(Code));
  State.Child = Child;
  State.Policy = Policy;
  Guard.unlock();

  int Status = 0;
  pid_t Ended = sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0);
  Guard.lock();
  State.Child = 0;
  if (Ended != Child)
    return fail("cannot wait for '" + Command[0] + "': " + sys::StrError());
  if (WIFSIGNALED(Status))
    return make_error<ReportedFailure>(1, WTERMSIG(Status));
  if (WEXITSTATUS(Status) != 0)
    return make_error<ReportedFailure>(WEXITSTATUS(Status));
  return Error::success();
}

Error runProgram(ArrayRef<std::string> Command, OnInterrupt Policy) {
  return spawnAndWait(Command, Policy, nullptr);
}

Error runProgramInto(int Descriptor, ArrayRef<std::string> Command) {
  posix_spawn_file_actions_t Redirections;
  posix_spawn_file_actions_init(&Redirections);
  scope_exit Tidy([&] { posix_spawn_file_actions_destroy(&Redirections); });
  for (int Stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&Redirections, Descriptor, Stream);
  return spawnAndWait(Command, OnInterrupt::LeaveToChild, &Redirections);
}

std::optional<std::string> askProgram(ArrayRef<std::string> Command) {
  int Answer = memfd_create("answer", MFD_CLOEXEC);
  posix_spawn_file_actions_t Redirections;
  posix_spawn_file_actions_init(&Redirections);
  scope_exit Tidy([&] {
    posix_spawn_file_actions_destroy(&Redirections);
    close(Answer);
  });
  if (posix_spawn_file_actions_adddup2(&Redirections, Answer, STDOUT_FILENO))
    return std::nullopt;
  for (int Unused : {STDIN_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&Redirections, Unused, "/dev/null", O_RDWR,
                                     0);
  if (errorToBool(spawnAndWait(Command, OnInterrupt::Stop, &Redirections)))
    return std::nullopt;
  auto Text = MemoryBuffer::getOpenFile(Answer, "answer", /*FileSize=*/-1);
  return Text ? std::optional((*Text)->getBuffer().str()) : std::nullopt;
}

TemporaryPath::TemporaryPath(std::string Created) : Path(std::move(Created)) {
  leftovers().Paths.insert(Path);
}

TemporaryPath::~TemporaryPath() {
  if (Path.empty())
    return;
  std::scoped_lock Guard(leftovers().Lock);
  removePath(Path);
  leftovers().Paths.erase(Path);
}

Expected<TemporaryPath> TemporaryPath::createFolder(const Twine &Name) {
  SmallString<128> Parent;
  sys::path::system_temp_directory(/*erasedOnReboot=*/true, Parent);
  std::scoped_lock Guard(leftovers().Lock);
  for (unsigned Attempt = 0;; ++Attempt) {
    std::string Path = (Parent + "/" + Name + "-" + Twine(Attempt)).str();
    std::error_code Code = sys::fs::create_directory(
        Path, /*IgnoreExisting=*/false, sys::fs::owner_all);
    if (!Code)
      return TemporaryPath(Path);
    if (Code != std::errc::file_exists)
      return fail("cannot make a temporary folder in '" + Parent +
                  "': " + Code.message());
  }
}

ErrorOr<TemporaryPath> TemporaryPath::createFile(StringRef Folder,
                                                 int &Descriptor) {
  std::scoped_lock Guard(leftovers().Lock);
  // createUniqueFile() would take a '%' in the folder's name for a wildcard.
  for (unsigned Attempt = 0;; ++Attempt) {
    SmallString<128> Path = Folder;
    sys::path::append(Path, ".objc-rewrite-" + Twine(getpid()) + "-" +
                                Twine(Attempt));
    std::error_code Code =
        sys::fs::openFileForWrite(Path, Descriptor, sys::fs::CD_CreateNew);
    if (!Code)
      return TemporaryPath(Path.str().str());
    if (Code != std::errc::file_exists)
      return Code;
  }
}

} // namespace objcrw
