#import "CF/Bridge.h"
#import "String/StringView.h"
#import <Foundation/NSLocale.h>

using namespace foundation;

DEFINE_CF_TYPE(CFString, NSString)

static NSStringCompareOptions optionsFor(CFStringCompareFlags flags) {
  CFOptionFlags shared =
      flags & ~CFOptionFlags(kCFCompareNonliteral | kCFCompareLocalized);
  // Unlike Foundation's, a comparison is literal unless a flag says otherwise.
  bool isLiteral = !(flags & (kCFCompareNonliteral | kCFCompareLocalized |
                              kCFCompareDiacriticInsensitive));
  return shared | (isLiteral ? NSLiteralSearch : 0);
}

static NSLocale *localeFor(CFStringCompareFlags flags, CFLocaleRef given) {
  return given || !(flags & kCFCompareLocalized) ? (NSLocale *)given
                                                 : NSLocale.currentLocale;
}

static CFRange wholeOf(CFStringRef string) {
  return {0, CFStringGetLength(string)};
}

static Boolean report(NSRange found, CFRange *result) {
  if (found.location != NSNotFound && result)
    *result = cf(found);
  return found.location != NSNotFound;
}

/// Sets `string` to what `change` makes of it.
template <class Change>
static void apply(CFMutableStringRef string, Change change) {
  pooled([&] { [ns(string) setString:change(ns(string))]; });
}

CFStringRef CFStringCreateWithCharacters(CFAllocatorRef,
                                         const UniChar *characters,
                                         CFIndex length) {
  return cf(newString(viewOfUnichars(characters, length)));
}

CFStringRef CFStringCreateWithCharactersNoCopy(CFAllocatorRef allocator,
                                               const UniChar *characters,
                                               CFIndex length,
                                               CFAllocatorRef deallocator) {
  CFStringRef string =
      CFStringCreateWithCharacters(allocator, characters, length);
  CFAllocatorDeallocate(deallocator, const_cast<UniChar *>(characters));
  return string;
}

CFStringRef CFStringCreateCopy(CFAllocatorRef, CFStringRef string) {
  return cf([ns(string) copy]);
}

CFStringRef CFStringCreateWithSubstring(CFAllocatorRef, CFStringRef string,
                                        CFRange range) {
  return owned([&] { return [ns(string) substringWithRange:ns(range)]; });
}

CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator,
                                     CFDictionaryRef options,
                                     CFStringRef format, ...) {
  va_list arguments;
  va_start(arguments, format);
  CFStringRef string = CFStringCreateWithFormatAndArguments(allocator, options,
                                                            format, arguments);
  va_end(arguments);
  return string;
}

CFStringRef CFStringCreateWithFormatAndArguments(CFAllocatorRef,
                                                 CFDictionaryRef /*options*/,
                                                 CFStringRef format,
                                                 va_list arguments) {
  return cf(pooled([&] {
    return [[NSString alloc] initWithFormat:ns(format) arguments:arguments];
  }));
}

CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef, CFArrayRef strings,
                                             CFStringRef separator) {
  return owned(
      [&] { return [ns(strings) componentsJoinedByString:ns(separator)]; });
}

CFArrayRef CFStringCreateArrayBySeparatingStrings(CFAllocatorRef,
                                                  CFStringRef string,
                                                  CFStringRef separator) {
  return owned(
      [&] { return [ns(string) componentsSeparatedByString:ns(separator)]; });
}

CFIndex CFStringGetLength(CFStringRef string) { return ns(string).length; }

UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index) {
  return [ns(string) characterAtIndex:index];
}

void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *buffer) {
  [ns(string) getCharacters:buffer range:ns(range)];
}

const UniChar *CFStringGetCharactersPtr(CFStringRef string) {
  return pooled([&] {
    // Two views are at one address only if neither is a copy.
    StringView first(ns(string)), second(ns(string));
    return first.data() == second.data() ? unichars(first) : nullptr;
  });
}

SInt32 CFStringGetIntValue(CFStringRef string) { return ns(string).intValue; }

double CFStringGetDoubleValue(CFStringRef string) {
  return ns(string).doubleValue;
}

CFComparisonResult CFStringCompare(CFStringRef first, CFStringRef second,
                                   CFStringCompareFlags flags) {
  return CFStringCompareWithOptions(first, second, wholeOf(first), flags);
}

