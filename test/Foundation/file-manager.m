// NSFileManager, paths and resource values, in a folder of the test's own.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: rm -rf %t.files && mkdir %t.files
// RUN: %run %s --args=%t.files
#import "Inputs/CheckFiles.h"
#include <signal.h>
#include <sys/resource.h>

static NSArray *below(NSString *path) { return [files enumeratorAtPath:path].allObjects; }
static NSURL *at(NSString *path) { return [NSURL fileURLWithPath:path]; }
static NSDictionary *attributesOf(NSString *path) { return [files attributesOfItemAtPath:path error:NULL]; }

static void testReading(void) {
  makeFolder(@"tree/b/深");
  makeFolder(@"tree/b");
  makeFile(@"tree/c");
  makeFile(@"tree/b/深/leaf");
  CHECK([files createFileAtPath:@"tree/a" contents:nil attributes:nil]);
  CHECK(symlink(".", "tree/loop") == 0 && symlink("nowhere", "dangling") == 0);

  BOOL isFolder = NO;
  CHECK([files fileExistsAtPath:@"tree/loop" isDirectory:&isFolder] && isFolder);
  CHECK([files fileExistsAtPath:@"tree/a" isDirectory:&isFolder] && !isFolder);
  CHECK(![files fileExistsAtPath:@"dangling"] && ![files fileExistsAtPath:@""]);
  CHECK([files isReadableFileAtPath:@"tree/c"] && [files isWritableFileAtPath:@"tree/c"]);
  CHECK(![files isExecutableFileAtPath:@"tree/c"] && ![files isReadableFileAtPath:@"absent"]);
  CHECK_EQUAL([files contentsAtPath:@"tree/a"], [NSData data]);
  CHECK_EQUAL([files contentsAtPath:@"tree"], nil);

  CHECK_EQUAL([files contentsOfDirectoryAtPath:@"tree" error:NULL], @[ @"a", @"b", @"c", @"loop" ]);
  CHECK_FAILS(NSFileReadNoSuchFileError, @"absent", [files contentsOfDirectoryAtPath:@"absent" error:&error]);
  CHECK_EQUAL(below(@"tree"), @[ @"a", @"b", @"b/深", @"b/深/leaf", @"c", @"loop" ]);
  CHECK(below(@"absent").count == 0 && below(@"tree/a").count == 0 && below(@"").count == 0);

  NSDirectoryEnumerator *walk = [files enumeratorAtPath:@"tree/"];
  NSMutableArray *seen = [NSMutableArray array];
  for (NSString *path in walk) {
    [seen addObject:path];
    [walk skipDescendants];
  }
  CHECK_EQUAL(seen, @[ @"a", @"b", @"c", @"loop" ]);
}

static void testWriting(void) {
  CHECK_FAILS(NSFileWriteFileExistsError, @"tree",
              [files createDirectoryAtPath:@"tree" withIntermediateDirectories:NO attributes:nil error:&error]);
  CHECK_FAILS(NSFileNoSuchFileError, @"x/y",
              [files createDirectoryAtPath:@"x/y" withIntermediateDirectories:NO attributes:nil error:&error]);
  CHECK_FAILS(NSFileWriteFileExistsError, @"tree/a",
              [files createDirectoryAtPath:@"tree/a" withIntermediateDirectories:YES attributes:nil error:&error]);
  CHECK(![files createFileAtPath:@"x/y" contents:nil attributes:nil]);
  CHECK([files createFileAtPath:@"plain" contents:nil attributes:@{}]);

  CHECK([files copyItemAtPath:@"tree" toPath:@"copy" error:NULL]);
  CHECK([files moveItemAtPath:@"copy" toPath:@"moved" error:NULL] && ![files fileExistsAtPath:@"copy"]);
  CHECK_EQUAL(below(@"moved"), below(@"tree"));
  CHECK_EQUAL(textOf(@"moved/b/深/leaf"), @"tree/b/深/leaf");

  CHECK_FAILS(NSFileWriteFileExistsError, @"tree/c", [files copyItemAtPath:@"tree/a" toPath:@"tree/c" error:&error]);
  CHECK_FAILS(NSFileWriteFileExistsError, @"tree/c", [files moveItemAtPath:@"tree/a" toPath:@"tree/c" error:&error]);
  CHECK_FAILS(NSFileWriteFileExistsError, @"dangling", [files moveItemAtPath:@"tree/a" toPath:@"dangling" error:&error]);
  CHECK_EQUAL(textOf(@"tree/c"), @"tree/c");
  CHECK_FAILS(NSFileReadNoSuchFileError, @"absent", [files copyItemAtPath:@"absent" toPath:@"x" error:&error]);
  CHECK_FAILS(NSFileNoSuchFileError, @"absent", [files moveItemAtPath:@"absent" toPath:@"x" error:&error]);
  CHECK(![files copyItemAtPath:@"tree" toPath:@"tree/loop/b/inside" error:NULL] && ![files fileExistsAtPath:@"tree/b/inside"]);

  // A link is removed, and not what it leads to.
  CHECK([files removeItemAtPath:@"moved/loop" error:NULL] && [files fileExistsAtPath:@"moved/a"]);
  CHECK([files removeItemAtPath:@"moved" error:NULL]);
  CHECK_FAILS(NSFileNoSuchFileError, @"moved", [files removeItemAtPath:@"moved" error:&error]);
  CHECK(![files removeItemAtPath:@"" error:NULL]);
  // A path does not end at a null character.
  CHECK_RAISES(NSCharacterConversionException, [files removeItemAtPath:@"tree\0/absent" error:NULL]);
  CHECK([files fileExistsAtPath:@"tree"]);
}

