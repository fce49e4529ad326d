// Each step names an item by its open folder, and follows no link. So a walk
// stays inside its tree, even if another process swaps a folder for a link.

#import "Files/Trees.h"

#import "Data/FileError.h"
#import "Data/Files.h"
#import "Files/Items.h"
#import "String/SystemText.h"
#include "Support/Descriptor.h"
#include <fcntl.h>

namespace foundation {

namespace {
struct Place {
  int folder;
  std::string name;
  /// For the supervisor and for errors.
  NSString *path;

  static Place named(NSString *path) {
    return {AT_FDCWD, systemPath(itemPath(path)), path};
  }
  Place child(const Descriptor &opened, const std::string &childName) const {
    return {opened.get(), childName,
            [path stringByAppendingPathComponent:stringFromSystemText(
                                                     childName.c_str())]};
  }
  Descriptor open(int flags) const {
    return Descriptor(openat(folder, name.c_str(),
                             flags | O_NOFOLLOW | O_CLOEXEC,
                             S_IRUSR | S_IWUSR));
  }
  int unlink(int flags = 0) const {
    return faultOf(unlinkat(folder, name.c_str(), flags));
  }
};

enum class Outcome { Done, Skipped, Stopped };

class Walk {
public:
  explicit Walk(Supervisor &supervisor) : supervisor(supervisor) {}

  Outcome remove(const Place &item);
  Outcome copy(const Place &source, const Place &destination);
  Outcome move(const Place &source, const Place &destination);

private:
  Outcome copyFolder(const Place &source, const Place &destination,
                     const struct stat &status);
  Outcome copyFile(const Place &source, const Place &destination,
                   const struct stat &status);

  Outcome judge(NSError *failure, NSString *source, NSString *destination) {
    return supervisor.forgives(failure, source, destination) ? Outcome::Skipped
                                                             : Outcome::Stopped;
  }
  Outcome failToRead(int fault, const Place &source, const Place &destination);
  /// `fault` may be 0. `culprit` is the path that the error names.
  Outcome finish(int fault, NSString *culprit, NSString *source,
                 NSString *destination);
  Outcome finish(int fault, const Place &source, const Place &destination) {
    return finish(fault, destination.path, source.path, destination.path);
  }

