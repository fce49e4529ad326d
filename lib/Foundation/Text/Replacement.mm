// In a template, $2 stands for a group, and a backslash quotes what follows.

#import "String/StringView.h"
#import "Support/Raise.h"
#import "Text/Patterns.h"
#import <Foundation/NSArray.h>

using namespace foundation;

/// Takes as many digits as the number of groups has.
static NSUInteger takeGroupNumber(std::u16string_view &text,
                                  NSUInteger groupCount) {
  NSUInteger number = 0;
  do {
    number = 10 * number + (text.front() - '0');
    text.remove_prefix(1);
    groupCount /= 10;
  } while (groupCount && !text.empty() && isASCIIDigit(text.front()));
  return number;
}

@implementation NSRegularExpression (NSReplacement)

+ (NSString *)escapedTemplateForString:(NSString *)string {
  return escapeWithBackslashes(string, u"\\$");
}

- (NSString *)replacementStringForResult:(NSTextCheckingResult *)result
                                inString:(NSString *)string
                                  offset:(NSInteger)offset
                                template:(NSString *)templ {
  requireArgument(self, _cmd, templ, "template");
  StringView whole(templ);
  std::u16string replacement;
  for (std::u16string_view rest = whole; !rest.empty();) {
    char16_t unit = rest.front();
    rest.remove_prefix(1);
    if (unit == '\\') {
      replacement += rest.substr(0, 1);
      rest.remove_prefix(!rest.empty());
    } else if (unit == '$' && !rest.empty() && isASCIIDigit(rest.front())) {
      NSUInteger number = takeGroupNumber(rest, result.numberOfRanges - 1);
      NSRange group = number < result.numberOfRanges
                          ? [result rangeAtIndex:number]
                          : NSMakeRange(0, 0);
      if (group.length)
        replacement += StringView(
            string, NSMakeRange(group.location + offset, group.length), _cmd);
    } else {
      replacement += unit;
    }
  }
  return newString(replacement);
}

- (NSUInteger)replaceMatchesInString:(NSMutableString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range
                        withTemplate:(NSString *)templ {
  requireArgument(self, _cmd, templ, "template");
  NSArray *matches = [self matchesInString:string options:options range:range];
  std::u16string edited;
  NSUInteger done = range.location;
  for (NSTextCheckingResult *match in matches) {
    edited += StringView(string, rangeOf({done, match.range.location}), _cmd);
    edited += StringView([self replacementStringForResult:match
                                                 inString:string
                                                   offset:0
                                                 template:templ]);
    done = NSMaxRange(match.range);
  }
  [string replaceCharactersInRange:rangeOf({range.location, done})
                        withString:newString(edited)];
  return matches.count;
}

- (NSString *)stringByReplacingMatchesInString:(NSString *)string
                                       options:(NSMatchingOptions)options
                                         range:(NSRange)range
                                  withTemplate:(NSString *)templ {
  NSMutableString *result = [string mutableCopy];
  [self replaceMatchesInString:result
                       options:options
                         range:range
                  withTemplate:templ];
  return [result copy];
}

@end
