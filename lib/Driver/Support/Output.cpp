#include "Driver/Support/Output.h"
#include "Driver/Support/Process.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace objcrw {

static std::error_code writeTo(int Descriptor, StringRef Contents) {
  bool Owned = Descriptor != STDOUT_FILENO;
  raw_fd_ostream Stream(Descriptor, Owned, /*unbuffered=*/true);
  Stream << Contents;
  if (Owned)
    Stream.close();
  std::error_code Code = Stream.error();
  Stream.clear_error();
  return Code;
}

static std::error_code replaceFile(StringRef Path, StringRef Contents) {
  int Descriptor = -1;
  ErrorOr<TemporaryPath> Draft =
      TemporaryPath::createFile(sys::path::parent_path(Path), Descriptor);
  if (!Draft)
    return Draft.getError();
  if (std::error_code Code = writeTo(Descriptor, Contents))
    return Code;
  return fs::rename(Draft->path(), Path);
}

static std::error_code writeFile(StringRef Path, StringRef Contents) {
  if (!fs::exists(Path))
    return replaceFile(Path, Contents);

  // Opening it proves that we may write there, and truncates nothing.
  int Descriptor = -1;
  if (std::error_code Code =
          fs::openFileForWrite(Path, Descriptor, fs::CD_OpenExisting))
    return Code;
  if (!fs::is_regular_file(Path))
    return writeTo(Descriptor, Contents);
  close(Descriptor);

  SmallString<128> BehindLinks;
  if (std::error_code Code = fs::real_path(Path, BehindLinks))
    return Code;
  return replaceFile(BehindLinks, Contents);
}

Error writeOutput(StringRef Path, StringRef Contents) {
  if (Path == "-" || Path == "/dev/stdout") {
    if (std::error_code Code = writeTo(STDOUT_FILENO, Contents))
      return fail("cannot write to standard output: " + Code.message());
  } else if (std::error_code Code = writeFile(Path, Contents)) {
    return fail("cannot write '" + Path + "': " + Code.message());
  }
  return Error::success();
}

Error checkDistinct(StringRef Output, StringRef Input) {
  if (Output != "-" && fs::is_regular_file(Output) &&
      fs::equivalent(Output, Input))
    return fail("output '" + Output + "' would overwrite the input '" + Input +
                "'");
  return Error::success();
}

} // namespace objcrw
