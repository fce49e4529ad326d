// Reading XML property lists: every type, mutability, malformed text and limits.
// FLAGS: -fobjc-arc
// RUN: %run %s --args=%t.plist
#import "Inputs/Check.h"

static id parseData(NSData *data, NSPropertyListReadOptions options) {
  NSError *error = nil;
  NSPropertyListFormat format = (NSPropertyListFormat)0;
  id value = [NSPropertyListSerialization propertyListWithData:data options:options format:&format error:&error];
  CHECK(value ? !error && format == NSPropertyListXMLFormat_v1_0 : error.code == NSPropertyListReadCorruptError);
  return value;
}

static NSData *utf8(NSString *text) { return [text dataUsingEncoding:NSUTF8StringEncoding]; }

static NSString *document(NSString *body) {
  return [NSString stringWithFormat:@"<?xml version='1.0'?>\n<!DOCTYPE plist PUBLIC '-//Apple//DTD PLIST 1.0//EN' 'PropertyList-1.0.dtd'>\n"
                                     "<plist version='1.0'>\n%@\n</plist>\n", body];
}

static id parse(NSString *body) { return parseData(utf8(document(body)), NSPropertyListImmutable); }

static NSString *repeated(NSString *text, NSUInteger count) {
  return [@"" stringByPaddingToLength:count * text.length withString:text startingAtIndex:0];
}

static NSString *nested(NSUInteger depth) {
  return [repeated(@"<array>", depth) stringByAppendingString:repeated(@"</array>", depth)];
}

static void testValues(void) {
  CHECK_EQUAL(parse(@"<dict> <key>a</key> <array><string/><dict/></array> <!-- note --> <key/> <real>-2.5e1</real> </dict>"),
              @{@"a" : @[ @"", @{} ], @"" : @-25});
  CHECK_EQUAL(parse(@"<string> &lt;中&#x1F600;<![CDATA[<&>]]>\n</string>"), @" <中😀<&>\n");
  CHECK(parse(@"<true/>") == [NSNumber numberWithBool:YES] && parse(@"<false></false>") == [NSNumber numberWithBool:NO]);
  CHECK_EQUAL(parse(@"<integer>-9223372036854775808</integer>"), @(LLONG_MIN));
  CHECK_EQUAL(parse(@"<integer>18446744073709551615</integer>"), @(ULLONG_MAX));
  CHECK_EQUAL(parse(@"<array><integer> +010 </integer><integer>0xfF</integer><integer>-0X10</integer></array>"), @[ @10, @255, @-16 ]);
  CHECK_EQUAL(parse(@"<array><real>+infinity</real><real>nan</real></array>"), @[ @(INFINITY), @(NAN) ]);
  CHECK_EQUAL(parse(@"<date>2001-01-02T00:00:01Z</date>"), [NSDate dateWithTimeIntervalSinceReferenceDate:86401]);
  CHECK_EQUAL(parse(@"<data>\n\tYW\n\tJj\n</data>"), utf8(@"abc"));
  CHECK_EQUAL(parse(@"<data></data>"), [NSData data]);
  CHECK_EQUAL(parseData([document(@"<string>中</string>") dataUsingEncoding:NSUTF16StringEncoding], 0), @"中");

  NSData *list = utf8(document(@"<array><dict/><string>a</string><data>YQ==</data></array>"));
  Class mutableKinds[] = {NSMutableDictionary.class, NSMutableString.class, NSMutableData.class};
  for (NSUInteger i = 0; i < 3; i++) {
    CHECK(![parseData(list, NSPropertyListImmutable)[i] isKindOfClass:mutableKinds[i]]);
    CHECK([parseData(list, NSPropertyListMutableContainers)[i] isKindOfClass:mutableKinds[i]] == (i == 0));
    CHECK([parseData(list, NSPropertyListMutableContainersAndLeaves)[i] isKindOfClass:mutableKinds[i]]);
  }
}

static void testMalformed(void) {
  for (NSString *body in @[
         @"", @"text", @"<array>", @"<array></dict>", @"<set/>", @"<true/><true/>", @"<true>no</true>", @"<key>a</key>",
         @"<array>a</array>", @"<array><key>a</key></array>", @"<array><plist/></array>", @"<string><true/></string>",
         @"<dict><true/></dict>", @"<dict><key>a</key></dict>", @"<dict><key>a</key><key>b</key><true/></dict>",
         @"<integer/>", @"<integer>1.5</integer>", @"<integer>+-1</integer>", @"<integer>18446744073709551616</integer>",
         @"<integer>-9223372036854775809</integer>", @"<real>1x</real>", @"<real>+-1</real>", @"<date>2001-01-02</date>",
         @"<date>2001-13-01T00:00:00Z</date>", @"<data>Y</data>", @"<data/>", @"<string>&#0;</string>", @"<string>&unknown;</string>"
       ])
    check(!parse(body), __LINE__, "refused", body);
  CHECK(!parseData([NSData data], 0) && !parseData(utf8(@"bplist00"), 0) && !parseData(utf8(@"{a = b;}"), 0));
  CHECK(!parseData([NSData dataWithBytes:"<string>\xFF</string>" length:18], 0));
  CHECK(!parseData(utf8(@"<!DOCTYPE plist [<!ENTITY a 'b'>]><plist><string>&a;</string></plist>"), 0));
  CHECK(parse(nested(512)) && !parse(nested(513)) && !parse(nested(100000)));

  NSError *error = nil;
  [NSPropertyListSerialization propertyListWithData:utf8(@"<dict>\n<true/></dict>") options:0 format:NULL error:&error];
  CHECK_EQUAL(error.userInfo[NSDebugDescriptionErrorKey], @"On line 2, a value has no key.");
}

static void testFiles(NSString *prefix) {
  NSString *path = [prefix stringByAppendingString:NSUUID.UUID.UUIDString];
  CHECK(![NSArray arrayWithContentsOfFile:path] && ![NSDictionary dictionaryWithContentsOfFile:path]);
  [utf8(document(@"<array><true/></array>")) writeToFile:path atomically:NO];
  NSMutableArray *array = [NSMutableArray arrayWithContentsOfFile:path];
  [array addObject:@2];
  CHECK_EQUAL(array, @[ @YES, @2 ]);
  CHECK_EQUAL([NSDictionary dictionaryWithContentsOfFile:path], nil);
  [utf8(document(@"<dict><key>a</key><true/></dict>")) writeToFile:path atomically:NO];
  CHECK_EQUAL([NSDictionary dictionaryWithContentsOfFile:path], @{@"a" : @YES});
  CHECK_EQUAL([NSArray arrayWithContentsOfFile:path], nil);
  unlink(path.fileSystemRepresentation);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    testValues();
    testMalformed();
    testFiles(@(argv[1]));
  }
  return finishChecks();
}
