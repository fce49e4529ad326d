// Numbers, boxes, dates, errors, identifiers, and the functions of the base headers.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: env GREETING=a=b %run %s --args=first --stderr | FileCheck %s --check-prefix=LOG
#import "Inputs/Check.h"
#import <objc/runtime.h>

typedef NS_OPTIONS(uint8_t, Sides) { Left = 1, Right = 2 };
typedef NS_ERROR_ENUM(NSCocoaErrorDomain, Trouble){TroubleAhead = -1};

@interface Seven : NSNumber
@end
@implementation Seven
- (const char *)objCType { return @encode(short); }
- (void)getValue:(void *)value { *(short *)value = 7; }
@end

@interface Notebook : NSCoder
@property(strong) NSMutableDictionary *pages;
@end
@implementation Notebook
- (void)encodeObject:(id)object forKey:(NSString *)key { [self.pages setObject:object forKey:key]; }
- (id)decodeObjectForKey:(NSString *)key { return [self.pages objectForKey:key]; }
@end

static void testNumbers(void) {
  // Each power of two, so as to cross the limit of tagged pointers.
  for (int shift = 0; shift < 63; shift++) {
    long long power = 1LL << shift;
    CHECK([@(power) longLongValue] == power && [@(-power - 1) longLongValue] == -power - 1);
    CHECK([@(power) isEqual:@((double)power)] && [@(-power) hash] == [@(-(double)power) hash]);
    CHECK([@(power - 1) compare:@(power)] == NSOrderedAscending);
  }
  CHECK([@(1ULL << 63) isEqual:@0x1p63] && [@(1ULL << 63) hash] == [@0x1p63 hash]);
  CHECK([@(ULLONG_MAX) compare:@0x1p64] == NSOrderedAscending && ![@(ULLONG_MAX) isEqual:@-1]);
  CHECK([@9007199254740993LL compare:@9007199254740992.0] == NSOrderedDescending);
  CHECK([@0.0 isEqual:@-0.0] && [@0.0 hash] == [@-0.0 hash]);
  CHECK([@(NAN) isEqual:@(NAN)] && [@(NAN) compare:@(-INFINITY)] == NSOrderedAscending);
  CHECK([@1e300 longLongValue] == LLONG_MAX && [@-1e300 longLongValue] == LLONG_MIN && [@(NAN) intValue] == 0);
  CHECK([@-2.9 intValue] == -2 && [@1e19 unsignedLongLongValue] == 10000000000000000000ULL);
  CHECK([@0.5 boolValue] && [@256 boolValue] && ![@0.0 boolValue]);
  CHECK([@(ULLONG_MAX) doubleValue] == 0x1p64);
  CHECK_EQUAL([@(1.0 / 3) stringValue], @"0.3333333333333333");
  CHECK_EQUAL([@0.1f description], @"0.1");
  CHECK_EQUAL([@1e20 stringValue], @"1e+20");
  CHECK_EQUAL(([NSString stringWithFormat:@"%s%s%s%s%s%s", [@YES objCType], [@1 objCType], [@1L objCType], [@1U objCType], [@(ULLONG_MAX) objCType], [@1.f objCType]]), @"ciqqQf");
  CHECK([[NSNumber alloc] initWithBool:YES] == [NSNumber numberWithBool:YES] && [NSNumber numberWithChar:1] != [NSNumber numberWithBool:YES]);
  CHECK_EQUAL([[NSNumber alloc] initWithUnsignedChar:200], @200);
  CHECK_EQUAL([[NSNumber alloc] initWithUnsignedInteger:NSUIntegerMax], @(ULLONG_MAX));
  CHECK_EQUAL([[NSNumber alloc] initWithFloat:0.5f], @0.5);
  CHECK_EQUAL([@5 copy], @5);
  CHECK_EQUAL(@7.0, [Seven new]);
  CHECK_EQUAL([[Seven new] stringValue], @"7");
  short pair[2] = {0, 9};
  [[NSNumber numberWithShort:-3] getValue:pair];
  CHECK(pair[0] == -3 && pair[1] == 9);
  NSNumber *none = nil;
  CHECK_RAISES(NSInvalidArgumentException, [@1 compare:none]);
}

