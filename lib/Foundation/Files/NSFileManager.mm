#import "Data/FileError.h"
#import "String/SystemText.h"
#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSPathUtilities.h>
#include <algorithm>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

using namespace foundation;
namespace fs = std::filesystem;

/// No file has the empty name, so nil and @"" fail as a missing file does.
static const char *pathOf(NSString *path) {
  return path.length ? path.fileSystemRepresentation : "";
}

/// That of a symbolic link itself, and not of what it leads to.
static fs::file_status statusOf(NSString *path) {
  std::error_code ignored;
  return fs::symlink_status(pathOf(path), ignored);
}

static BOOL finishWrite(std::error_code fault, NSString *path,
                        NSError **error) {
  if (fault)
    reportWriteError(error, fault.value(), path);
  return !fault;
}

static void requireNoAttributes(id manager, SEL method,
                                NSDictionary *attributes) {
  if (attributes.count)
    raiseInMethod(NSInvalidArgumentException, manager, method,
                  @"file attributes are not supported");
}

/// Copying a folder into itself would go on until the path is too long.
static bool isInside(NSString *path, NSString *folder) {
  std::error_code ignored;
  fs::path inner = fs::weakly_canonical(fs::absolute(pathOf(path), ignored),
                                        ignored),
           outer = fs::canonical(pathOf(folder), ignored);
  return fs::is_directory(statusOf(folder)) &&
         std::ranges::mismatch(outer, inner).in1 == outer.end();
}

static std::error_code copyItem(NSString *source, NSString *destination) {
  if (fs::exists(statusOf(destination)))
    return std::make_error_code(std::errc::file_exists);
  if (isInside(destination, source))
    return std::make_error_code(std::errc::invalid_argument);
  std::error_code fault;
  fs::copy(pathOf(source), pathOf(destination),
           fs::copy_options::recursive | fs::copy_options::copy_symlinks,
           fault);
  return fault;
}

@implementation NSDirectoryEnumerator {
@package
  NSString *_root;
  /// The paths still to give, the next one last.
  NSMutableArray<NSString *> *_pending;
  /// The path whose contents come next, if it is a folder.
  NSString *_opening;
}

- (id)nextObject {
  NSString *folder =
      _opening ? [_root stringByAppendingPathComponent:_opening] : nil;
  if (folder && (!_opening.length || fs::is_directory(statusOf(folder))))
    for (NSString *name in
         [NSFileManager.defaultManager contentsOfDirectoryAtPath:folder
                                                           error:nullptr]
             .reverseObjectEnumerator)
      [_pending addObject:[_opening stringByAppendingPathComponent:name]];
  _opening = _pending.lastObject;
  if (_opening)
    [_pending removeLastObject];
  return _opening;
}

// One at a time, so that -skipDescendants works inside a loop.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(__unsafe_unretained id[])buffer
                                    count:(NSUInteger)length {
  return [super countByEnumeratingWithState:state
                                    objects:buffer
                                      count:MIN(length, NSUInteger(1))];
}

- (void)skipDescendants {
  _opening = nil;
}

@end

@implementation NSFileManager

+ (NSFileManager *)defaultManager {
  static NSFileManager *const manager = [NSFileManager new];
  return manager;
}

- (NSString *)currentDirectoryPath {
  std::error_code fault;
  return stringFromSystemText(fs::current_path(fault).c_str());
}

- (BOOL)changeCurrentDirectoryPath:(NSString *)path {
  return chdir(pathOf(path)) == 0;
}

- (BOOL)fileExistsAtPath:(NSString *)path {
  return [self fileExistsAtPath:path isDirectory:nullptr];
}

- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(BOOL *)isDirectory {
  struct stat status;
  if (stat(pathOf(path), &status) != 0)
    return NO;
  if (isDirectory)
    *isDirectory = S_ISDIR(status.st_mode);
  return YES;
}

- (BOOL)isReadableFileAtPath:(NSString *)path {
  return access(pathOf(path), R_OK) == 0;
}

- (BOOL)isWritableFileAtPath:(NSString *)path {
  return access(pathOf(path), W_OK) == 0;
}

- (BOOL)isExecutableFileAtPath:(NSString *)path {
  return access(pathOf(path), X_OK) == 0;
}

- (NSData *)contentsAtPath:(NSString *)path {
  return [NSData dataWithContentsOfFile:path];
}

- (NSArray *)contentsOfDirectoryAtPath:(NSString *)path
                                 error:(NSError **)error {
  NSMutableArray *names = [NSMutableArray array];
  std::error_code fault;
  for (fs::directory_iterator entry(pathOf(path), fault), end;
       !fault && entry != end; entry.increment(fault))
    [names addObject:stringFromSystemText(entry->path().filename().c_str())];
  if (fault) {
    reportReadError(error, fault.value(), path);
    return nil;
  }
  return [names sortedArrayUsingSelector:@selector(compare:)];
}

- (NSDirectoryEnumerator *)enumeratorAtPath:(NSString *)path {
  NSDirectoryEnumerator *enumerator = [NSDirectoryEnumerator new];
  enumerator->_root = [path copy];
  enumerator->_pending = [NSMutableArray array];
  enumerator->_opening = @"";
  return enumerator;
}

- (BOOL)createFileAtPath:(NSString *)path
                contents:(NSData *)data
              attributes:(NSDictionary *)attributes {
  requireNoAttributes(self, _cmd, attributes);
  return [data ?: [NSData data] writeToFile:path atomically:YES];
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)createIntermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
  requireNoAttributes(self, _cmd, attributes);
  std::error_code fault;
  if (createIntermediates && !fs::is_regular_file(statusOf(path)))
    fs::create_directories(pathOf(path), fault);
  else if (mkdir(pathOf(path), 0777) != 0)
    fault.assign(errno, std::generic_category());
  return finishWrite(fault, path, error);
}

- (BOOL)copyItemAtPath:(NSString *)source
                toPath:(NSString *)destination
                 error:(NSError **)error {
  if (!fs::exists(statusOf(source))) {
    reportReadError(error, ENOENT, source);
    return NO;
  }
  return finishWrite(copyItem(source, destination), destination, error);
}

- (BOOL)moveItemAtPath:(NSString *)source
                toPath:(NSString *)destination
                 error:(NSError **)error {
  std::error_code fault;
  if (fs::exists(statusOf(destination)))
    fault = std::make_error_code(std::errc::file_exists);
  else
    fs::rename(pathOf(source), pathOf(destination), fault);
  if (fault == std::errc::cross_device_link &&
      !(fault = copyItem(source, destination)))
    fs::remove_all(pathOf(source), fault);
  return finishWrite(fault, fs::exists(statusOf(source)) ? destination : source,
                     error);
}

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
  std::error_code fault;
  if (fs::remove_all(pathOf(path), fault) == 0)
    fault = std::make_error_code(std::errc::no_such_file_or_directory);
  return finishWrite(fault, path, error);
}

@end
