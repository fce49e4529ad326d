#import <Foundation/NSObject.h>

@class NSCachedURLResponse, NSData, NSError, NSMutableURLRequest, NSURLProtocol,
    NSURLRequest, NSURLResponse;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSURLCacheStoragePolicy) {
  NSURLCacheStorageAllowed,
  NSURLCacheStorageAllowedInMemoryOnly,
  NSURLCacheStorageNotAllowed,
};

@protocol NSURLProtocolClient <NSObject>
- (void)URLProtocol:(NSURLProtocol *)protocol
    wasRedirectedToRequest:(NSURLRequest *)request
          redirectResponse:(NSURLResponse *)response;
- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveResponse:(NSURLResponse *)response
    cacheStoragePolicy:(NSURLCacheStoragePolicy)policy;
- (void)URLProtocol:(NSURLProtocol *)protocol didLoadData:(NSData *)data;
- (void)URLProtocolDidFinishLoading:(NSURLProtocol *)protocol;
- (void)URLProtocol:(NSURLProtocol *)protocol didFailWithError:(NSError *)error;
@end

/// Only `file:` and `data:` are built in. A subclass loads any other URL.
@interface NSURLProtocol : NSObject
/// The class that was registered last is asked first.
+ (BOOL)registerClass:(Class)protocolClass;
+ (void)unregisterClass:(Class)protocolClass;

+ (nullable id)propertyForKey:(NSString *)key inRequest:(NSURLRequest *)request;
+ (void)setProperty:(id)value
             forKey:(NSString *)key
          inRequest:(NSMutableURLRequest *)request;
+ (void)removePropertyForKey:(NSString *)key
                   inRequest:(NSMutableURLRequest *)request;

- (instancetype)initWithRequest:(NSURLRequest *)request
                 cachedResponse:(nullable NSCachedURLResponse *)cachedResponse
                         client:(nullable id<NSURLProtocolClient>)client;
@property(readonly, copy) NSURLRequest *request;
@property(nullable, readonly, strong) id<NSURLProtocolClient> client;

// A subclass supplies these. The last two are called on a thread that has a
// run loop.
+ (BOOL)canInitWithRequest:(NSURLRequest *)request;
+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request;
- (void)startLoading;
- (void)stopLoading;
@end

NS_ASSUME_NONNULL_END
