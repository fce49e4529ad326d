// A domain is a property list and a journal. A change is appended to the
// journal, which is quick and outlives a kill. Now and then the journal is
// folded into the list, which is replaced in one step. Replaying it again over
// the new list does no harm, so a kill may come at any point. Processes take
// turns by locking the folder.

#import "Defaults/StoredDomain.h"

#import "Data/DataView.h"
#import "Data/Files.h"
#import "Defaults/Journal.h"
#include "Support/Descriptor.h"
#import <Foundation/NSFileManager.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSUUID.h>
#import <Foundation/NSUserDefaults.h>
#import <Foundation/NSValue.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>

using namespace foundation;

static NSString *const GlobalFileName = @".GlobalPreferences";
/// A journal may grow by this much beyond the size of its list.
static constexpr off_t JournalAllowance = 64 << 10;

static NSString *preferencesFolder() {
  return
      [NSHomeDirectory() stringByAppendingPathComponent:@"Library/Preferences"];
}

namespace {
/// Tells one state of a file from another. A missing file has zeros.
struct Stamp {
  ino_t inode = 0;
  off_t size = 0;
  long seconds = 0, nanoseconds = 0;
  bool operator==(const Stamp &) const = default;

  static Stamp of(const std::string &path) {
    struct stat status;
    if (stat(path.c_str(), &status) != 0)
      return {};
    return {status.st_ino, status.st_size, status.st_mtim.tv_sec,
            status.st_mtim.tv_nsec};
  }
};

class FolderLock {
public:
  FolderLock(NSString *path, int kind)
      : folder(open(path.fileSystemRepresentation,
                    O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
        fault(folder ? faultOf(uninterrupted(
                           [&] { return flock(folder.get(), kind); }))
                     : errno) {}
  // A child of fork may hold the descriptor too, so closing is not enough.
  ~FolderLock() { flock(folder.get(), LOCK_UN); }

  const Descriptor folder;
  const int fault;
};
} // namespace

/// A missing file is empty. Gives 0 or errno.
static int readFrom(const std::string &path, off_t offset, std::string &bytes) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file)
    return errno == ENOENT ? 0 : errno;
  lseek(file.get(), offset, SEEK_SET);
  return readAll(file.get(), [&](std::string_view piece) {
    bytes += piece;
    return 0;
  });
}

/// Keeps a damaged file under another name. Gives 0 or errno.
static int setAside(const std::string &path) {
  std::string aside = path + ".damaged-" + NSUUID.UUID.UUIDString.UTF8String;
  if (rename(path.c_str(), aside.c_str()) != 0)
    return errno;
  NSLog(@"The damaged defaults are kept in %s", aside.c_str());
  return 0;
}

static NSMutableDictionary<NSString *, _NSStoredDomain *> *domainsByPath;

// @synchronized guards all of a domain.
@implementation _NSStoredDomain {
  NSString *_path, *_folder;
  std::string _listPath, _journalPath;

  /// The list, then the journal, then `_unsaved`.
  NSMutableDictionary *_values;
  Stamp _listStamp, _journalStamp;
  /// How much of the journal is in `_values`.
  off_t _replayed;
  /// The records that could not be written.
  std::string _unsaved;

  bool _listIsDamaged, _journalIsDamaged;
  int _readFault, _loggedFault;
  /// The size of the journal at which it is next folded.
  off_t _foldSize;
  /// Whether this process has made a change that is not folded yet.
  bool _changed;
}

+ (void)initialize {
  domainsByPath = [NSMutableDictionary new];
  static const pid_t process = getpid();
  atexit([] {
    // In a child of fork, a thread that is gone may hold a lock.
    if (getpid() == process)
      @autoreleasepool {
        [_NSStoredDomain synchronizeChanged];
      }
  });
}

+ (void)synchronizeChanged {
  NSArray *domains;
  @synchronized(domainsByPath) {
    domains = domainsByPath.allValues;
  }
  for (_NSStoredDomain *domain in domains)
    @synchronized(domain) {
      if (domain->_changed)
        [domain synchronize];
    }
}

