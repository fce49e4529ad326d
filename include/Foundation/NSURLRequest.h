#import <Foundation/NSDictionary.h>

@class NSData, NSInputStream, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSURLRequestCachePolicy) {
  NSURLRequestUseProtocolCachePolicy,
  NSURLRequestReloadIgnoringLocalCacheData,
  NSURLRequestReturnCacheDataElseLoad,
  NSURLRequestReturnCacheDataDontLoad,
  NSURLRequestReloadIgnoringLocalAndRemoteCacheData,
  NSURLRequestReloadRevalidatingCacheData,
  NSURLRequestReloadIgnoringCacheData =
      NSURLRequestReloadIgnoringLocalCacheData,
};

@interface NSURLRequest : NSObject <NSSecureCoding, NSCopying, NSMutableCopying>
+ (instancetype)requestWithURL:(NSURL *)url;
+ (instancetype)requestWithURL:(NSURL *)url
                   cachePolicy:(NSURLRequestCachePolicy)cachePolicy
               timeoutInterval:(NSTimeInterval)timeoutInterval;
- (instancetype)initWithURL:(NSURL *)url;
- (instancetype)initWithURL:(NSURL *)url
                cachePolicy:(NSURLRequestCachePolicy)cachePolicy
            timeoutInterval:(NSTimeInterval)timeoutInterval;

@property(nullable, readonly, copy) NSURL *URL, *mainDocumentURL;
@property(readonly) NSURLRequestCachePolicy cachePolicy;
/// How long a load may go without news; 60 seconds at first.
@property(readonly) NSTimeInterval timeoutInterval;
@property(readonly) BOOL allowsCellularAccess;

@property(nullable, readonly, copy) NSString *HTTPMethod;
@property(nullable, readonly, copy)
    NSDictionary<NSString *, NSString *> *allHTTPHeaderFields;
/// A field's name matches in any letter case.
- (nullable NSString *)valueForHTTPHeaderField:(NSString *)field;
@property(nullable, readonly, copy) NSData *HTTPBody;
@property(nullable, readonly, strong) NSInputStream *HTTPBodyStream;
@property(readonly) BOOL HTTPShouldHandleCookies, HTTPShouldUsePipelining;
@end

@interface NSMutableURLRequest : NSURLRequest
@property(nullable, copy) NSURL *URL, *mainDocumentURL;
@property NSURLRequestCachePolicy cachePolicy;
@property NSTimeInterval timeoutInterval;
@property BOOL allowsCellularAccess;

@property(null_resettable, copy) NSString *HTTPMethod;
/// Setting this keeps the fields that the dictionary does not name.
@property(nullable, copy)
    NSDictionary<NSString *, NSString *> *allHTTPHeaderFields;
- (void)setValue:(nullable NSString *)value
    forHTTPHeaderField:(NSString *)field;
- (void)addValue:(NSString *)value forHTTPHeaderField:(NSString *)field;
/// Setting one of these clears the other.
@property(nullable, copy) NSData *HTTPBody;
@property(nullable, strong) NSInputStream *HTTPBodyStream;
@property BOOL HTTPShouldHandleCookies, HTTPShouldUsePipelining;
@end

NS_ASSUME_NONNULL_END
