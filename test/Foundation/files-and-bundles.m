// NSFileManager, NSURL and NSBundle, in a folder of the test's own.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: rm -rf %t.files && mkdir %t.files
// RUN: %run %s --args=%t.files
#import "Inputs/Check.h"

static NSFileManager *files;

static void makeFolder(NSString *path) {
  CHECK([files createDirectoryAtPath:path withIntermediateDirectories:YES attributes:nil error:NULL]);
}

static void makeFile(NSString *path) {
  CHECK([files createFileAtPath:path contents:[path dataUsingEncoding:NSUTF8StringEncoding] attributes:nil]);
}

static NSString *textOf(NSString *path) {
  return [[NSString alloc] initWithData:[files contentsAtPath:path] encoding:NSUTF8StringEncoding];
}

static NSArray *below(NSString *path) { return [files enumeratorAtPath:path].allObjects; }

/// The call must fail, with this code and this path in its error.
#define CHECK_FAILS(expectedCode, path, call)                                  \
  do {                                                                         \
    NSError *error = nil;                                                      \
    CHECK(!(call));                                                            \
    CHECK_EQUAL(@(error.code), @(expectedCode));                               \
    CHECK_EQUAL(error.userInfo[NSFilePathErrorKey], path);                     \
  } while (0)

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

  // A name that is not UTF-8 hides none of the others.
  makeFolder(@"latin");
  makeFile(@"latin/z");
  CHECK(symlink("z", "latin/caf\xE9") == 0);
  CHECK_EQUAL(below(@"latin"), @[ @"café", @"z" ]);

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
  CHECK_RAISES(NSInvalidArgumentException, [files createFileAtPath:@"x" contents:nil attributes:@{@"mode" : @0}]);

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

static void testURLs(void) {
  NSURL *folder = [NSURL fileURLWithPath:@"/" isDirectory:YES];
  NSURL *file = [[folder URLByAppendingPathComponent:@"a b#" isDirectory:YES] URLByAppendingPathComponent:@"深.txt"];
  CHECK_EQUAL(folder.absoluteString, @"file:///");
  CHECK_EQUAL(file.description, @"file:///a%20b%23/%E6%B7%B1.txt");
  CHECK_EQUAL(file.path, @"/a b#/深.txt");
  CHECK_EQUAL(@[ file.lastPathComponent, file.pathExtension ], @[ @"深.txt", @"txt" ]);
  CHECK_EQUAL(file.URLByDeletingLastPathComponent.absoluteString, @"file:///a%20b%23/");
  CHECK_EQUAL([NSURL fileURLWithPath:@"/a/"].path, @"/a");
  CHECK([[NSSet setWithObject:file] containsObject:[NSURL fileURLWithPath:file.path]] && file.isFileURL);
  CHECK(![[NSURL fileURLWithPath:@"/a" isDirectory:YES] isEqual:[NSURL fileURLWithPath:@"/a" isDirectory:NO]]);
  CHECK_EQUAL([NSURL fileURLWithPath:@"tree"].path, [files.currentDirectoryPath stringByAppendingString:@"/tree"]);
  CHECK([NSURL fileURLWithPath:@"tree"].hasDirectoryPath && ![NSURL fileURLWithPath:@"tree/a"].hasDirectoryPath);
  CHECK_EQUAL([NSURL fileURLWithPath:@""], nil);
  NSString *none = nil;
  CHECK_RAISES(NSInvalidArgumentException, [NSURL fileURLWithPath:none]);
}

@interface Local : NSObject
@end
@implementation Local
@end

static void testBundles(NSString *program) {
  NSBundle *main = NSBundle.mainBundle;
  CHECK([main pathForResource:program.lastPathComponent ofType:nil]);
  CHECK([NSBundle bundleForClass:Local.class] == main);
  Class made = objc_allocateClassPair(Local.class, "Made", 0);
  objc_registerClassPair(made);
  CHECK([NSBundle bundleForClass:made] == main);
  CHECK([[NSBundle bundleForClass:NSString.class] pathForResource:@"libobjc-rewrite-xctest" ofType:@"so"]);
  CHECK(![NSBundle bundleWithPath:@"absent"] && ![NSBundle bundleWithPath:@"tree/a"]);

  makeFolder(@"kit/en");
  makeFile(@"kit/a.txt");
  makeFile(@"kit/en/b.txt");
  NSBundle *kit = [NSBundle bundleWithPath:@"kit"];
  CHECK_EQUAL(kit, [NSBundle bundleWithPath:@"kit"]);
  CHECK_EQUAL([kit pathForResource:@"a" ofType:@"txt"], @"kit/a.txt");
  CHECK_EQUAL([kit pathForResource:@"a" ofType:@".txt"], @"kit/a.txt");
  CHECK_EQUAL([kit pathForResource:@"a.txt" ofType:nil], @"kit/a.txt");
  CHECK_EQUAL([kit pathForResource:nil ofType:@"txt" inDirectory:@"en"], @"kit/en/b.txt");
  CHECK(![kit pathForResource:@"b" ofType:@"txt"] && ![kit pathForResource:nil ofType:nil]);
  makeFolder(@"kit/Resources");
  CHECK_EQUAL(kit.resourcePath, @"kit/Resources");
  CHECK_EQUAL([kit pathForResource:@"a" ofType:@"txt"], nil);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    files = NSFileManager.defaultManager;
    NSString *folder = [@(argv[1]) stringByAppendingPathComponent:NSUUID.UUID.UUIDString];
    makeFolder(folder);
    if (![files changeCurrentDirectoryPath:folder])
      return 1;
    CHECK_EQUAL(files.currentDirectoryPath.lastPathComponent, folder.lastPathComponent);
    testReading();
    testWriting();
    testURLs();
    testBundles(@(argv[0]));
  }
  return finishChecks();
}