static void testNothingElseIsTouched(void) {
  makeFolder(@"photos/inner");
  makeFile(@"photos/one");
  CHECK([files createSymbolicLinkAtPath:@"latest" withDestinationPath:@"photos" error:NULL]);
  CHECK(![files removeItemAtPath:@"latest/." error:NULL] && ![files removeItemAtPath:@"photos/inner/.." error:NULL]);
  CHECK([files copyItemAtPath:@"latest/" toPath:@"copied" error:NULL] && [files moveItemAtURL:at(@"copied/") toURL:at(@"renamed") error:NULL]);
  CHECK_EQUAL([files destinationOfSymbolicLinkAtPath:@"renamed" error:NULL], @"photos");
  CHECK([files removeItemAtPath:@"latest//" error:NULL] && [files removeItemAtURL:at(@"renamed") error:NULL]);
  CHECK_EQUAL(below(@"photos"), @[ @"inner", @"one" ]);
  CHECK(![files removeItemAtURL:[NSURL URLWithString:@"photos"] error:NULL] && [files fileExistsAtPath:@"photos"]);

  // `..` is the parent of what a link leads to.
  NSString *here = files.currentDirectoryPath;
  CHECK([files createSymbolicLinkAtURL:at(@"deep") withDestinationURL:at(@"photos/inner") error:NULL]);
  NSArray *paths = [here stringsByAppendingPaths:@[ @"deep/../one", @"photos/one", @"no/../deep/new", @"photos/inner/new", @"deep/new" ]];
  CHECK_EQUAL([paths[0] stringByStandardizingPath], paths[1]);
  CHECK_EQUAL([paths[2] stringByResolvingSymlinksInPath], paths[3]);
  CHECK_EQUAL([paths[2] stringByStandardizingPath], paths[4]);
}

static void testAnyName(void) {
  // UTF-8, Latin-1, a cut sequence, a surrogate, and the character that stands for the byte E9.
  const char *names[] = {"caf\xC3\xA9", "caf\xE9", "caf\xE9\xA3", "caf\xED\xA0\x80", "caf\xF4\x8F\xBB\xA9"};
  makeFolder(@"names");
  for (int i = 0; i < 5; i++) {
    char path[32];
    snprintf(path, sizeof path, "names/%s", names[i]);
    CHECK(mkdir(path, 0777) == 0 && symlink("x", strcat(path, "/in")) == 0);
  }
  CHECK(below(@"names").count == 10 && [files copyItemAtPath:@"names" toPath:@"twins" error:NULL]);
  NSArray<NSString *> *listed = [files contentsOfDirectoryAtPath:@"names" error:NULL];
  NSArray<NSURL *> *urls = [files contentsOfDirectoryAtURL:at(@"twins") includingPropertiesForKeys:nil options:0 error:NULL];
  for (NSUInteger i = 5; i-- > 0;) {
    CHECK(!strcmp(listed[i].fileSystemRepresentation, names[i]) && listed[i].UTF8String);
    CHECK([files removeItemAtPath:[@"names" stringByAppendingPathComponent:listed[i]] error:NULL]);
    CHECK([files removeItemAtURL:[NSURL URLWithString:urls[i].absoluteString] error:NULL]);
    CHECK(below(@"names").count == 2 * i && [files contentsEqualAtPath:@"names" andPath:@"twins"]);
  }
}

