#import "Collection/Description.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSString.h>
#include <string.h>

NSString *_NSDescriptionOf(id object) {
  NSString *description = [object description];
  return description ? description : @"(null)";
}

static BOOL isBareWord(NSString *text) {
  NSUInteger length = text.length;
  for (NSUInteger i = 0; i < length; i++) {
    unichar c = [text characterAtIndex:i];
    if (!(c >= '0' && c <= '9') && !((c | 0x20) >= 'a' && (c | 0x20) <= 'z'))
      return NO;
  }
  return length > 0;
}

static void appendQuoted(NSMutableString *out, NSString *text) {
  static const char special[] = "\"\\\a\b\f\n\t\v", escapes[] = "\"\\abfntv";
  [out appendString:@"\""];
  NSUInteger length = text.length, copied = 0;
  for (NSUInteger i = 0; i < length; i++) {
    unichar c = [text characterAtIndex:i];
    const char *match = c && c < 0x80 ? strchr(special, c) : NULL;
    if (!match && c < 0x80)
      continue;
    [out
        appendString:[text substringWithRange:NSMakeRange(copied, i - copied)]];
    copied = i + 1;
    if (match)
      [out appendFormat:@"\\%c", escapes[match - special]];
    else
      [out appendFormat:@"\\U%04x", c];
  }
  [out appendString:[text substringFromIndex:copied]];
  [out appendString:@"\""];
}

static void appendIndent(NSMutableString *out, NSUInteger level) {
  while (level--)
    [out appendString:@"    "];
}

// A nested collection indents its own opening bracket, after whatever precedes
// it on the line. That is the source of the odd gaps in Apple's format.
static void appendElement(NSMutableString *out, id element, id locale,
                          NSUInteger level) {
  if ([element respondsToSelector:@selector(descriptionWithLocale:indent:)]) {
    [out appendString:[element descriptionWithLocale:locale indent:level]];
    return;
  }
  NSString *text =
      locale && [element respondsToSelector:@selector(descriptionWithLocale:)]
          ? [element descriptionWithLocale:locale]
          : _NSDescriptionOf(element);
  if (isBareWord(text) || [element isKindOfClass:[NSData class]])
    [out appendString:text];
  else
    appendQuoted(out, text);
}

NSString *_NSDescribeList(id<NSFastEnumeration> list, NSString *opening,
                          NSString *closing, id locale, NSUInteger level) {
  NSMutableString *out = [NSMutableString string];
  appendIndent(out, level);
  [out appendString:opening];
  NSString *separator = @"\n";
  for (id element in list) {
    [out appendString:separator];
    appendIndent(out, level + 1);
    appendElement(out, element, locale, level + 1);
    separator = @",\n";
  }
  [out appendString:@"\n"];
  appendIndent(out, level);
  [out appendString:closing];
  return out;
}

static NSArray *keysInPrintingOrder(NSDictionary *dictionary) {
  NSArray *keys = dictionary.allKeys;
  for (id key in keys)
    if (![key isKindOfClass:[NSString class]])
      return keys;
  return [keys sortedArrayUsingSelector:@selector(compare:)];
}

NSString *_NSDescribeEntries(NSDictionary *dictionary, id locale,
                             NSUInteger level) {
  NSMutableString *out = [NSMutableString string];
  for (id key in keysInPrintingOrder(dictionary)) {
    appendIndent(out, level);
    appendElement(out, key, locale, level);
    [out appendString:@" = "];
    appendElement(out, [dictionary objectForKey:key], locale, level);
    [out appendString:@";\n"];
  }
  return out;
}

NSString *_NSDescribeDictionary(NSDictionary *dictionary, id locale,
                                NSUInteger level) {
  NSMutableString *out = [NSMutableString string];
  appendIndent(out, level);
  [out appendString:@"{\n"];
  [out appendString:_NSDescribeEntries(dictionary, locale, level + 1)];
  appendIndent(out, level);
  [out appendString:@"}"];
  return out;
}
