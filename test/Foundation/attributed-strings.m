// Attributed strings: runs, editing, enumeration and subclasses.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s
#import "Inputs/Check.h"
#import "Inputs/Recoded.h"

#define R NSMakeRange

/// A subclass with only the primitives, as a text storage is.
@interface Storage : NSMutableAttributedString
@property NSMutableAttributedString *inner;
@property int edits;
@end
@implementation Storage
- (NSString *)string { return _inner.string; }
- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  if (range)
    *range = R(index, 1);
  return [_inner attributesAtIndex:index effectiveRange:NULL];
}
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  [_inner replaceCharactersInRange:range withString:string];
}
- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range { [_inner setAttributes:attributes range:range]; }
- (void)endEditing { _edits++; }
@end

/// The runs of the attribute "k", such as "red=1| fox=-|".
static NSString *runs(NSAttributedString *text, NSAttributedStringEnumerationOptions options) {
  NSMutableString *list = [NSMutableString string];
  [text enumerateAttribute:@"k" inRange:R(0, text.length) options:options usingBlock:^(id value, NSRange run, BOOL *stop) {
    [list appendFormat:@"%@=%@|", [text.string substringWithRange:run], value ?: @"-"];
  }];
  return list;
}

static void testEditing(NSMutableAttributedString *text) {
  NSRange run;
  [text.mutableString appendString:@"red fox"];
  [text addAttribute:@"k" value:@1 range:R(0, 3)];
  [text addAttribute:@"other" value:@2 range:R(2, 3)];
  CHECK_EQUAL(runs(text, 0), @"red=1| fox=-|");
  CHECK_EQUAL(runs(text, NSAttributedStringEnumerationReverse), @" fox=-|red=1|");
  CHECK_EQUAL([text attribute:@"k" atIndex:2 longestEffectiveRange:&run inRange:R(1, 5)], @1);
  CHECK_RANGE(run, 1, 2);
  CHECK_EQUAL([text attributesAtIndex:3 longestEffectiveRange:&run inRange:R(0, 7)], @{@"other" : @2});
  CHECK_RANGE(run, 3, 2);

  NSAttributedString *before = [text copy];
  CHECK([recoded(before, nil) isEqual:before] && !recoded(before, @{@"NSString" : @"short"}));
  [text replaceCharactersInRange:R(3, 0) withString:@"dish"];
  [text.mutableString insertString:@"a " atIndex:0];
  CHECK_EQUAL(runs(text, 0), @"a reddish=1| fox=-|");
  CHECK_EQUAL(runs([text attributedSubstringFromRange:R(5, 6)], 0), @"dish=1| f=-|");
  [text setAttributedString:before];
  CHECK([text isEqual:before] && text.hash == before.hash);
  [text appendAttributedString:text];
  [text deleteCharactersInRange:R(3, 1)];
  CHECK_EQUAL(runs(text, 0), @"red=1|fox=-|red=1| fox=-|");
  [text enumerateAttribute:@"k" inRange:R(0, text.length) options:0 usingBlock:^(id value, NSRange run, BOOL *stop) {
    [text replaceCharactersInRange:run withString:value ? @"" : @"hounds"];
  }];
  CHECK_EQUAL(runs(text, 0), @"houndshounds=-|");
  [text removeAttribute:@"other" range:R(0, 12)];
  CHECK_EQUAL(text, [[NSAttributedString alloc] initWithString:@"houndshounds"]);

  CHECK_RAISES(NSRangeException, [text attributesAtIndex:12 effectiveRange:NULL]);
  CHECK_RAISES(NSRangeException, [text addAttribute:@"k" value:@1 range:R(10, 3)]);
  id nothing = nil;
  CHECK_RAISES(NSInvalidArgumentException, [text addAttribute:@"k" value:nothing range:R(0, 1)]);
}

/// After any changes, the runs are those of an array with a value for each character.
static void testAgainstArray(void) {
  NSMutableAttributedString *text = [NSMutableAttributedString new];
  NSMutableArray *model = [NSMutableArray array];
  srand(1);
  for (int step = 0; step < 500; step++) {
    NSUInteger start = rand() % (model.count + 1), length = MIN(rand() % 4ul, model.count - start);
    NSDictionary *attributes = @{@"k" : @(rand() % 3)};
    NSString *added = [@"wxyz" substringToIndex:rand() % 5];
    [text replaceCharactersInRange:R(start, length)
              withAttributedString:[[NSAttributedString alloc] initWithString:added attributes:attributes]];
    [model removeObjectsInRange:R(start, length)];
    for (NSUInteger i = 0; i < added.length; i++)
      [model insertObject:attributes atIndex:start];
    for (NSRange run = R(0, 0); NSMaxRange(run) < model.count;) {
      NSUInteger index = NSMaxRange(run), end = index;
      while (end < model.count && [model[end] isEqual:model[index]])
        end++;
      CHECK_EQUAL([text attributesAtIndex:end - 1 effectiveRange:&run], model[index]);
      CHECK_RANGE(run, index, end - index);
    }
  }
}

int main(void) {
  @autoreleasepool {
    testEditing([NSMutableAttributedString new]);
    Storage *storage = [Storage new];
    storage.inner = [NSMutableAttributedString new];
    testEditing(storage);
    CHECK(storage.edits > 0);
    testAgainstArray();
    CHECK_EQUAL([[NSAttributedString alloc] initWithString:@"a" attributes:@{@"k" : @1}].description, @"a{\n    k = 1;\n}");
  }
  return finishChecks();
}
