#import "Base/Coding.h"
#import "Formatter/Settings.h"
#import "Support/Raise.h"
#include "Unicode/ICU.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSAttributedString.h>
#import <Foundation/NSCalendar.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSError.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSTimeZone.h>
#include <unicode/udisplaycontext.h>

namespace foundation {

int capitalizationFor(NSFormattingContext context) {
  switch (context) {
  case NSFormattingContextStandalone:
    return UDISPCTX_CAPITALIZATION_FOR_STANDALONE;
  case NSFormattingContextListItem:
    return UDISPCTX_CAPITALIZATION_FOR_UI_LIST_OR_MENU;
  case NSFormattingContextBeginningOfSentence:
    return UDISPCTX_CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE;
  case NSFormattingContextMiddleOfSentence:
    return UDISPCTX_CAPITALIZATION_FOR_MIDDLE_OF_SENTENCE;
  default:
    return UDISPCTX_CAPITALIZATION_NONE;
  }
}

bool isBlank(std::u16string_view text) {
  for (char16_t unit : text)
    if (![NSCharacterSet.whitespaceAndNewlineCharacterSet
            characterIsMember:unit])
      return false;
  return true;
}

id readWhole(NSString *string, NS_NOESCAPE Reader reader) {
  StringView whole(string);
  std::u16string_view rest = whole;
  id value = reader(rest);
  return isBlank(rest) ? value : nil;
}

id readPart(NSString *string, NSRange *range, SEL method,
            NS_NOESCAPE Reader reader) {
  if (!range)
    return readWhole(string, reader);
  StringView part(string, *range, method);
  std::u16string_view rest = part;
  id value = reader(rest);
  if (value)
    range->length -= rest.size();
  return value;
}

BOOL finishReading(id value, NSString *string, id *object,
                   NSString **description) {
  if (value && object)
    *object = value;
  if (!value && description)
    *description =
        [NSString stringWithFormat:@"The value “%@” is invalid.", string];
  return value != nil;
}

BOOL finishReading(id value, NSString *string, id *object, NSError **error) {
  NSString *description;
  if (!finishReading(value, string, object, &description) && error)
    *error =
        [NSError errorWithDomain:NSCocoaErrorDomain
                            code:NSFormattingError
                        userInfo:@{NSLocalizedDescriptionKey : description}];
  return value != nil;
}

} // namespace foundation

@implementation NSFormatter {
  NSMutableDictionary<NSString *, id> *_settings;
}

- (NSString *)stringForObjectValue:(id)object {
  raiseAbstractMethod(self, _cmd);
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)error {
  raiseAbstractMethod(self, _cmd);
}

- (NSString *)editingStringForObjectValue:(id)object {
  return [self stringForObjectValue:object];
}

- (NSAttributedString *)attributedStringForObjectValue:(id)object
                                 withDefaultAttributes:
                                     (NSDictionary *)attributes {
  return nil;
}

- (BOOL)isPartialStringValid:(NSString *)partial
            newEditingString:(NSString **)replacement
            errorDescription:(NSString **)error {
  return YES;
}

- (BOOL)isPartialStringValid:(NSString **)partial
       proposedSelectedRange:(NSRangePointer)selection
              originalString:(NSString *)original
       originalSelectedRange:(NSRange)originalSelection
            errorDescription:(NSString **)error {
  NSString *replacement;
  if ([self isPartialStringValid:*partial
                newEditingString:&replacement
                errorDescription:error])
    return YES;
  *partial = replacement ?: original;
  if (selection)
    *selection =
        replacement ? NSMakeRange(replacement.length, 0) : originalSelection;
  return NO;
}

#pragma mark Settings

- (id)_setting:(NSString *)key ofClass:(Class)cls {
  @synchronized(self) {
    id value = _settings[key];
    return [value isKindOfClass:cls] ? value : nil;
  }
}

- (void)_setSetting:(NSString *)key to:(id)value {
  @synchronized(self) {
    // Programs often set the same format before each use.
    if (value == _settings[key] && ![value isKindOfClass:[NSCalendar class]])
      return;
    if (!_settings)
      _settings = [NSMutableDictionary new];
    _settings[key] = [value copy];
    [self _settingsDidChange];
  }
}

- (void)_settingsDidChange {
}

- (id)copyWithZone:(NSZone *)zone {
  // The state of a direct subclass is unknown here, so it is shared.
  if ([self methodForSelector:@selector(_settingsDidChange)] ==
      [NSFormatter instanceMethodForSelector:@selector(_settingsDidChange)])
    return self;
  NSFormatter *copy = [[[self class] alloc] init];
  @synchronized(self) {
    copy->_settings =
        [[NSMutableDictionary alloc] initWithDictionary:_settings ?: @{}
                                              copyItems:YES];
  }
  [copy _settingsDidChange];
  return copy;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  NSDictionary *settings;
  @synchronized(self) {
    settings = [_settings copy];
  }
  [coder encodeObject:settings forKey:@"NS.attributes"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSSet *classes = [NSSet setWithObjects:[NSDictionary class], [NSArray class],
                                         [NSString class], [NSNumber class],
                                         [NSDate class], [NSLocale class],
                                         [NSTimeZone class], [NSCalendar class],
                                         [NSAttributedString class], nil];
  NSDictionary *settings = [coder decodeObjectOfClasses:classes
                                                 forKey:@"NS.attributes"];
  if (settings && ![settings isKindOfClass:[NSDictionary class]])
    return failDecoding(coder, @"a formatter's attributes are no dictionary");
  if ((self = [super init]))
    _settings = [settings mutableCopy];
  return self;
}

@end