static void testEnumeratingURLs(void) {
  makeFolder(@"walk/.hidden/a");
  makeFolder(@"walk/X.app/b");
  makeFolder(@"walk/c/d");
  NSDirectoryEnumerator<NSURL *> *walk = [files enumeratorAtURL:at(@"walk")
                                     includingPropertiesForKeys:nil
                                                        options:NSDirectoryEnumerationSkipsHiddenFiles | NSDirectoryEnumerationSkipsPackageDescendants |
                                                                NSDirectoryEnumerationIncludesDirectoriesPostOrder | NSDirectoryEnumerationProducesRelativePathURLs
                                                   errorHandler:nil];
  NSMutableString *seen = [NSMutableString string];
  for (NSURL *url in walk) {
    [seen appendFormat:@"%s%@%lu ", walk.isEnumeratingDirectoryPostOrder ? "-" : "", url.relativeString, walk.level];
    CHECK_EQUAL(walk.fileAttributes.fileType, NSFileTypeDirectory);
  }
  CHECK_EQUAL(seen, @"X.app/1 c/1 c/d/2 -c/d/2 -c/1 ");
  CHECK(walk.directoryAttributes.fileSystemFileNumber == attributesOf(@"walk").fileSystemFileNumber);

  __block NSInteger code = 0;
  [[files enumeratorAtURL:at(@"absent") includingPropertiesForKeys:nil options:0 errorHandler:^(NSURL *url, NSError *error) {
    code = error.code;
    return YES;
  }] allObjects];
  CHECK(code == NSFileReadNoSuchFileError && ![files subpathsAtPath:@"absent"]);
  CHECK_EQUAL([files subpathsAtPath:@"walk"], below(@"walk"));

  NSString *completed = nil;
  CHECK([@"walk/x." completePathIntoString:&completed caseSensitive:NO matchesIntoArray:NULL filterTypes:@[ @"app" ]] == 1);
  CHECK_EQUAL(completed, @"walk/X.app/");
  CHECK_EQUAL([below(@"walk") pathsMatchingExtensions:@[ @"app" ]], @[ @"X.app" ]);
}

static void testAttributes(void) {
  NSDate *date = [NSDate dateWithTimeIntervalSince1970:1e9 + 0.25];
  CHECK([files createDirectoryAtPath:@"own/deep" withIntermediateDirectories:YES attributes:@{NSFilePosixPermissions : @0750} error:NULL]);
  CHECK([files createFileAtPath:@"own/f" contents:dataOf(@"abc") attributes:@{NSFilePosixPermissions : @0440, NSFileModificationDate : date}]);
  CHECK([files copyItemAtPath:@"own" toPath:@"own2" error:NULL] && [files linkItemAtPath:@"own" toPath:@"own3" error:NULL]);
  NSDictionary *copy = attributesOf(@"own2/f");
  CHECK(copy.fileSize == 3 && copy.filePosixPermissions == 0440 && attributesOf(@"own2").filePosixPermissions == 0750);
  CHECK_EQUAL(@[ copy.fileType, copy.fileModificationDate, copy.fileOwnerAccountID ], @[ NSFileTypeRegular, date, @(geteuid()) ]);
  CHECK_EQUAL(attributesOf(@"own3/f")[NSFileReferenceCount], @2);
  CHECK([files setAttributes:attributesOf(@"own") ofItemAtPath:@"own2/deep" error:NULL] && copy.fileCreationDate);
  CHECK_EQUAL(attributesOf(@"tree/loop/").fileType, NSFileTypeSymbolicLink);
  CHECK_EQUAL([files fileAttributesAtPath:@"tree/loop" traverseLink:YES].fileType, NSFileTypeDirectory);
  CHECK_FAILS(NSFileNoSuchFileError, @"absent", [files setAttributes:@{} ofItemAtPath:@"absent" error:&error]);
  CHECK([[files attributesOfFileSystemForPath:@"." error:NULL][NSFileSystemSize] longLongValue] > 0);
  CHECK([files isDeletableFileAtPath:@"own/f"] && ![files isDeletableFileAtPath:@"absent"]);
  CHECK([files contentsEqualAtPath:@"own" andPath:@"own2"] && [dataOf(@"abd") writeToFile:@"own2/f" atomically:YES]);
  CHECK(![files contentsEqualAtPath:@"own" andPath:@"own2"]);

  NSURL *url = at(@"own2/f");
  CHECK([url setResourceValue:date forKey:NSURLContentModificationDateKey error:NULL]);
  [url setTemporaryResourceValue:@1 forKey:@"mine"];
  CHECK_EQUAL([url resourceValuesForKeys:@[ NSURLFileSizeKey, NSURLIsDirectoryKey, NSURLContentModificationDateKey, @"mine", @"other" ] error:NULL],
              @{NSURLFileSizeKey : @3, NSURLIsDirectoryKey : @NO, NSURLContentModificationDateKey : date, @"mine" : @1});
  id value = @0;
  CHECK([at(@"own") getResourceValue:&value forKey:NSURLFileSizeKey error:NULL] && !value);
  CHECK(![url setResourceValue:@"deep" forKey:NSURLNameKey error:NULL] && [url setResourceValue:@"g" forKey:NSURLNameKey error:NULL]);
  CHECK_FAILS(NSFileReadNoSuchFileError, url.path, [url getResourceValue:&value forKey:NSURLNameKey error:&error]);

  NSURLRelationship relationship;
  CHECK([files getRelationship:&relationship ofDirectoryAtURL:at(@"own2") toItemAtURL:at(@"own2/g") error:NULL] && relationship == NSURLRelationshipContains);
  CHECK([files getRelationship:&relationship ofDirectoryAtURL:at(@"own") toItemAtURL:at(@"own2/g") error:NULL] && relationship == NSURLRelationshipOther);
}

