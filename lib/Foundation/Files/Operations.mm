#import "Data/FileError.h"
#import "Data/Files.h"
#import "Files/Items.h"
#import "Files/Trees.h"
#include "Support/Descriptor.h"
#import "Support/Raise.h"
#import "URL/FilePath.h"
#include <fcntl.h>
#include <stdio.h>

using namespace foundation;

static BOOL run(Supervisor supervisor, NSString *source, NSString *destination,
                NSError **error) {
  if (operateOnTree(supervisor, source, destination))
    return YES;
  if (error)
    *error = supervisor.error;
  return NO;
}

/// Puts `staged` in the place of `original`, which gets the name `staged`.
static int exchange(NSString *staged, NSString *original) {
  int fault = faultOf(renameat2(AT_FDCWD, systemPath(staged), AT_FDCWD,
                                systemPath(original), RENAME_EXCHANGE));
  if (fault != EINVAL)
    return fault;
  // Some file systems cannot do it in one step.
  NSString *aside = unusedSiblingOf(original);
  if ((fault = renameWithoutReplacing(original, aside)))
    return fault;
  fault = renameWithoutReplacing(staged, original);
  renameWithoutReplacing(aside, fault ? original : staged);
  return fault;
}

@implementation NSFileManager (NSFileOperations)

// clang-format off
#define TRANSFER_METHODS(verb, operation)                                      \
  - (BOOL)verb##ItemAtPath:(NSString *)source                                  \
                    toPath:(NSString *)destination                             \
                     error:(NSError **)error {                                 \
    requireArgument(self, _cmd, source, "source");                             \
    requireArgument(self, _cmd, destination, "destination");                   \
    return run({operation, self, self.delegate}, source, destination, error);  \
  }                                                                            \
  - (BOOL)verb##ItemAtURL:(NSURL *)source                                      \
                    toURL:(NSURL *)destination                                 \
                    error:(NSError **)error {                                  \
    NSString *from = pathToRead(source, error),                                \
             *to = pathToWrite(destination, error);                            \
    return from && to && [self verb##ItemAtPath:from toPath:to error:error];   \
  }                                                                            \
  - (BOOL)verb##Path:(NSString *)source                                        \
              toPath:(NSString *)destination                                   \
             handler:(id)handler {                                             \
    return run({operation, self, nil, handler}, source, destination, nullptr); \
  }

TRANSFER_METHODS(copy, Operation::Copy)
TRANSFER_METHODS(move, Operation::Move)
TRANSFER_METHODS(link, Operation::Link)
// clang-format on

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
  return run({Operation::Remove, self, self.delegate}, path ?: @"", nil, error);
}

- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error {
  NSString *path = pathToWrite(url, error);
  return path && [self removeItemAtPath:path error:error];
}

- (BOOL)removeFileAtPath:(NSString *)path handler:(id)handler {
  if ([path isEqual:@"."] || [path isEqual:@".."])
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"attempt to remove %@", path);
  return run({Operation::Remove, self, nil, handler}, path ?: @"", nil,
             nullptr);
}

- (BOOL)replaceItemAtURL:(NSURL *)originalURL
           withItemAtURL:(NSURL *)replacementURL
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error {
  NSString *original = pathToWrite(originalURL, error),
           *replacement = pathToRead(replacementURL, error);
  if (!original || !replacement)
    return NO;
  if (result)
    *result = originalURL;
  Status old(original), fresh(replacement);
  if (old.fault == ENOENT)
    return run({Operation::Move}, replacement, original, error);
  bool keepsBackup =
      backupName.length &&
      options & NSFileManagerItemReplacementWithoutDeletingBackupItem;
  NSString *backup = [original.stringByDeletingLastPathComponent
      stringByAppendingPathComponent:backupName ?: @""];
  if (keepsBackup &&
      ([backupName containsString:@"/"] || isWithin(original, backup))) {
    reportWriteError(error, EINVAL, backup);
    return NO;
  }

  NSString *staged = unusedSiblingOf(original);
  if (!run({Operation::Move}, replacement, staged, error))
    return NO;
  if (!(options & NSFileManagerItemReplacementUsingNewMetadataOnly) &&
      old.type() == fresh.type() && old.type() != S_IFLNK)
    chmod(systemPath(staged), old.stx_mode & 01777);
  if (int fault = exchange(staged, original)) {
    run({Operation::Move}, staged, replacement, nullptr);
    reportWriteError(error, fault, original);
    return NO;
  }
  if (!keepsBackup)
    return run({Operation::Remove}, staged, nil, error);
  run({Operation::Remove}, backup, nil, nullptr);
  return run({Operation::Move}, staged, backup, error);
}

@end
