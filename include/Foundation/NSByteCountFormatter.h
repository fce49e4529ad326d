#import <Foundation/NSFormatter.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSByteCountFormatterUnits) {
  NSByteCountFormatterUseDefault = 0,
  NSByteCountFormatterUseBytes = 1 << 0,
  NSByteCountFormatterUseKB = 1 << 1,
  NSByteCountFormatterUseMB = 1 << 2,
  NSByteCountFormatterUseGB = 1 << 3,
  NSByteCountFormatterUseTB = 1 << 4,
  NSByteCountFormatterUsePB = 1 << 5,
  NSByteCountFormatterUseEB = 1 << 6,
  NSByteCountFormatterUseZB = 1 << 7,
  NSByteCountFormatterUseYBOrHigher = 0xFF << 8,
  NSByteCountFormatterUseAll = 0xFFFF,
};

/// A kilobyte has 1000 bytes for files, and 1024 for memory.
typedef NS_ENUM(NSInteger, NSByteCountFormatterCountStyle) {
  NSByteCountFormatterCountStyleFile,
  NSByteCountFormatterCountStyleMemory,
  NSByteCountFormatterCountStyleDecimal,
  NSByteCountFormatterCountStyleBinary,
};

/// Sizes such as "1.5 MB". The digits follow the current locale, and the words
/// are English.
@interface NSByteCountFormatter : NSFormatter
+ (NSString *)stringFromByteCount:(long long)count
                       countStyle:(NSByteCountFormatterCountStyle)style;
- (NSString *)stringFromByteCount:(long long)count;

@property NSByteCountFormatterUnits allowedUnits;
@property NSByteCountFormatterCountStyle countStyle;
/// Allows "Zero KB".
@property BOOL allowsNonnumericFormatting;
@property BOOL includesUnit;
@property BOOL includesCount;
@property BOOL includesActualByteCount;
/// Shows more fraction digits for larger units, and not three digits for all.
@property(getter=isAdaptive) BOOL adaptive;
@property BOOL zeroPadsFractionDigits;
@property NSFormattingContext formattingContext;
@end

NS_ASSUME_NONNULL_END
