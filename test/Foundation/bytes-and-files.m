// NSData, string encodings, paths, and whole files.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: rm -rf %t.files && mkdir %t.files
// RUN: %run %s --args=%t.files
#import "Inputs/Check.h"
#include <dirent.h>
#include <sys/stat.h>

#define BYTES(literal) [NSData dataWithBytes:literal length:sizeof literal - 1]

static NSString *decode(NSData *data, NSStringEncoding encoding) {
  return [[NSString alloc] initWithData:data encoding:encoding];
}

static NSData *fromBase64(NSString *text, NSDataBase64DecodingOptions options) {
  return [[NSData alloc] initWithBase64EncodedString:text options:options];
}

@interface Magic : NSData
@end
@implementation Magic
- (NSUInteger)length { return 3; }
- (const void *)bytes { return "ELF"; }
@end

static void testData(void) {
  NSData *data = BYTES("abcab");
  CHECK_EQUAL([NSData new], [NSData data]);
  CHECK_EQUAL([data description], @"<61626361 62>");
  CHECK_EQUAL([[Magic new] subdataWithRange:NSMakeRange(1, 2)], BYTES("LF"));
  CHECK([[Magic new] hash] == [BYTES("ELF") hash]);
  CHECK_RANGE([data rangeOfData:BYTES("ab") options:NSDataSearchBackwards range:NSMakeRange(0, 5)], 3, 2);
  CHECK_RANGE([data rangeOfData:BYTES("ab") options:NSDataSearchAnchored range:NSMakeRange(1, 4)], NSNotFound, 0);
  CHECK_RANGE([data rangeOfData:BYTES("ca") options:NSDataSearchAnchored | NSDataSearchBackwards range:NSMakeRange(0, 4)], 2, 2);
  char buffer[8] = "-------";
  [data getBytes:buffer length:sizeof buffer];
  CHECK(strcmp(buffer, "abcab--") == 0);
  CHECK_RAISES(NSRangeException, [data getBytes:buffer range:NSMakeRange(4, 2)]);
  CHECK_RAISES(NSRangeException, [data subdataWithRange:NSMakeRange(6, 0)]);

  NSData *borrowed = [NSData dataWithBytesNoCopy:buffer length:2 freeWhenDone:NO];
  NSData *copy = [borrowed copy];
  buffer[0] = 'X';
  CHECK(borrowed.bytes == buffer);
  CHECK_EQUAL(copy, BYTES("ab"));
  CHECK_EQUAL([NSMutableData dataWithBytesNoCopy:strdup("own") length:3], BYTES("own"));
}

static void testDataBlocks(void) {
  __block NSUInteger released = 0, visited = 0;
  @autoreleasepool {
    NSData *data = [[NSData alloc] initWithBytesNoCopy:"abc" length:3 deallocator:^(void *bytes, NSUInteger length) { released += length; }];
    [data enumerateByteRangesUsingBlock:^(const void *bytes, NSRange range, BOOL *stop) { visited += range.length; }];
  }
  CHECK(visited == 3 && released == 3);
}

static void testMutableData(void) {
  NSMutableData *data = [BYTES("abc") mutableCopy];
  [data appendData:data];
  [data replaceBytesInRange:NSMakeRange(0, 1) withBytes:(const char *)data.bytes + 1 length:4];
  CHECK_EQUAL(data, BYTES("bcabbcabc"));
  [data replaceBytesInRange:NSMakeRange(1, 6) withBytes:NULL length:0];
  [data replaceBytesInRange:NSMakeRange(2, 3) withBytes:"xyz"];
  [data resetBytesInRange:NSMakeRange(0, 1)];
  CHECK_EQUAL(data, BYTES("\0bxyz"));
  data.length = 2;
  data.length = 4;
  CHECK_EQUAL(data, BYTES("\0b\0\0"));
  CHECK_RAISES(NSRangeException, [data replaceBytesInRange:NSMakeRange(5, 1) withBytes:"x"]);
  CHECK_RAISES(NSMallocException, [data setLength:NSUIntegerMax]);
  [data setData:[NSData data]];
  for (int i = 0; i < 1000000; i++)
    [data appendBytes:&i length:sizeof i];
  CHECK(((const int *)data.bytes)[999999] == 999999);
}