static void testBoxes(void) {
  struct Big { double values[5]; char tag; } big, back;
  memset(&big, 0, sizeof big);
  big.values[4] = 4;
  NSValue *box = [NSValue valueWithBytes:&big objCType:@encode(struct Big)];
  [box getValue:&back];
  CHECK(back.values[4] == 4 && box.hash == [[NSValue value:&back withObjCType:@encode(struct Big)] hash]);
  CHECK_RAISES(NSInvalidArgumentException, [box getValue:&back size:8]);
  int one = 1;
  NSValue *boxedOne = [NSValue valueWithBytes:&one objCType:@encode(int)];
  CHECK(![boxedOne isEqual:[NSValue valueWithBytes:&one objCType:@encode(unsigned)]]);
  CHECK([boxedOne isEqual:@1] && ![boxedOne isEqual:@1.0]); // A box asks only for the same type and bytes.
  NSCAssert(box, @"%p needs no bridge here", (void *)box);
  CHECK_EQUAL([[NSValue valueWithRange:NSMakeRange(1, 2)] description], @"NSRange: {1, 2}");
  CHECK([NSNull new] == [NSNull null] && [[NSNull null] copy] == [NSNull null]);
}

static void testDates(void) {
  NSDate *epoch = [NSDate dateWithTimeIntervalSince1970:0], *later = [epoch dateByAddingTimeInterval:86399.5];
  CHECK_EQUAL([later description], @"1970-01-01 23:59:59 +0000");
  CHECK_EQUAL([[NSDate distantFuture] description], @"4001-01-01 00:00:00 +0000");
  CHECK_EQUAL([NSDate dateWithTimeIntervalSinceReferenceDate:-NSTimeIntervalSince1970], epoch);
  CHECK([later timeIntervalSinceDate:epoch] == 86399.5 && [epoch compare:later] == NSOrderedAscending);
  CHECK([later earlierDate:epoch] == epoch && [later laterDate:epoch] == later);
  CHECK([[NSDate distantPast] timeIntervalSinceNow] < 0);
  time_t before = time(NULL);
  NSTimeInterval now = [[NSDate new] timeIntervalSince1970];
  CHECK(before <= now && now <= time(NULL) + 2);
}

static void testErrors(void) {
  NSError *bare = [NSError errorWithDomain:@"Shop" code:3 userInfo:nil];
  CHECK_EQUAL(bare.localizedDescription, @"The operation couldn’t be completed. (Shop error 3.)");
  CHECK_EQUAL(bare.description, @"Error Domain=Shop Code=3 \"(null)\"");
  CHECK_EQUAL(bare, [NSError errorWithDomain:@"Shop" code:3 userInfo:@{}]);
  CHECK(![bare isEqual:[NSError errorWithDomain:@"Shop" code:4 userInfo:nil]]);
  NSError *closed = [NSError errorWithDomain:@"Shop" code:3 userInfo:@{NSLocalizedDescriptionKey : @"Closed"}];
  CHECK_EQUAL(closed.description, @"Error Domain=Shop Code=3 \"Closed\" UserInfo={NSLocalizedDescription=Closed}");
  NSError *outer = [NSError errorWithDomain:NSPOSIXErrorDomain code:ENOENT userInfo:@{NSUnderlyingErrorKey : bare}];
  CHECK_EQUAL(outer.localizedDescription, @"The operation couldn’t be completed. No such file or directory");
  CHECK_EQUAL([outer underlyingErrors], @[ bare ]);
}

static void testIdentifiers(void) {
  NSUUID *parsed = [[NSUUID alloc] initWithUUIDString:@"e621e1f8-c36c-495a-93fc-0c247a3e6e5f"];
  CHECK_EQUAL(parsed.UUIDString, @"E621E1F8-C36C-495A-93FC-0C247A3E6E5F");
  unsigned char bytes[16];
  [parsed getUUIDBytes:bytes];
  NSUUID *rebuilt = [[NSUUID alloc] initWithUUIDBytes:bytes];
  CHECK(bytes[0] == 0xE6 && [rebuilt isEqual:parsed] && rebuilt.hash == parsed.hash);
  CHECK(![[NSUUID alloc] initWithUUIDString:@"e621e1f8"]);
  CHECK(![[NSUUID alloc] initWithUUIDString:@"e621e1f8-c36c-495a-93fc+0c247a3e6e5f"]);
  CHECK(![[NSUUID UUID] isEqual:[NSUUID UUID]] && [[[NSUUID UUID] UUIDString] characterAtIndex:14] == '4');
}