+ (instancetype)domainNamed:(NSString *)name {
  if ([name isEqual:NSGlobalDomain])
    name = GlobalFileName;
  NSString *path = name;
  if (![name hasPrefix:@"/"])
    path = [preferencesFolder()
        stringByAppendingFormat:@"/%@.plist",
                                [name
                                    stringByReplacingOccurrencesOfString:@"/"
                                                              withString:@":"]];
  else if (![name hasSuffix:@".plist"])
    path = [name stringByAppendingString:@".plist"];
  @synchronized(domainsByPath) {
    return domainsByPath[path] =
               domainsByPath[path] ?: [[self alloc] initWithPath:path];
  }
}

+ (NSArray<NSString *> *)names {
  NSMutableOrderedSet *names = [NSMutableOrderedSet orderedSet];
  for (NSString *file in [NSFileManager.defaultManager
           contentsOfDirectoryAtPath:preferencesFolder()
                               error:nullptr])
    for (NSString *suffix in @[ @".plist", @".plist.journal" ])
      if ([file hasSuffix:suffix]) {
        NSString *name = [file substringToIndex:file.length - suffix.length];
        [names addObject:[name isEqual:GlobalFileName] ? NSGlobalDomain : name];
      }
  return [names.array copy];
}

- (instancetype)initWithPath:(NSString *)path {
  if ((self = [super init])) {
    // A list that is a link stays one.
    _path = [NSURL fileURLWithPath:path isDirectory:NO]
                .path.stringByResolvingSymlinksInPath;
    _folder = _path.stringByDeletingLastPathComponent;
    _listPath = _path.fileSystemRepresentation;
    _journalPath = _listPath + ".journal";
    _values = [NSMutableDictionary new];
    _foldSize = JournalAllowance;
  }
  return self;
}

#pragma mark Reading

- (BOOL)isCurrent {
  return _listStamp == Stamp::of(_listPath) &&
         _journalStamp == Stamp::of(_journalPath);
}

/// Needs the lock.
- (void)readJournal {
  std::string bytes;
  _journalStamp = Stamp::of(_journalPath);
  _readFault = readFrom(_journalPath, _replayed, bytes) ?: _readFault;
  Replay result = replay(bytes, _values);
  _replayed += result.length;
  _journalIsDamaged = result.damaged;
  replay(_unsaved, _values);
}

/// Needs the lock.
- (void)readEverything {
  bool wasSound = !_listIsDamaged && !_journalIsDamaged && !_readFault;
  std::string bytes;
  _listStamp = Stamp::of(_listPath);
  _readFault = readFrom(_listPath, 0, bytes);
  id list =
      _listStamp.inode && !_readFault
          ? [NSPropertyListSerialization propertyListWithData:newData(bytes)
                                                      options:0
                                                       format:nullptr
                                                        error:nullptr]
          : @{};
  _listIsDamaged = ![list isKindOfClass:NSDictionary.class];
  [_values setDictionary:_listIsDamaged ? @{} : list];
  _replayed = 0;
  _foldSize = _listStamp.size + JournalAllowance;
  [self readJournal];
  if (wasSound && (_listIsDamaged || _journalIsDamaged || _readFault))
    NSLog(@"Cannot read the defaults in %@%s: %s", _path,
          _journalIsDamaged ? ".journal" : "",
          _readFault ? strerror(_readFault) : "the file is damaged");
}

/// Needs the lock.
- (void)catchUp {
  if ([self isCurrent])
    return;
  if (_listStamp == Stamp::of(_listPath) &&
      Stamp::of(_journalPath).size >= _replayed && !_journalIsDamaged) {
    [self readJournal];
    if (!_journalIsDamaged)
      return;
    // What seems damage from the middle of a journal may be a new journal.
    _journalIsDamaged = false;
  }
  [self readEverything];
}

