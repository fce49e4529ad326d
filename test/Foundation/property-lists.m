// Property lists in each form: every type, mutability, malformed input and
// limits. Python's plistlib writes what we read, and reads what we write.
// FLAGS: -fobjc-arc
// RUN: %python %S/Inputs/plist_peer.py write %t.plist
// RUN: %run %s --args=%t.plist
// RUN: %python %S/Inputs/plist_peer.py check %t.plist
#import "Inputs/Check.h"
#import "Inputs/Mutate.h"

static id parseData(NSData *data, NSPropertyListReadOptions options) {
  NSError *error = nil;
  NSPropertyListFormat format = (NSPropertyListFormat)0;
  id value = [NSPropertyListSerialization propertyListWithData:data options:options format:&format error:&error];
  CHECK(value ? !error && format : error.code == NSPropertyListReadCorruptError);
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

static NSData *encode(id value, NSPropertyListFormat format) {
  NSError *error = nil;
  NSData *data = [NSPropertyListSerialization dataWithPropertyList:value format:format options:0 error:&error];
  CHECK(!data == !!error && !!data == [NSPropertyListSerialization propertyList:value isValidForFormat:format]);
  return data;
}

static NSString *faultIn(NSData *data) {
  NSError *error = nil;
  [NSPropertyListSerialization propertyListWithData:data options:NSPropertyListMutableContainers format:NULL error:&error];
  return error.userInfo[NSDebugDescriptionErrorKey];
}

static void testValues(void) {
  // A string's characters are taken as they stand.
  CHECK_EQUAL(parse(@"<string>a\r\nb\rc\033</string>"), @"a\r\nb\rc\033");
  CHECK_EQUAL(parseData([@"<?xml version='1.0' encoding='ISO-8859-1'?><string>é</string>" dataUsingEncoding:NSISOLatin1StringEncoding], 0), @"é");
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
  CHECK(!parseData([NSData data], 0) && !parseData(utf8(@"bplist00"), 0));
  CHECK(!parseData([NSData dataWithBytes:"<string>\xFF</string>" length:18], 0));
  CHECK(!parseData(utf8(@"<!DOCTYPE plist [<!ENTITY a 'b'>]><plist><string>&a;</string></plist>"), 0));
  CHECK(parse(nested(512)) && !parse(nested(513)) && !parse(nested(100000)));

  CHECK_EQUAL(faultIn(utf8(@"<dict>\r\n<true/></dict>")), @"On line 2, a value has no key.");
}

static void testOpenStep(void) {
  id value = @"// !$*UTF8*$!\n{ a /* note */ = (1, b/c.m, 'x\\'',); \"k\\n\" = <6162 63>; e = {}; u = \"中\\U00e9\\101\\q\"; a2; }".propertyList;
  CHECK_EQUAL(value, @{@"a" : @[ @"1", @"b/c.m", @"x'" ], @"k\n" : utf8(@"abc"), @"e" : @{}, @"u" : @"中éAq", @"a2" : @"a2"});
  CHECK_EQUAL(@"<61>".propertyList, utf8(@"a"));
  CHECK_EQUAL(@"word".propertyList, @"word");
  CHECK_EQUAL(@"/* nothing */".propertyListFromStringsFileFormat, @{});
  CHECK_RAISES(NSParseErrorException, @"(a)".propertyListFromStringsFileFormat);

  NSString *strings = @"\uFEFF/* Title */\r\n\"a\" = \"old\";\r\n\"a\" = \"é😀\"; // why\r\nb = c;\r\n";
  for (NSNumber *encoding in @[ @(NSUTF8StringEncoding), @(NSUTF16LittleEndianStringEncoding), @(NSUTF16BigEndianStringEncoding) ])
    CHECK_EQUAL(parseData([strings dataUsingEncoding:encoding.unsignedIntegerValue], 0), @{@"a" : @"é😀", @"b" : @"c"});

  for (NSString *text in @[ @"(a b)", @"(a", @"(,)", @"{a = b}", @"{a = ;}", @"{() = a;}", @"<6>", @"\"a", @"\"\\", @"/* a", @"() a", @"a = b", repeated(@"(", 100000) ])
    check(!parseData(utf8(text), 0), __LINE__, "refused", text);
  CHECK_EQUAL(faultIn(utf8(@"a = b;\nc = d\n\ne = f;")), @"On line 2, a ';' is missing.");
}

/// A binary list of arrays, in which array i holds array `child(i)` twice.
static NSData *arrays(unsigned count, int (^child)(unsigned)) {
  NSMutableData *data = [utf8(@"bplist00") mutableCopy];
  for (unsigned i = 0; i < count; i++) {
    int index = child(i);
    uint8_t array[] = {index < 0 ? 0xA0 : 0xA2, index >> 8, index, index >> 8, index};
    [data appendBytes:array length:5];
  }
  uint64_t trailer[] = {CFSwapInt64HostToBig(0x202), CFSwapInt64HostToBig(count), 0, CFSwapInt64HostToBig(data.length)};
  for (unsigned i = 0; i < count; i++)
    [data appendBytes:&(uint16_t){CFSwapInt16HostToBig(8 + 5 * i)} length:2];
  [data appendBytes:trailer length:32];
  return data;
}

static NSData *chain(unsigned count) {
  return arrays(count, ^(unsigned i) { return i + 1 < count ? (int)i + 1 : -1; });
}

static void testBinary(void) {
  CHECK_EQUAL(parseData(chain(2), 0), @[ @[], @[] ]);
  NSArray *unshared = parseData(chain(2), NSPropertyListMutableContainers);
  CHECK(unshared[0] != unshared[1]);
  CHECK(parseData(chain(512), 0) && !parseData(chain(513), 0));
  CHECK([faultIn(chain(100)) hasSuffix:@"repeated too often."]);
  CHECK([faultIn(arrays(3, ^(unsigned i) { return (int)(i + 1) % 3; })) hasSuffix:@"holds itself."]);
  CHECK([faultIn(arrays(1, ^(unsigned i) { return 1; })) hasSuffix:@"out of range."]);
}

static void testWriting(NSString *prefix) {
  NSMutableArray *many = [NSMutableArray array];
  for (int i = 0; i < 300; i++)
    [many addObject:@(i * 300)];
  NSDictionary *sample = @{
    @"text" : @[ @"", @"<a&b>", @"中😀", repeated(@"long ", 60) ],
    @"numbers" : @[ @YES, @NO, @1, @-1, @(LLONG_MIN), @(ULLONG_MAX), @0.1, @1.5f, @(-INFINITY) ],
    @"date" : [NSDate dateWithTimeIntervalSince1970:-86400],
    @"data" : utf8(repeated(@"abc", 40)),
    @"empty" : @[ @[], @{}, [NSData data] ],
    @"many" : many,
  };
  NSMutableArray *cycle = [NSMutableArray array];
  [cycle addObjectsFromArray:@[ cycle ]];
  for (NSString *form in @[ @"xml", @"binary" ]) {
    NSPropertyListFormat format = [form isEqual:@"xml"] ? NSPropertyListXMLFormat_v1_0 : NSPropertyListBinaryFormat_v1_0, found;
    NSData *theirs = [NSData dataWithContentsOfFile:[prefix stringByAppendingFormat:@".python.%@", form]];
    CHECK_EQUAL([NSPropertyListSerialization propertyListWithData:theirs options:0 format:&found error:NULL], sample);
    NSData *ours = encode(sample, format);
    CHECK(found == format && [ours writeToFile:[prefix stringByAppendingFormat:@".ours.%@", form] atomically:NO]);
    NSDictionary *again = parseData(ours, 0);
    CHECK([again isEqual:sample] && again[@"numbers"][0] == sample[@"numbers"][0] && again[@"numbers"][2] != sample[@"numbers"][0]);
    for (id invalid in @[ NSNull.null, @[ [NSSet set] ], @{@1 : @2}, cycle ])
      CHECK(!encode(invalid, format));

    NSData *small = encode([sample dictionaryWithValuesForKeys:@[ @"numbers", @"date", @"empty" ]], format);
    for (NSUInteger length = 0; length + 1 < small.length; length++)
      CHECK(length == 1 || ![parseData([small subdataWithRange:NSMakeRange(0, length)], 0) isKindOfClass:NSDictionary.class]);
    forEachMutation(small, 2000, ^(NSData *damaged) { parseData(damaged, damaged.length % 3); });
  }
  [cycle removeAllObjects];
  forEachMutation(utf8(@"{a = (b, \"c\\U00e9\\n\", <61 62>); /* d */ 'e' = {f;};}"), 2000, ^(NSData *damaged) { parseData(damaged, 0); });
  CHECK(!encode(@"a", NSPropertyListOpenStepFormat));
  NSString *text = [[NSString alloc] initWithData:encode(@{@"b" : @[ @0.5 ], @"a" : utf8(@"a")}, NSPropertyListXMLFormat_v1_0) encoding:NSUTF8StringEncoding];
  CHECK([text hasSuffix:@"<dict>\n\t<key>a</key>\n\t<data>\n\tYQ==\n\t</data>\n\t<key>b</key>\n\t<array>\n\t\t<real>0.5</real>\n\t</array>\n</dict>\n</plist>\n"]);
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
  CHECK([[NSDictionary dictionaryWithContentsOfFile:path] isKindOfClass:[NSMutableDictionary class]]);
  CHECK([@{@"a" : @[]} writeToFile:path atomically:YES] && ![@[ NSNull.null ] writeToFile:path atomically:YES]);
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionaryWithContentsOfFile:path];
  [dictionary[@"a"] addObject:@1];
  CHECK_EQUAL(dictionary, @{@"a" : @[ @1 ]});
  NSURL *url = [NSURL fileURLWithPath:path];
  NSError *error = nil;
  CHECK([dictionary writeToURL:url error:NULL] && [[NSDictionary dictionaryWithContentsOfURL:url] isEqual:dictionary]);
  CHECK(![NSArray arrayWithContentsOfURL:url error:&error] && error.code == NSFileReadCorruptFileError);
  unlink(path.fileSystemRepresentation);
}

