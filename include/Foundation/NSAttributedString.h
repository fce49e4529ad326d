#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSAttributedStringKey;

typedef NS_OPTIONS(NSUInteger, NSAttributedStringEnumerationOptions) {
  NSAttributedStringEnumerationReverse = 1 << 1,
  NSAttributedStringEnumerationLongestEffectiveRangeNotRequired = 1 << 20,
};

/// Text with a dictionary for each character.
/// Primitives: -string and -attributesAtIndex:effectiveRange:.
@interface NSAttributedString
    : NSObject <NSCopying, NSMutableCopying, NSSecureCoding>
@property(readonly, copy) NSString *string;
- (NSDictionary<NSAttributedStringKey, id> *)
    attributesAtIndex:(NSUInteger)index
       effectiveRange:(nullable NSRangePointer)range;

- (instancetype)initWithString:(NSString *)string;
- (instancetype)initWithString:(NSString *)string
                    attributes:
                        (nullable NSDictionary<NSAttributedStringKey, id> *)
                            attributes;
- (instancetype)initWithAttributedString:(NSAttributedString *)other;

@property(readonly) NSUInteger length;
- (nullable id)attribute:(NSAttributedStringKey)name
                 atIndex:(NSUInteger)index
          effectiveRange:(nullable NSRangePointer)range;
- (nullable id)attribute:(NSAttributedStringKey)name
                  atIndex:(NSUInteger)index
    longestEffectiveRange:(nullable NSRangePointer)range
                  inRange:(NSRange)limit;
- (NSDictionary<NSAttributedStringKey, id> *)attributesAtIndex:(NSUInteger)index
                                         longestEffectiveRange:
                                             (nullable NSRangePointer)range
                                                       inRange:(NSRange)limit;
- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range;
- (BOOL)isEqualToAttributedString:(NSAttributedString *)other;

// The block may change a mutable string within the range that it is given.
- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:
                            (void(NS_NOESCAPE ^)(
                                NSDictionary<NSAttributedStringKey, id> *,
                                NSRange range, BOOL *stop))block;
- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id _Nullable value,
                                                NSRange range, BOOL *stop))
                               block;
@end

/// Further primitives: the first two methods.
@interface NSMutableAttributedString : NSAttributedString
/// The new text takes the attributes of the first character that it replaces,
/// else of the one before it, else of the one after it.
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string;
- (void)setAttributes:
            (nullable NSDictionary<NSAttributedStringKey, id> *)attributes
                range:(NSRange)range;

/// Changing this string changes the receiver.
@property(readonly, retain) NSMutableString *mutableString;
- (void)addAttribute:(NSAttributedStringKey)name
               value:(id)value
               range:(NSRange)range;
- (void)addAttributes:(NSDictionary<NSAttributedStringKey, id> *)attributes
                range:(NSRange)range;
- (void)removeAttribute:(NSAttributedStringKey)name range:(NSRange)range;
- (void)replaceCharactersInRange:(NSRange)range
            withAttributedString:(NSAttributedString *)other;
- (void)insertAttributedString:(NSAttributedString *)other
                       atIndex:(NSUInteger)index;
- (void)appendAttributedString:(NSAttributedString *)other;
- (void)deleteCharactersInRange:(NSRange)range;
- (void)setAttributedString:(NSAttributedString *)other;

/// For a subclass that puts off its work until a group of changes ends.
- (void)beginEditing;
- (void)endEditing;
@end

NS_ASSUME_NONNULL_END
