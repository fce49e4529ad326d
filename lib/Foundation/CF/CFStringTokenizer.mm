#import "CF/Bridge.h"
#include "Unicode/Boundaries.h"
#include <algorithm>
#include <vector>

using namespace foundation;

@interface __NSCFStringTokenizer : NSObject {
@public
  CFOptionFlags _unit;
  std::vector<CFRange> _tokens;
  /// One more than the index of the current token.
  size_t _passed;
}
@end

@implementation __NSCFStringTokenizer
@end

DEFINE_CF_TYPE(CFStringTokenizer, __NSCFStringTokenizer)

static __NSCFStringTokenizer *ns(CFStringTokenizerRef tokenizer) {
  return (__NSCFStringTokenizer *)tokenizer;
}

static CFStringTokenizerTokenType
typeOfCurrent(CFStringTokenizerRef tokenizer) {
  return CFStringTokenizerGetCurrentTokenRange(tokenizer).location ==
                 kCFNotFound
             ? kCFStringTokenizerTokenNone
             : kCFStringTokenizerTokenNormal;
}

CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef, CFStringRef string,
                                             CFRange range, CFOptionFlags unit,
                                             CFLocaleRef /*locale*/) {
  __NSCFStringTokenizer *tokenizer = [__NSCFStringTokenizer new];
  tokenizer->_unit = unit;
  CFStringTokenizerSetString(cf(tokenizer), string, range);
  return cf(tokenizer);
}

void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer,
                                CFStringRef string, CFRange range) {
  __NSCFStringTokenizer *state = ns(tokenizer);
  state->_tokens.clear();
  state->_passed = 0;
  if (state->_unit >= kCFStringTokenizerUnitLineBreak) {
    std::u16string text(size_t(range.length), 0);
    CFStringGetCharacters(string, range,
                          reinterpret_cast<UniChar *>(text.data()));
    for (Span each : state->_unit == kCFStringTokenizerUnitLineBreak
                         ? unbreakableRuns(text)
                         : wordsAndGaps(text))
      state->_tokens.push_back(CFRangeMake(range.location + CFIndex(each.begin),
                                           CFIndex(each.end - each.begin)));
    return;
  }
  NSStringEnumerationOptions unit =
      state->_unit == kCFStringTokenizerUnitWord ? NSStringEnumerationByWords
      : state->_unit == kCFStringTokenizerUnitSentence
          ? NSStringEnumerationBySentences
          : NSStringEnumerationByParagraphs;
  @autoreleasepool {
    [ns(string)
        enumerateSubstringsInRange:ns(range)
                           options:unit |
                                   NSStringEnumerationSubstringNotRequired
                        usingBlock:^(NSString *, NSRange token,
                                     NSRange enclosing, BOOL *) {
                          state->_tokens.push_back(cf(
                              unit == NSStringEnumerationByWords ? token
                                                                 : enclosing));
                        }];
  }
}

CFStringTokenizerTokenType
CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer) {
  ns(tokenizer)->_passed++;
  return typeOfCurrent(tokenizer);
}

CFStringTokenizerTokenType
CFStringTokenizerGoToTokenAtIndex(CFStringTokenizerRef tokenizer,
                                  CFIndex index) {
  const std::vector<CFRange> &tokens = ns(tokenizer)->_tokens;
  auto found =
      std::partition_point(tokens.begin(), tokens.end(), [&](CFRange token) {
        return token.location + token.length <= index;
      });
  bool holdsIndex = found != tokens.end() && found->location <= index;
  ns(tokenizer)->_passed =
      1 + (holdsIndex ? size_t(found - tokens.begin()) : tokens.size());
  return typeOfCurrent(tokenizer);
}

CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer) {
  size_t index = ns(tokenizer)->_passed - 1;
  return index < ns(tokenizer)->_tokens.size() ? ns(tokenizer)->_tokens[index]
                                               : CFRangeMake(kCFNotFound, 0);
}