static void testBase64(void) {
  const char *const encoded[] = {"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
  for (int length = 0; length <= 6; length++) {
    NSData *data = [NSData dataWithBytes:"foobar" length:length];
    CHECK_EQUAL([data base64EncodedStringWithOptions:0], @(encoded[length]));
    CHECK_EQUAL(fromBase64(@(encoded[length]), 0), data);
  }
  CHECK_EQUAL([BYTES("\xFB\xFF") base64EncodedDataWithOptions:0], BYTES("+/8="));
  CHECK(!fromBase64(@"Zg", 0) && !fromBase64(@"Z===", 0) && !fromBase64(@"Zg=a", 0) && !fromBase64(@"Zm9v\n", 0));
  CHECK_EQUAL(fromBase64(@"Zm\n9v é", NSDataBase64DecodingIgnoreUnknownCharacters), BYTES("foo"));
  NSString *lines = [[NSMutableData dataWithLength:96] base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength];
  CHECK(lines.length == 130);
  CHECK_RANGE([lines rangeOfString:@"\r\n"], 64, 2);
}

static void testEncodings(void) {
  CHECK_EQUAL([@"é" dataUsingEncoding:NSISOLatin1StringEncoding], BYTES("\xE9"));
  CHECK_EQUAL([@"€" dataUsingEncoding:NSWindowsCP1252StringEncoding], BYTES("\x80"));
  CHECK_EQUAL([@"é" dataUsingEncoding:NSMacOSRomanStringEncoding], BYTES("\x8E"));
  CHECK_EQUAL([@"A" dataUsingEncoding:NSUTF16StringEncoding], BYTES("\xFF\xFE" "A\0"));
  CHECK_EQUAL([@"😀" dataUsingEncoding:NSUTF32BigEndianStringEncoding], BYTES("\0\x01\xF6\0"));
  CHECK_EQUAL([@"é中" dataUsingEncoding:NSASCIIStringEncoding allowLossyConversion:YES], BYTES("e?"));
  CHECK(![@"中" canBeConvertedToEncoding:NSISOLatin1StringEncoding] && ![@"\u200B" canBeConvertedToEncoding:NSISOLatin1StringEncoding]);
  CHECK([@"ab" lengthOfBytesUsingEncoding:NSUTF16StringEncoding] == 4 && [@"é" lengthOfBytesUsingEncoding:NSASCIIStringEncoding] == 0);
  CHECK([@"中" maximumLengthOfBytesUsingEncoding:NSUTF8StringEncoding] >= 3);
  CHECK(![@"a" dataUsingEncoding:12345] && !decode(BYTES("a"), 12345));

  const NSStringEncoding japanese[] = {NSShiftJISStringEncoding, NSJapaneseEUCStringEncoding, NSISO2022JPStringEncoding,
    NSUTF16StringEncoding, NSUTF16LittleEndianStringEncoding, NSUTF32StringEncoding, NSUTF8StringEncoding};
  for (size_t i = 0; i < sizeof japanese / sizeof *japanese; i++) {
    CHECK_EQUAL(decode([@"a日本" dataUsingEncoding:japanese[i]], japanese[i]), @"a日本");
    CHECK_EQUAL(decode([@"" dataUsingEncoding:japanese[i]], japanese[i]), @"");
  }
  CHECK_EQUAL(decode(BYTES("\xFE\xFF\0A"), NSUTF16StringEncoding), @"A");
  CHECK_EQUAL(decode(BYTES("\xEF\xBB\xBFx"), NSUTF8StringEncoding), @"x");
  CHECK_EQUAL(decode(BYTES("\xC0\x80"), NSUTF8StringEncoding), nil);
  CHECK_EQUAL(decode(BYTES("\xED\xA0\x80"), NSUTF8StringEncoding), nil);
  CHECK_EQUAL(decode(BYTES("\xE4\xB8"), NSUTF8StringEncoding), nil);
  CHECK_EQUAL(decode(BYTES("\xF4\x90\x80\x80"), NSUTF8StringEncoding), nil);
  CHECK_EQUAL(decode(BYTES("\xC3\xA9"), NSASCIIStringEncoding), nil);
  CHECK_EQUAL(decode(BYTES("A"), NSUTF16BigEndianStringEncoding), nil);
  CHECK([[@"😀" substringToIndex:1] UTF8String] == NULL);
  const char *null = NULL;
  CHECK_RAISES(NSInvalidArgumentException, [NSString stringWithUTF8String:null]);

  char buffer[4];
  CHECK([@"中" getCString:buffer maxLength:4 encoding:NSUTF8StringEncoding] && strcmp(buffer, "中") == 0);
  CHECK(![@"中" getCString:buffer maxLength:3 encoding:NSUTF8StringEncoding]);
  CHECK(strcmp([@"é" cStringUsingEncoding:NSISOLatin1StringEncoding], "\xE9") == 0);
  NSUInteger used = 0;
  NSRange rest = {0, 0};
  CHECK([@"xab中" getBytes:buffer maxLength:4 usedLength:&used encoding:NSUTF8StringEncoding options:0 range:NSMakeRange(1, 3) remainingRange:&rest] && used == 2);
  CHECK_RANGE(rest, 3, 1);

  CHECK_EQUAL([@"a b/é?" stringByAddingPercentEncodingWithAllowedCharacters:[NSCharacterSet URLPathAllowedCharacterSet]], @"a%20b/%C3%A9%3F");
  CHECK_EQUAL([@"a%20%c3%A9" stringByRemovingPercentEncoding], @"a é");
  CHECK(![@"%4" stringByRemovingPercentEncoding] && ![@"%zz" stringByRemovingPercentEncoding] && ![@"%FF" stringByRemovingPercentEncoding]);
}

static void testPaths(void) {
  CHECK_EQUAL([[@"/a//b/" pathComponents] componentsJoinedByString:@" "], @"/ a b /");
  CHECK([[@"" pathComponents] count] == 0 && [[@"/" pathComponents] count] == 1);
  CHECK_EQUAL([@"" lastPathComponent], @"");
  CHECK_EQUAL([@"/tmp/" stringByDeletingLastPathComponent], @"/");
  CHECK_EQUAL([@"/a.b/c" pathExtension], @"");
  CHECK_EQUAL([@"a.tiff/" pathExtension], @"tiff");
  CHECK_EQUAL([@".tiff" stringByDeletingPathExtension], @".tiff");
  CHECK_EQUAL([@"/tmp/" stringByAppendingPathExtension:@"d"], @"/tmp.d");
  CHECK_EQUAL([@"/" stringByAppendingPathComponent:@"a"], @"/a");
  CHECK_EQUAL([[@"a" stringsByAppendingPaths:@[ @"b" ]] lastObject], @"a/b");
  CHECK_EQUAL([@"/a/./b/../../../c/" stringByStandardizingPath], @"/c");
  CHECK_EQUAL([@"./a/../b" stringByStandardizingPath], @"a/../b");
  setenv("HOME", "/home/ann", 1);
  CHECK_EQUAL([@"~/a" stringByExpandingTildeInPath], @"/home/ann/a");
  CHECK_EQUAL([@"~no-such-user/a" stringByExpandingTildeInPath], @"~no-such-user/a");
  CHECK_EQUAL([@"/home/ann/a" stringByAbbreviatingWithTildeInPath], @"~/a");
  CHECK_EQUAL([@"/home/anna" stringByAbbreviatingWithTildeInPath], @"/home/anna");
  CHECK_RAISES(NSCharacterConversionException, [@"a\0b" fileSystemRepresentation]);
}

static int countFiles(NSString *folder) {
  DIR *directory = opendir(folder.fileSystemRepresentation);
  int count = -2;
  while (readdir(directory))
    count++;
  closedir(directory);
  return count;
}

static void testFiles(NSString *parent) {
  NSString *folder = [parent stringByAppendingPathComponent:[[NSUUID UUID] UUIDString]];
  NSString *path = [folder stringByAppendingPathComponent:@"名字.txt"];
  NSError *error = nil;
  CHECK(![NSData dataWithContentsOfFile:path options:0 error:&error] && error.code == NSFileReadNoSuchFileError);
  CHECK([[error.userInfo objectForKey:NSUnderlyingErrorKey] code] == ENOENT);
  CHECK(![BYTES("a") writeToFile:path options:NSDataWritingAtomic error:&error] && error.code == NSFileNoSuchFileError);
  CHECK(mkdir(folder.fileSystemRepresentation, 0700) == 0);
  CHECK(![NSData dataWithContentsOfFile:folder]);

  CHECK([@"old" writeToFile:path atomically:NO encoding:NSUTF8StringEncoding error:NULL]);
  CHECK(![BYTES("a") writeToFile:path options:NSDataWritingWithoutOverwriting error:&error] && error.code == NSFileWriteFileExistsError);

  // An atomic write replaces the file, so an earlier reader keeps the old text.
  chmod(path.fileSystemRepresentation, 0640);
  FILE *reader = fopen(path.fileSystemRepresentation, "r");
  CHECK([@"né" writeToFile:path atomically:YES encoding:NSUTF16StringEncoding error:NULL]);
  CHECK(fgetc(reader) == 'o');
  fclose(reader);
  struct stat status;
  CHECK(stat(path.fileSystemRepresentation, &status) == 0 && (status.st_mode & 0777) == 0640);

  NSStringEncoding used = 0;
  CHECK_EQUAL([NSString stringWithContentsOfFile:path usedEncoding:&used error:NULL], @"né");
  CHECK(used == NSUTF16StringEncoding);
  CHECK(![NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:&error] && error.code == NSFileReadInapplicableStringEncodingError);
  CHECK(![@"中" writeToFile:path atomically:YES encoding:NSASCIIStringEncoding error:&error] && error.code == NSFileWriteInapplicableStringEncodingError);

  NSString *subfolder = [folder stringByAppendingPathComponent:@"sub"], *link = [folder stringByAppendingPathComponent:@"link"];
  CHECK(mkdir(subfolder.fileSystemRepresentation, 0700) == 0 && symlink("sub", link.fileSystemRepresentation) == 0);
  CHECK(![BYTES("a") writeToFile:subfolder atomically:YES] && countFiles(folder) == 3);
  CHECK_EQUAL([[link stringByResolvingSymlinksInPath] lastPathComponent], @"sub");
}

int main(int argc, char **argv) {
  @autoreleasepool {
    testData();
    testDataBlocks();
    testMutableData();
    testBase64();
    testEncodings();
    testPaths();
    testFiles(@(argv[1]));
  }
  return finishChecks();
}