static void testReplacing(void) {
  makeFile(@"new");
  CHECK([files createFileAtPath:@"old" contents:dataOf(@"old") attributes:@{NSFilePosixPermissions : @0600}]);
  CHECK([files replaceItemAtURL:at(@"old") withItemAtURL:at(@"new") backupItemName:@"old~"
                        options:NSFileManagerItemReplacementWithoutDeletingBackupItem resultingItemURL:NULL error:NULL]);
  CHECK(![files replaceItemAtURL:at(@"old") withItemAtURL:at(@"new") backupItemName:nil options:0 resultingItemURL:NULL error:NULL]);
  CHECK_EQUAL(@[ textOf(@"old"), textOf(@"old~"), @(attributesOf(@"old").filePosixPermissions) ], @[ @"new", @"old", @0600 ]);

  // A write that runs out of room leaves the old file, and nothing else.
  NSArray *before = below(@".");
  struct rlimit usual, tight;
  getrlimit(RLIMIT_FSIZE, &usual);
  tight = (struct rlimit){2, usual.rlim_max};
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  BOOL written = [dataOf(@"longer") writeToFile:@"old" atomically:YES], copied = [files copyItemAtPath:@"old" toPath:@"cut" error:NULL];
  setrlimit(RLIMIT_FSIZE, &usual);
  CHECK(!written && !copied && [textOf(@"old") isEqual:@"new"] && [below(@".") isEqual:before]);
}

/// Spares the items named "keep", and forgives every error.
@interface Chooser : NSObject <NSFileManagerDelegate>
@property int errors;
@end
@implementation Chooser
- (BOOL)fileManager:(NSFileManager *)manager shouldRemoveItemAtURL:(NSURL *)url { return ![url.lastPathComponent isEqual:@"keep"]; }
- (BOOL)fileManager:(NSFileManager *)manager shouldCopyItemAtPath:(NSString *)source toPath:(NSString *)destination {
  return ![destination hasSuffix:@"keep"];
}
- (BOOL)fileManager:(NSFileManager *)manager shouldProceedAfterError:(NSError *)error movingItemAtPath:(NSString *)source toPath:(NSString *)destination {
  return ++_errors && error.code == NSFileNoSuchFileError;
}
- (BOOL)fileManager:(NSFileManager *)manager shouldProceedAfterError:(NSDictionary *)info { return ++_errors && [info[@"Path"] isEqual:@"absent"]; }
@end

static void testDelegate(void) {
  NSFileManager *manager = [NSFileManager new];
  NS_VALID_UNTIL_END_OF_SCOPE Chooser *chooser = [Chooser new];
  manager.delegate = chooser;
  makeFolder(@"some/a/keep/b");
  makeFile(@"some/c");
  CHECK([manager copyItemAtPath:@"some" toPath:@"fewer" error:NULL] && [manager removeItemAtPath:@"some" error:NULL]);
  CHECK_EQUAL(below(@"fewer"), @[ @"a", @"c" ]);
  CHECK_EQUAL(below(@"some"), @[ @"a", @"a/keep", @"a/keep/b" ]);
  CHECK([manager moveItemAtPath:@"absent" toPath:@"x" error:NULL] && [files removeFileAtPath:@"absent" handler:chooser] && chooser.errors == 2);
  CHECK(![files copyPath:@"absent" toPath:@"x" handler:nil] && [files movePath:@"some" toPath:@"x" handler:nil]);
}

