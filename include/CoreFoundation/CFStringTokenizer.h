// Finds the words, sentences or paragraphs of a string.
#pragma once

#include <CoreFoundation/CFLocale.h>

typedef struct CF_BRIDGED_MUTABLE_TYPE(id)
    __CFStringTokenizer *CFStringTokenizerRef;

CF_ENUM(CFOptionFlags){
    kCFStringTokenizerUnitWord,         kCFStringTokenizerUnitSentence,
    kCFStringTokenizerUnitParagraph,    kCFStringTokenizerUnitLineBreak,
    kCFStringTokenizerUnitWordBoundary,
};

typedef CF_OPTIONS(CFOptionFlags, CFStringTokenizerTokenType) {
  kCFStringTokenizerTokenNone = 0,
  kCFStringTokenizerTokenNormal = 1,
};

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFStringTokenizerGetTypeID(void);

/// The boundaries are Unicode's, in every locale.
CF_EXPORT CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef allocator,
                                                       CFStringRef string,
                                                       CFRange range,
                                                       CFOptionFlags unit,
                                                       CFLocaleRef locale);
CF_EXPORT void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer,
                                          CFStringRef string, CFRange range);
CF_EXPORT CFStringTokenizerTokenType
CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer);
CF_EXPORT CFStringTokenizerTokenType CFStringTokenizerGoToTokenAtIndex(
    CFStringTokenizerRef tokenizer, CFIndex index);
CF_EXPORT CFRange
CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer);

CF_IMPLICIT_BRIDGING_DISABLED
