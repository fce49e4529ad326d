#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// A PNG, JPEG or GIF, at 72 dots to the inch. The pixels are not decoded.
@interface NSImage : NSObject <NSCopying, NSSecureCoding>
- (instancetype)initWithSize:(NSSize)size;
- (nullable instancetype)initWithData:(NSData *)data;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
@property NSSize size;
@end

NS_ASSUME_NONNULL_END
