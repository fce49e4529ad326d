#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSScanner.h>

NSRange NSUnionRange(NSRange first, NSRange second) {
  NSUInteger begin = MIN(first.location, second.location);
  return NSMakeRange(begin, MAX(NSMaxRange(first), NSMaxRange(second)) - begin);
}

NSRange NSIntersectionRange(NSRange first, NSRange second) {
  NSUInteger begin = MAX(first.location, second.location);
  NSUInteger end = MIN(NSMaxRange(first), NSMaxRange(second));
  return begin < end ? NSMakeRange(begin, end - begin) : NSMakeRange(0, 0);
}

NSString *NSStringFromRange(NSRange range) {
  return
      [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length];
}

NSRange NSRangeFromString(NSString *string) {
  NSScanner *scanner = [NSScanner scannerWithString:string ?: @""];
  scanner.charactersToBeSkipped =
      [NSCharacterSet characterSetWithRange:NSMakeRange('0', 10)].invertedSet;
  unsigned long long location = 0, length = 0;
  [scanner scanUnsignedLongLong:&location];
  [scanner scanUnsignedLongLong:&length];
  return NSMakeRange(location, length);
}