static void testBase(void) {
  CHECK(sizeof(Sides) == 1 && sizeof(Trouble) == sizeof(NSInteger));
  int calls = 0;
  CHECK(MAX(MIN(++calls, 5), MIN(0, 9)) == 1 && ABS(-++calls) == 2 && calls == 2);

  CHECK_RANGE(NSUnionRange(NSMakeRange(1, 1), NSMakeRange(5, 2)), 1, 6);
  CHECK_RANGE(NSIntersectionRange(NSMakeRange(1, 5), NSMakeRange(4, 9)), 4, 2);
  CHECK(NSIntersectionRange(NSMakeRange(1, 1), NSMakeRange(4, 9)).length == 0);
  CHECK_RANGE(NSRangeFromString(NSStringFromRange(NSMakeRange(NSNotFound, 2))), NSNotFound, 2);
  CHECK(NSLocationInRange(2, NSMakeRange(2, 1)) && !NSLocationInRange(3, NSMakeRange(2, 1)));

  CHECK(NSClassFromString(@"Seven") == [Seven class] && !NSClassFromString(@"Eight"));
  CHECK(sel_isEqual(NSSelectorFromString(@"a:b:"), sel_registerName("a:b:")));
  CHECK_EQUAL(NSStringFromProtocol(NSProtocolFromString(@"NSCopying")), @"NSCopying");
  NSObject *object = [NSObject new];
  CHECK_EQUAL(object.description, [NSString stringWithFormat:@"<NSObject: %p>", object]);
  CHECK_EQUAL([Seven description], @"Seven");

  Notebook *coder = [Notebook new];
  coder.pages = [NSMutableDictionary dictionary];
  [coder encodeDouble:2.5 forKey:@"size"];
  CHECK([coder decodeDoubleForKey:@"size"] == 2.5 && [coder decodeIntegerForKey:@"absent"] == 0);
  CHECK([coder containsValueForKey:@"size"] && ![coder decodeObjectOfClass:[NSString class] forKey:@"size"]);
}

static void testBridging(void) {
  __weak id watcher;
  CFTypeRef owner;
  @autoreleasepool {
    id object = [NSObject new];
    watcher = object;
    owner = CFBridgingRetain(object);
  }
  CFRelease(CFRetain(owner));
  CHECK(CFGetRetainCount(owner) == 1);
  @autoreleasepool {
    CFBridgingRelease(owner);
  }
  CHECK(!watcher);
}

static void testProcess(void) {
  NSProcessInfo *process = [NSProcessInfo processInfo];
  CHECK_EQUAL(process.arguments.lastObject, @"first");
  CHECK_EQUAL([process.environment objectForKey:@"GREETING"], @"a=b");
  CHECK_EQUAL(process.processName, [process.arguments.firstObject lastPathComponent]);
  CHECK(process.processIdentifier == getpid() && process.activeProcessorCount >= 1 && process.physicalMemory > 0);
  CHECK(![process.globallyUniqueString isEqual:process.globallyUniqueString]);
  CHECK([process isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){10, 15, 7}]);
  __block BOOL performed = NO;
  [process performActivityWithOptions:NSActivityBackground reason:@"test" usingBlock:^{ performed = YES; }];
  CHECK(performed && process.fullUserName && process.activeProcessorCount <= process.processorCount);
  process.processName = @"renamed";
  NSLog(@"%@ and %d", @"中", 2);
  NSLog(@"one ending\n");
  NSLog(@"last");
  // LOG: {{^[0-9]{4}-..-.. ..:..:..\.[0-9]{3} }}renamed[{{[0-9]+:[0-9]+}}] 中 and 2
  // LOG-NEXT: ] one ending
  // LOG-NEXT: ] last
}

int main(void) {
  @autoreleasepool {
    testNumbers();
    testBoxes();
    testDates();
    testErrors();
    testIdentifiers();
    testBase();
    testBridging();
    testProcess();
  }
  return finishChecks();
}