static void testSearchPaths(void) {
  setenv("HOME", files.currentDirectoryPath.fileSystemRepresentation, 1);
  CHECK_EQUAL(NSSearchPathForDirectoriesInDomains(NSLibraryDirectory, NSAllDomainsMask, NO),
              @[ @"~/Library", @"/Library", @"/Network/Library", @"/System/Library" ]);
  NSArray *caches = [files URLsForDirectory:NSCachesDirectory inDomains:NSUserDomainMask];
  CHECK_EQUAL(caches, @[ at(@"Library/Caches").absoluteURL ]);
  CHECK([files URLForDirectory:NSMusicDirectory inDomain:NSUserDomainMask appropriateForURL:nil create:NO error:NULL] && !attributesOf(@"Music"));
  NSURL *scratch = [files URLForDirectory:NSItemReplacementDirectory inDomain:NSUserDomainMask appropriateForURL:at(@"old") create:YES error:NULL];
  CHECK(attributesOf(scratch.path).filePosixPermissions == 0700 && [files removeItemAtURL:scratch error:NULL]);
}

static void testBookmarksAndTrash(void) {
  makeFolder(@"marked");
  makeFile(@"marked/a.txt");
  NSURL *url = [NSURL fileURLWithPath:@"marked/a.txt"].absoluteURL;
  NSData *bookmark = [url bookmarkDataWithOptions:0 includingResourceValuesForKeys:@[ NSURLTypeIdentifierKey ] relativeToURL:nil error:NULL];
  CHECK_EQUAL([NSURL resourceValuesForKeys:@[ NSURLTypeIdentifierKey ] fromBookmarkData:bookmark], @{NSURLTypeIdentifierKey : @"public.plain-text"});
  BOOL isStale;
#define RESOLVE(data, error_) [NSURL URLByResolvingBookmarkData:data options:0 relativeToURL:nil bookmarkDataIsStale:&isStale error:error_]
  CHECK([RESOLVE(bookmark, NULL) isEqual:url] && !isStale);
  CHECK([files moveItemAtPath:@"marked/a.txt" toPath:@"marked/b.txt" error:NULL]);
  CHECK([RESOLVE(bookmark, NULL).lastPathComponent isEqual:@"b.txt"] && isStale);
  CHECK_FAILS(NSFileReadCorruptFileError, nil, RESOLVE(dataOf(@"junk"), &error));

  setenv("HOME", files.currentDirectoryPath.fileSystemRepresentation, 1);
  NSURL *trashed;
  for (NSString *name in @[ @"b.txt", @"b 2.txt" ]) {
    CHECK([files trashItemAtURL:[NSURL fileURLWithPath:@"marked/b.txt"] resultingItemURL:&trashed error:NULL]);
    CHECK_EQUAL(trashed.lastPathComponent, name);
    if ([name isEqual:@"b.txt"])
      CHECK_FAILS(NSFileNoSuchFileError, url.path, RESOLVE(bookmark, &error));
    makeFile(@"marked/b.txt");
  }
  NSURLRelationship relationship;
  CHECK([files getRelationship:&relationship ofDirectory:NSTrashDirectory inDomain:0 toItemAtURL:trashed error:NULL] && relationship == NSURLRelationshipContains);
  CHECK([files fileExistsAtPath:[files containerURLForSecurityApplicationGroupIdentifier:@"group.a"].path]);
  CHECK(![files containerURLForSecurityApplicationGroupIdentifier:@"../a"]);
  NSURL *volume;
  CHECK([trashed getResourceValue:&volume forKey:NSURLVolumeURLKey error:NULL]);
  CHECK([[files mountedVolumeURLsIncludingResourceValuesForKeys:nil options:0] containsObject:volume] || volume.path.length == 1);

  // A volume without extended attributes keeps neither date.
  NSDate *past = [NSDate dateWithTimeIntervalSince1970:1e9];
  CHECK([files setAttributes:@{NSFileCreationDate : past} ofItemAtPath:@"marked/b.txt" error:NULL]);
  CHECK([files copyItemAtPath:@"marked" toPath:@"copied" error:NULL]);
  CHECK([[files attributesOfItemAtPath:@"marked/b.txt" error:NULL].fileCreationDate isEqual:past] ==
        [[files attributesOfItemAtPath:@"copied/b.txt" error:NULL].fileCreationDate isEqual:past]);
  CHECK([files createSymbolicLinkAtPath:@"alias" withDestinationPath:@"marked" error:NULL]);
  CHECK([@"alias/b.txt".stringByResolvingSymlinksInPath hasSuffix:@"/marked/b.txt"]);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    enterNewFolder(argv[1]);
    testReading();
    testWriting();
    testNothingElseIsTouched();
    testAnyName();
    testEnumeratingURLs();
    testAttributes();
    testReplacing();
    testDelegate();
    testSearchPaths();
    testBookmarksAndTrash();
  }
  return finishChecks();
}