static void testStreams(void) {
  NSArray *value = @[ repeated(@"a", 40000) ];
  for (int isJSON = 0; isJSON < 2; isJSON++) {
    uint8_t room[8];
    NSOutputStream *output = [NSOutputStream outputStreamToMemory], *small = [NSOutputStream outputStreamToBuffer:room capacity:sizeof room];
    for (NSOutputStream *stream in @[ output, small ]) {
      NSError *error = nil;
      [stream open];
      NSInteger size = isJSON ? [NSJSONSerialization writeJSONObject:value toStream:stream options:0 error:&error]
                              : [NSPropertyListSerialization writePropertyList:value toStream:stream format:NSPropertyListXMLFormat_v1_0 options:0 error:&error];
      CHECK(stream == output ? size > 40000 : !size && error);
    }
    NSInputStream *input = [NSInputStream inputStreamWithData:[output propertyForKey:NSStreamDataWrittenToMemoryStreamKey]];
    [input open];
    CHECK([value isEqual:isJSON ? [NSJSONSerialization JSONObjectWithStream:input options:0 error:NULL]
                                : [NSPropertyListSerialization propertyListWithStream:input options:0 format:NULL error:NULL]]);
  }
}

int main(int argc, char **argv) {
  @autoreleasepool {
    testValues();
    testMalformed();
    testOpenStep();
    testBinary();
    testWriting(@(argv[1]));
    testFiles(@(argv[1]));
    testStreams();
  }
  return finishChecks();
}
