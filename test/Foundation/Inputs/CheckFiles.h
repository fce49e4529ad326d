// For self-checking programs that work on files, in a folder of their own.
#pragma once

#import "Check.h"
#include <sys/stat.h>
#include <unistd.h>

static NSFileManager *files;

static inline NSData *dataOf(NSString *text) { return [text dataUsingEncoding:NSUTF8StringEncoding]; }

static inline NSString *textOf(NSString *path) {
  return [NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:NULL];
}

static inline void makeFolder(NSString *path) {
  CHECK([files createDirectoryAtPath:path withIntermediateDirectories:YES attributes:nil error:NULL]);
}

/// The file holds its own path.
static inline void makeFile(NSString *path) { CHECK([files createFileAtPath:path contents:dataOf(path) attributes:nil]); }

/// A test runs once for each way of building it, so each run makes a folder.
static inline void enterNewFolder(const char *parent) {
  files = NSFileManager.defaultManager;
  NSString *folder = [@(parent) stringByAppendingPathComponent:NSUUID.UUID.UUIDString];
  makeFolder(folder);
  if (![files changeCurrentDirectoryPath:folder])
    exit(1);
}

/// The call must fail, with this code and this path in its `error`.
#define CHECK_FAILS(expectedCode, path, ...)                                   \
  do {                                                                         \
    NSError *error = nil;                                                      \
    CHECK(!(__VA_ARGS__));                                                     \
    CHECK_EQUAL(@(error.code), @(expectedCode));                               \
    CHECK_EQUAL(error.userInfo[NSFilePathErrorKey], path);                     \
  } while (0)