  Supervisor &supervisor;
};
} // namespace

Outcome Walk::failToRead(int fault, const Place &source,
                         const Place &destination) {
  NSError *__autoreleasing failure;
  reportReadError(&failure, fault, source.path);
  return judge(failure, source.path, destination.path);
}

Outcome Walk::finish(int fault, NSString *culprit, NSString *source,
                     NSString *destination) {
  if (!fault)
    return Outcome::Done;
  const char *verb = culprit != source ? "saved"
                     : destination     ? "moved"
                                       : "removed";
  NSError *__autoreleasing failure;
  reportWriteError(&failure, fault, culprit, verb);
  return judge(failure, source, destination);
}

Outcome Walk::remove(const Place &item) {
  if (!supervisor.allows(item.path, nil))
    return Outcome::Skipped;
  // Trying the folder first leaves whole one that could not go even if empty:
  // `.`, a mount point, or one in a folder that may not be written.
  int fault = item.unlink();
  if (fault == EISDIR)
    fault = [item.path.lastPathComponent isEqual:@".."]
                ? EINVAL
                : item.unlink(AT_REMOVEDIR);
  if (fault != ENOTEMPTY && fault != EEXIST)
    return finish(fault, item.path, item.path, nil);

  Descriptor folder = item.open(O_RDONLY | O_DIRECTORY);
  std::vector<std::string> names;
  fault = folder ? listFolder(folder.get(), names) : errno;
  Outcome worst = Outcome::Done;
  for (const std::string &name : names)
    @autoreleasepool {
      worst = std::max(worst, remove(item.child(folder, name)));
      if (worst == Outcome::Stopped)
        break;
    }
  if (worst != Outcome::Done)
    return worst;
  return finish(fault ?: item.unlink(AT_REMOVEDIR), item.path, item.path, nil);
}

/// The set-user and set-group bits are not for a copy, whose owner is another.
static int copyMetadata(const Descriptor &copy, const Place &source,
                        const struct stat &status) {
  setCreationDate(copy.get(), creationDateOf(source.path, Status(source.path)));
  timespec times[] = {status.st_atim, status.st_mtim};
  int fault = faultOf(fchmod(copy.get(), status.st_mode & 01777))
                  ?: faultOf(futimens(copy.get(), times));
  // Some volumes have no permissions to set.
  return fault == EPERM || fault == ENOTSUP ? 0 : fault;
}

Outcome Walk::copyFile(const Place &source, const Place &destination,
                       const struct stat &status) {
  Descriptor from = source.open(O_RDONLY);
  if (!from)
    return failToRead(errno, source, destination);
  Descriptor to = destination.open(O_WRONLY | O_CREAT | O_EXCL);
  if (!to)
    return finish(errno, source, destination);
  int fault = readAll(from.get(), [&](std::string_view bytes) {
    return writeAll(to.get(), bytes);
  });
  if ((fault = fault ?: copyMetadata(to, source, status) ?: to.close()))
    destination.unlink();
  return finish(fault, source, destination);
}

Outcome Walk::copyFolder(const Place &source, const Place &destination,
                         const struct stat &status) {
  Descriptor from = source.open(O_RDONLY | O_DIRECTORY);
  std::vector<std::string> names;
  if (int fault = from ? listFolder(from.get(), names) : errno)
    return failToRead(fault, source, destination);
  if (mkdirat(destination.folder, destination.name.c_str(), S_IRWXU) != 0)
    return finish(errno, source, destination);
  Descriptor to = destination.open(O_RDONLY | O_DIRECTORY);
  if (!to)
    return finish(errno, source, destination);
  for (const std::string &name : names)
    @autoreleasepool {
      if (copy(source.child(from, name), destination.child(to, name)) ==
          Outcome::Stopped)
        return Outcome::Stopped;
    }
  return finish(copyMetadata(to, source, status), source, destination);
}

Outcome Walk::copy(const Place &source, const Place &destination) {
  if (!supervisor.allows(source.path, destination.path))
    return Outcome::Skipped;
  const char *from = source.name.c_str(), *to = destination.name.c_str();
  struct stat status;
  if (fstatat(source.folder, from, &status, AT_SYMLINK_NOFOLLOW) != 0)
    return failToRead(errno, source, destination);
  if (S_ISDIR(status.st_mode)) {
    // A copy inside its source would be copied again and again.
    if (source.folder == AT_FDCWD && Status(destination.path).fault &&
        isWithin(destination.path, source.path))
      return finish(EINVAL, source, destination);
    return copyFolder(source, destination, status);
  }
  long result;
  if (S_ISLNK(status.st_mode)) {
    std::string target(PATH_MAX, 0);
    if (readlinkat(source.folder, from, target.data(), target.size()) < 0)
      return failToRead(errno, source, destination);
    result = symlinkat(target.c_str(), destination.folder, to);
  } else if (supervisor.operation == Operation::Link) {
    result = linkat(source.folder, from, destination.folder, to, 0);
  } else if (S_ISREG(status.st_mode)) {
    return copyFile(source, destination, status);
  } else {
    result = mknodat(destination.folder, to, status.st_mode, status.st_rdev);
  }
  return finish(faultOf(result), source, destination);
}

Outcome Walk::move(const Place &source, const Place &destination) {
  if (!supervisor.allows(source.path, destination.path))
    return Outcome::Skipped;
  if (int fault = Status(source.path).fault)
    return finish(fault, source.path, source.path, destination.path);
  NSString *target = itemPath(destination.path);
  int fault = renameWithoutReplacing(itemPath(source.path), target);
  if (fault != EXDEV)
    return finish(fault, source, destination);

  // The source goes only once a whole copy has its name.
  if (!Status(target).fault)
    return finish(EEXIST, source, destination);
  Place partial = Place::named(unusedSiblingOf(target));
  Supervisor nobody = {Operation::Copy};
  Walk quiet(nobody);
  if (quiet.copy(source, partial) == Outcome::Done &&
      quiet.finish(renameWithoutReplacing(partial.path, target), source,
                   destination) == Outcome::Done &&
      quiet.remove(source) == Outcome::Done)
    return Outcome::Done;
  NSError *failure = nobody.error;
  quiet.remove(partial);
  return judge(failure, source.path, destination.path);
}

bool operateOnTree(Supervisor &supervisor, NSString *source,
                   NSString *destination) {
  Walk walk(supervisor);
  Place from = Place::named(source), to = Place::named(destination);
  switch (supervisor.operation) {
  case Operation::Remove:
    return walk.remove(from) != Outcome::Stopped;
  case Operation::Move:
    return walk.move(from, to) != Outcome::Stopped;
  default:
    return walk.copy(from, to) != Outcome::Stopped;
  }
}

} // namespace foundation