- (void)refresh {
  if ([self isCurrent])
    return;
  FolderLock lock(_folder, LOCK_SH);
  [self catchUp];
}

- (id)objectForKey:(NSString *)key {
  @synchronized(self) {
    [self refresh];
    return _values[key];
  }
}

- (NSDictionary *)dictionary {
  @synchronized(self) {
    [self refresh];
    return [_values copy];
  }
}

#pragma mark Writing

/// Needs the lock. Gives 0 or errno.
- (int)appendUnsaved {
  if (_readFault)
    return _readFault;
  Descriptor journal(open(_journalPath.c_str(),
                          O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC,
                          S_IRUSR | S_IWUSR));
  if (!journal)
    return errno;
  // Drops a record that a kill or a full disk cut short.
  if (_journalStamp.size > _replayed &&
      ftruncate(journal.get(), _replayed) != 0)
    return errno;
  if (int fault = writeAll(journal.get(), _unsaved) ?: journal.close())
    return fault;
  _replayed += std::exchange(_unsaved, {}).size();
  _journalStamp = Stamp::of(_journalPath);
  return 0;
}

/// Needs the lock. Gives 0 or errno.
- (int)foldInFolder:(int)folder {
  // Whatever the stamps say: a key that is missed now is lost for good.
  [self readEverything];
  _foldSize += 2 * _replayed;
  if (int fault = _readFault ?: _listIsDamaged ? setAside(_listPath) : 0)
    return fault;
  NSData *list = [NSPropertyListSerialization
      dataWithPropertyList:_values
                    format:NSPropertyListBinaryFormat_v1_0
                   options:0
                     error:nullptr];
  if (int fault = list
                      ? writeAtomically(_path, bytesOf(list), S_IRUSR | S_IWUSR)
                      : EINVAL)
    return fault;
  // The kernel's own times are too coarse to tell two lists apart.
  timespec times[2] = {{0, UTIME_OMIT}};
  clock_gettime(CLOCK_REALTIME, &times[1]);
  utimensat(AT_FDCWD, _listPath.c_str(), times, 0);
  fsync(folder);
  if (int fault = _journalIsDamaged ? setAside(_journalPath)
                                    : faultOf(unlink(_journalPath.c_str()));
      fault && fault != ENOENT)
    return fault;
  _unsaved.clear();
  _listStamp = Stamp::of(_listPath);
  _journalStamp = {};
  _replayed = 0;
  _foldSize = _listStamp.size + JournalAllowance;
  _listIsDamaged = _journalIsDamaged = _changed = false;
  return 0;
}

- (BOOL)saveAndFold:(BOOL)folds {
  if (!_listStamp.inode && !_journalStamp.inode)
    [NSFileManager.defaultManager
              createDirectoryAtPath:_folder
        withIntermediateDirectories:YES
                         attributes:@{NSFilePosixPermissions : @(S_IRWXU)}
                              error:nullptr];
  FolderLock lock(_folder, LOCK_EX);
  int fault = lock.fault;
  if (!fault) {
    [self catchUp];
    if (!_unsaved.empty() && !_journalIsDamaged)
      fault = [self appendUnsaved];
    if (folds || _journalIsDamaged || _replayed > _foldSize)
      fault = [self foldInFolder:lock.folder.get()];
  }
  if (fault && fault != _loggedFault)
    NSLog(@"Cannot save the defaults in %@: %s", _path, strerror(fault));
  _loggedFault = fault;
  return !fault;
}

- (BOOL)change:(NSArray *)change {
  std::string record = recordOf(change);
  if (record.empty())
    return NO;
  @synchronized(self) {
    _changed = true;
    _unsaved += record;
    replay(record, _values);
    // A long backlog waits for -synchronize, so that failing stays cheap.
    if (!_loggedFault || _unsaved.size() < JournalAllowance)
      [self saveAndFold:NO];
  }
  return YES;
}

- (BOOL)synchronize {
  @synchronized(self) {
    return !_changed || [self saveAndFold:YES];
  }
}

@end
