#import "String/StringView.h"
#import "Support/Raise.h"
#include "Unicode/Boundaries.h"

using namespace foundation;

static Segment linesAroundRange(NSString *string, SEL selector, NSRange range,
                                TextUnit unit) {
  StringView text(string);
  requireRange(string, selector, range, text.size());
  return linesAround(text, spanOf(range), unit);
}

static void report(Segment segment, NSUInteger *start, NSUInteger *end,
                   NSUInteger *contentsEnd) {
  if (start)
    *start = segment.enclosing.begin;
  if (end)
    *end = segment.enclosing.end;
  if (contentsEnd)
    *contentsEnd = segment.contents.end;
}

static TextUnit unitFor(NSStringEnumerationOptions options) {
  switch (options & 0xFF) {
  case NSStringEnumerationByParagraphs:
    return TextUnit::Paragraph;
  case NSStringEnumerationByComposedCharacterSequences:
    return TextUnit::Character;
  case NSStringEnumerationByWords:
    return TextUnit::Word;
  case NSStringEnumerationBySentences:
    return TextUnit::Sentence;
  default:
    return TextUnit::Line;
  }
}

@implementation NSString (NSStringSegments)

- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index {
  StringView text(self);
  requireIndex(self, _cmd, index, text.size());
  return rangeOf(characterAround(text, index));
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range {
  StringView text(self);
  requireRange(self, _cmd, range, text.size());
  if (range.location == text.size())
    return range;
  size_t last = range.length ? NSMaxRange(range) - 1 : range.location;
  return rangeOf({characterAround(text, range.location).begin,
                  characterAround(text, last).end});
}

- (void)getLineStart:(NSUInteger *)start
                 end:(NSUInteger *)end
         contentsEnd:(NSUInteger *)contentsEnd
            forRange:(NSRange)range {
  report(linesAroundRange(self, _cmd, range, TextUnit::Line), start, end,
         contentsEnd);
}

- (NSRange)lineRangeForRange:(NSRange)range {
  return rangeOf(linesAroundRange(self, _cmd, range, TextUnit::Line).enclosing);
}

- (void)getParagraphStart:(NSUInteger *)start
                      end:(NSUInteger *)end
              contentsEnd:(NSUInteger *)contentsEnd
                 forRange:(NSRange)range {
  report(linesAroundRange(self, _cmd, range, TextUnit::Paragraph), start, end,
         contentsEnd);
}

- (NSRange)paragraphRangeForRange:(NSRange)range {
  return rangeOf(
      linesAroundRange(self, _cmd, range, TextUnit::Paragraph).enclosing);
}

- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *, NSRange, NSRange,
                                             BOOL *))block {
  // The block may edit a mutable string within the enclosing range it is given.
  // That moves the segments that are still to come, unless they lie before it.
  NSString *original = [self copy];
  StringView text(original, range, _cmd);
  bool reverse = options & NSStringEnumerationReverse;
  std::vector<Segment> all = segments(text, unitFor(options));
  BOOL stop = NO;
  for (size_t i = 0; i < all.size() && !stop; i++) {
    Segment segment = all[reverse ? all.size() - 1 - i : i];
    NSUInteger offset =
        range.location + (reverse ? 0 : self.length - original.length);
    // Code without ARC counts on keeping it until the pool drains.
    __autoreleasing NSString *substring =
        options & NSStringEnumerationSubstringNotRequired
            ? nil
            : newString(slice(text, segment.contents));
    block(substring, rangeOf(segment.contents, offset),
          rangeOf(segment.enclosing, offset), &stop);
  }
}

- (void)enumerateLinesUsingBlock:(void (^)(NSString *, BOOL *))block {
  [self enumerateSubstringsInRange:NSMakeRange(0, self.length)
                           options:NSStringEnumerationByLines
                        usingBlock:^(NSString *line, NSRange, NSRange,
                                     BOOL *stop) {
                          block(line, stop);
                        }];
}

@end
