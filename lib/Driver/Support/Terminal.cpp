#include "Driver/Support/Terminal.h"
#include "Driver/Support/Process.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include <atomic>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace objcrw {

/// A process that the program left behind may keep the terminal open, so this
/// also stops at the first silence after `HasEnded`.
static void record(int Terminal, const std::atomic<bool> &HasEnded,
                   raw_ostream &Screen, std::string &Printed) {
  constexpr size_t MostKept = 1 << 20;
  constexpr int SilenceInMilliseconds = 200;
  size_t Total = 0;
  for (char Buffer[4096];;) {
    bool HadEnded = HasEnded;
    pollfd Wanted = {Terminal, POLLIN, 0};
    if (poll(&Wanted, 1, SilenceInMilliseconds) <= 0) {
      if (HadEnded)
        break;
      continue;
    }
    ssize_t Count =
        sys::RetryAfterSignal(-1, read, Terminal, &Buffer[0], sizeof Buffer);
    if (Count <= 0)
      break;
    StringRef Bytes(Buffer, Count);
    (Screen << Bytes).flush();
    Printed += Bytes.take_front(MostKept - Printed.size());
    Total += Count;
  }
  if (Total > MostKept)
    Printed += "\n[" + std::to_string(Total - MostKept) + " more bytes]\n";
}

Error runAndRecord(ArrayRef<std::string> Command, raw_ostream &Screen,
                   std::string &Printed) {
  int Ours = -1, Programs = -1;
  termios Plain = {};
  cfmakeraw(&Plain);
  if (openpty(&Ours, &Programs, nullptr, &Plain, nullptr) != 0)
    return fail("cannot open a terminal for the program: " + sys::StrError());
  for (int Descriptor : {Ours, Programs})
    fcntl(Descriptor, F_SETFD, FD_CLOEXEC);

  std::atomic<bool> HasEnded = false;
  std::thread Reader([&] { record(Ours, HasEnded, Screen, Printed); });
  scope_exit Finish([&] {
    close(Programs);
    HasEnded = true;
    Reader.join();
    close(Ours);
  });
  return runProgramInto(Programs, Command);
}

} // namespace objcrw
