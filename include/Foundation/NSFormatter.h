#import <Foundation/NSAttributedString.h>

NS_ASSUME_NONNULL_BEGIN

/// Where the text is to stand, which may decide its first letter's case.
typedef NS_ENUM(NSInteger, NSFormattingContext) {
  NSFormattingContextUnknown,
  NSFormattingContextDynamic,
  NSFormattingContextStandalone,
  NSFormattingContextListItem,
  NSFormattingContextBeginningOfSentence,
  NSFormattingContextMiddleOfSentence,
};

/// Turns objects into text and back. Primitives: the first two methods.
/// Threads may share any of the built-in formatters.
@interface NSFormatter : NSObject <NSCopying, NSSecureCoding>
- (nullable NSString *)stringForObjectValue:(nullable id)object;
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
      errorDescription:(out NSString *_Nullable *_Nullable)error;

- (nullable NSString *)editingStringForObjectValue:(id)object;
/// Gives nil, for plain text, unless a subclass knows better.
- (nullable NSAttributedString *)
    attributedStringForObjectValue:(id)object
             withDefaultAttributes:
                 (nullable NSDictionary<NSAttributedStringKey, id> *)attributes;
/// Accepts everything, unless a subclass knows better.
- (BOOL)isPartialStringValid:(NSString *)partial
            newEditingString:(NSString *_Nullable *_Nullable)replacement
            errorDescription:(NSString *_Nullable *_Nullable)error;
- (BOOL)isPartialStringValid:(NSString *_Nonnull *_Nonnull)partial
       proposedSelectedRange:(nullable NSRangePointer)selection
              originalString:(NSString *)original
       originalSelectedRange:(NSRange)originalSelection
            errorDescription:(NSString *_Nullable *_Nullable)error;
@end

NS_ASSUME_NONNULL_END
