#import <Foundation/NSObject.h>

@class NSCharacterSet;

NS_ASSUME_NONNULL_BEGIN

/// Reads a string from left to right. A scan that fails does not move.
@interface NSScanner : NSObject <NSCopying>
+ (instancetype)scannerWithString:(NSString *)string;
+ (id)localizedScannerWithString:(NSString *)string;
- (instancetype)initWithString:(NSString *)string;

@property(readonly, copy) NSString *string;
@property(nonatomic) NSUInteger scanLocation;
@property(nonatomic, nullable, copy) NSCharacterSet *charactersToBeSkipped;
@property(nonatomic) BOOL caseSensitive;
/// Gives the decimal separator.
@property(nonatomic, nullable, retain) id locale;
@property(getter=isAtEnd, readonly) BOOL atEnd;

- (BOOL)scanInt:(nullable int *)result;
- (BOOL)scanInteger:(nullable NSInteger *)result;
- (BOOL)scanLongLong:(nullable long long *)result;
- (BOOL)scanUnsignedLongLong:(nullable unsigned long long *)result;
- (BOOL)scanFloat:(nullable float *)result;
- (BOOL)scanDouble:(nullable double *)result;
- (BOOL)scanHexInt:(nullable unsigned *)result;
- (BOOL)scanHexLongLong:(nullable unsigned long long *)result;

/// These need the "0x".
- (BOOL)scanHexFloat:(nullable float *)result;
- (BOOL)scanHexDouble:(nullable double *)result;
- (BOOL)scanString:(NSString *)string
        intoString:(NSString *_Nullable *_Nullable)result;
- (BOOL)scanUpToString:(NSString *)string
            intoString:(NSString *_Nullable *_Nullable)result;
- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set
                   intoString:(NSString *_Nullable *_Nullable)result;
- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set
                       intoString:(NSString *_Nullable *_Nullable)result;
@end

NS_ASSUME_NONNULL_END