CFComparisonResult CFStringCompareWithOptions(CFStringRef first,
                                              CFStringRef second, CFRange range,
                                              CFStringCompareFlags flags) {
  return CFStringCompareWithOptionsAndLocale(first, second, range, flags,
                                             nullptr);
}

CFComparisonResult
CFStringCompareWithOptionsAndLocale(CFStringRef first, CFStringRef second,
                                    CFRange range, CFStringCompareFlags flags,
                                    CFLocaleRef locale) {
  return CFComparisonResult(pooled([&] {
    return [ns(first) compare:ns(second)
                      options:optionsFor(flags)
                        range:ns(range)
                       locale:localeFor(flags, locale)];
  }));
}

Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix) {
  return [ns(string) hasPrefix:ns(prefix)];
}

Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix) {
  return [ns(string) hasSuffix:ns(suffix)];
}

CFRange CFStringFind(CFStringRef string, CFStringRef sought,
                     CFStringCompareFlags flags) {
  CFRange found = {kCFNotFound, 0};
  CFStringFindWithOptions(string, sought, wholeOf(string), flags, &found);
  return found;
}

Boolean CFStringFindWithOptions(CFStringRef string, CFStringRef sought,
                                CFRange range, CFStringCompareFlags flags,
                                CFRange *result) {
  return CFStringFindWithOptionsAndLocale(string, sought, range, flags, nullptr,
                                          result);
}

Boolean CFStringFindWithOptionsAndLocale(CFStringRef string, CFStringRef sought,
                                         CFRange range,
                                         CFStringCompareFlags flags,
                                         CFLocaleRef locale, CFRange *result) {
  return pooled([&] {
    return report([ns(string) rangeOfString:ns(sought)
                                    options:optionsFor(flags)
                                      range:ns(range)
                                     locale:localeFor(flags, locale)],
                  result);
  });
}

Boolean CFStringFindCharacterFromSet(CFStringRef string, CFCharacterSetRef set,
                                     CFRange range, CFStringCompareFlags flags,
                                     CFRange *result) {
  return report([ns(string) rangeOfCharacterFromSet:ns(set)
                                            options:optionsFor(flags)
                                              range:ns(range)],
                result);
}

CFArrayRef CFStringCreateArrayWithFindResults(CFAllocatorRef allocator,
                                              CFStringRef string,
                                              CFStringRef sought, CFRange range,
                                              CFStringCompareFlags flags) {
  CFArrayCallBacks callbacks = {};
  callbacks.retain = [](CFAllocatorRef, const void *found) -> const void * {
    return new CFRange(*static_cast<const CFRange *>(found));
  };
  callbacks.release = [](CFAllocatorRef, const void *found) {
    delete static_cast<const CFRange *>(found);
  };
  CFMutableArrayRef results = nullptr;
  for (CFRange found;
       CFStringFindWithOptions(string, sought, range, flags, &found);) {
    if (!results)
      results = CFArrayCreateMutable(allocator, 0, &callbacks);
    CFArrayAppendValue(results, &found);
    CFIndex end = found.location + found.length;
    range = flags & kCFCompareBackwards
                ? CFRangeMake(range.location, found.location - range.location)
                : CFRangeMake(end, range.location + range.length - end);
  }
  return results;
}

CFRange CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef string,
                                                    CFIndex index) {
  return cf([ns(string) rangeOfComposedCharacterSequenceAtIndex:index]);
}

void CFStringGetLineBounds(CFStringRef string, CFRange range, CFIndex *start,
                           CFIndex *end, CFIndex *contentsEnd) {
  [ns(string) getLineStart:(NSUInteger *)start
                       end:(NSUInteger *)end
               contentsEnd:(NSUInteger *)contentsEnd
                  forRange:ns(range)];
}

void CFStringGetParagraphBounds(CFStringRef string, CFRange range,
                                CFIndex *start, CFIndex *end,
                                CFIndex *contentsEnd) {
  [ns(string) getParagraphStart:(NSUInteger *)start
                            end:(NSUInteger *)end
                    contentsEnd:(NSUInteger *)contentsEnd
                       forRange:ns(range)];
}

CFMutableStringRef CFStringCreateMutable(CFAllocatorRef, CFIndex /*capacity*/) {
  return cf([NSMutableString new]);
}

CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef,
                                             CFIndex /*capacity*/,
                                             CFStringRef string) {
  return cf([ns(string) mutableCopy]);
}

