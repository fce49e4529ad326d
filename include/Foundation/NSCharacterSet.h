#import <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

enum { NSOpenStepUnicodeReservedBase = 0xF400 };

/// A set of Unicode code points. Primitive: -characterIsMember:, or
/// -longCharacterIsMember: to reach past the Basic Multilingual Plane.
@interface NSCharacterSet : NSObject <NSCopying, NSMutableCopying>
@property(class, readonly, copy) NSCharacterSet *controlCharacterSet;
@property(class, readonly, copy) NSCharacterSet *whitespaceCharacterSet;
@property(class, readonly, copy)
    NSCharacterSet *whitespaceAndNewlineCharacterSet;
@property(class, readonly, copy) NSCharacterSet *newlineCharacterSet;
@property(class, readonly, copy) NSCharacterSet *decimalDigitCharacterSet;
@property(class, readonly, copy) NSCharacterSet *letterCharacterSet;
@property(class, readonly, copy) NSCharacterSet *lowercaseLetterCharacterSet;
@property(class, readonly, copy) NSCharacterSet *uppercaseLetterCharacterSet;
@property(class, readonly, copy) NSCharacterSet *capitalizedLetterCharacterSet;
@property(class, readonly, copy) NSCharacterSet *nonBaseCharacterSet;
@property(class, readonly, copy) NSCharacterSet *alphanumericCharacterSet;
@property(class, readonly, copy) NSCharacterSet *decomposableCharacterSet;
@property(class, readonly, copy) NSCharacterSet *illegalCharacterSet;
@property(class, readonly, copy) NSCharacterSet *punctuationCharacterSet;
@property(class, readonly, copy) NSCharacterSet *symbolCharacterSet;

@property(class, readonly, copy) NSCharacterSet *URLUserAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLPasswordAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLHostAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLPathAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLQueryAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLFragmentAllowedCharacterSet;

+ (instancetype)characterSetWithRange:(NSRange)range;
+ (instancetype)characterSetWithCharactersInString:(NSString *)string;

/// 8,192 bytes for plane 0, then the number and 8,192 bytes of each other plane
/// that has members.
+ (instancetype)characterSetWithBitmapRepresentation:(NSData *)data;
+ (nullable instancetype)characterSetWithContentsOfFile:(NSString *)path;
@property(readonly, copy) NSData *bitmapRepresentation;

- (BOOL)characterIsMember:(unichar)character;
- (BOOL)longCharacterIsMember:(UTF32Char)character;
- (BOOL)isSupersetOfSet:(NSCharacterSet *)other;
- (BOOL)hasMemberInPlane:(uint8_t)plane;
@property(readonly, copy) NSCharacterSet *invertedSet;
@end

@interface NSCharacterSet (NSCoding) <NSSecureCoding>
@end

@interface NSMutableCharacterSet : NSCharacterSet
- (void)addCharactersInRange:(NSRange)range;
- (void)removeCharactersInRange:(NSRange)range;
- (void)addCharactersInString:(NSString *)string;
- (void)removeCharactersInString:(NSString *)string;
- (void)formUnionWithCharacterSet:(NSCharacterSet *)other;
- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)other;
- (void)invert;
@end

/// Sent to NSMutableCharacterSet, the inherited methods give mutable sets.
@interface NSMutableCharacterSet (NSPredefinedSets)
+ (NSMutableCharacterSet *)controlCharacterSet;
+ (NSMutableCharacterSet *)whitespaceCharacterSet;
+ (NSMutableCharacterSet *)whitespaceAndNewlineCharacterSet;
+ (NSMutableCharacterSet *)newlineCharacterSet;
+ (NSMutableCharacterSet *)decimalDigitCharacterSet;
+ (NSMutableCharacterSet *)letterCharacterSet;
+ (NSMutableCharacterSet *)lowercaseLetterCharacterSet;
+ (NSMutableCharacterSet *)uppercaseLetterCharacterSet;
+ (NSMutableCharacterSet *)capitalizedLetterCharacterSet;
+ (NSMutableCharacterSet *)nonBaseCharacterSet;
+ (NSMutableCharacterSet *)alphanumericCharacterSet;
+ (NSMutableCharacterSet *)decomposableCharacterSet;
+ (NSMutableCharacterSet *)illegalCharacterSet;
+ (NSMutableCharacterSet *)punctuationCharacterSet;
+ (NSMutableCharacterSet *)symbolCharacterSet;
@end

NS_ASSUME_NONNULL_END