void CFStringAppend(CFMutableStringRef string, CFStringRef appended) {
  [ns(string) appendString:ns(appended)];
}

void CFStringAppendCharacters(CFMutableStringRef string,
                              const UniChar *characters, CFIndex length) {
  pooled([&] {
    [ns(string) appendString:[NSString stringWithCharacters:characters
                                                     length:length]];
  });
}

void CFStringAppendFormat(CFMutableStringRef string, CFDictionaryRef options,
                          CFStringRef format, ...) {
  va_list arguments;
  va_start(arguments, format);
  CFStringAppendFormatAndArguments(string, options, format, arguments);
  va_end(arguments);
}

void CFStringAppendFormatAndArguments(CFMutableStringRef string,
                                      CFDictionaryRef options,
                                      CFStringRef format, va_list arguments) {
  CFStringRef appended =
      CFStringCreateWithFormatAndArguments(nullptr, options, format, arguments);
  CFStringAppend(string, appended);
  CFRelease(appended);
}

void CFStringInsert(CFMutableStringRef string, CFIndex index,
                    CFStringRef inserted) {
  [ns(string) insertString:ns(inserted) atIndex:index];
}

void CFStringDelete(CFMutableStringRef string, CFRange range) {
  [ns(string) deleteCharactersInRange:ns(range)];
}

void CFStringReplace(CFMutableStringRef string, CFRange range,
                     CFStringRef replacement) {
  [ns(string) replaceCharactersInRange:ns(range) withString:ns(replacement)];
}

void CFStringReplaceAll(CFMutableStringRef string, CFStringRef replacement) {
  [ns(string) setString:ns(replacement)];
}

CFIndex CFStringFindAndReplace(CFMutableStringRef string, CFStringRef sought,
                               CFStringRef replacement, CFRange range,
                               CFStringCompareFlags flags) {
  return pooled([&] {
    return [ns(string) replaceOccurrencesOfString:ns(sought)
                                       withString:ns(replacement)
                                          options:optionsFor(flags)
                                            range:ns(range)];
  });
}

void CFStringPad(CFMutableStringRef string, CFStringRef padding, CFIndex length,
                 CFIndex indexInPadding) {
  apply(string, [&](NSString *text) {
    return NSUInteger(length) <= text.length
               ? [text substringToIndex:length]
               : [text stringByPaddingToLength:length
                                    withString:ns(padding)
                               startingAtIndex:indexInPadding];
  });
}

void CFStringTrim(CFMutableStringRef string, CFStringRef trimmed) {
  apply(string, [&](NSString *text) {
    StringView whole(text), edge(ns(trimmed));
    std::u16string_view kept = whole;
    while (!edge.empty() && kept.starts_with(edge))
      kept.remove_prefix(edge.size());
    while (!edge.empty() && kept.ends_with(edge))
      kept.remove_suffix(edge.size());
    return [newString(kept) autorelease];
  });
}

void CFStringTrimWhitespace(CFMutableStringRef string) {
  apply(string, [](NSString *text) {
    return [text
        stringByTrimmingCharactersInSet:NSCharacterSet
                                            .whitespaceAndNewlineCharacterSet];
  });
}

void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale) {
  apply(string, [&](NSString *text) {
    return [text lowercaseStringWithLocale:(id)locale];
  });
}

void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale) {
  apply(string, [&](NSString *text) {
    return [text uppercaseStringWithLocale:(id)locale];
  });
}

void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale) {
  apply(string, [&](NSString *text) {
    return [text capitalizedStringWithLocale:(id)locale];
  });
}

void CFStringFold(CFMutableStringRef string, CFStringCompareFlags flags,
                  CFLocaleRef locale) {
  apply(string, [&](NSString *text) {
    return [text stringByFoldingWithOptions:optionsFor(flags)
                                     locale:(id)locale];
  });
}

void CFStringNormalize(CFMutableStringRef string,
                       CFStringNormalizationForm form) {
  apply(string, [&](NSString *text) {
    if (form == kCFStringNormalizationFormD)
      return text.decomposedStringWithCanonicalMapping;
    if (form == kCFStringNormalizationFormKD)
      return text.decomposedStringWithCompatibilityMapping;
    return form == kCFStringNormalizationFormC
               ? text.precomposedStringWithCanonicalMapping
               : text.precomposedStringWithCompatibilityMapping;
  });
}
