#import <Foundation/NSRunLoop.h>

@class NSData, NSError, NSOperationQueue, NSURLConnection, NSURLRequest,
    NSURLResponse;

NS_ASSUME_NONNULL_BEGIN

@protocol NSURLConnectionDelegate <NSObject>
@optional
- (void)connection:(NSURLConnection *)connection
    didFailWithError:(NSError *)error;
@end

@protocol NSURLConnectionDataDelegate <NSURLConnectionDelegate>
@optional
- (nullable NSURLRequest *)connection:(NSURLConnection *)connection
                      willSendRequest:(NSURLRequest *)request
                     redirectResponse:(nullable NSURLResponse *)response;
- (void)connection:(NSURLConnection *)connection
    didReceiveResponse:(NSURLResponse *)response;
- (void)connection:(NSURLConnection *)connection didReceiveData:(NSData *)data;
- (void)connectionDidFinishLoading:(NSURLConnection *)connection;
@end

/// Loads what an NSURLProtocol can, and fails with NSURLErrorUnsupportedURL for
/// all else.
@interface NSURLConnection : NSObject
+ (BOOL)canHandleRequest:(NSURLRequest *)request;
+ (nullable NSData *)sendSynchronousRequest:(NSURLRequest *)request
                          returningResponse:
                              (NSURLResponse *_Nullable *_Nullable)response
                                      error:(NSError **)error;
+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *_Nullable response,
                                          NSData *_Nullable data,
                                          NSError *_Nullable error))handler;

+ (nullable NSURLConnection *)connectionWithRequest:(NSURLRequest *)request
                                           delegate:(nullable id)delegate;
- (nullable instancetype)initWithRequest:(NSURLRequest *)request
                                delegate:(nullable id)delegate;
- (nullable instancetype)initWithRequest:(NSURLRequest *)request
                                delegate:(nullable id)delegate
                        startImmediately:(BOOL)startImmediately;
@property(readonly, copy) NSURLRequest *originalRequest, *currentRequest;

/// Without one of these, the delegate is called by the run loop of the thread
/// that starts the connection.
- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)unscheduleFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)setDelegateQueue:(nullable NSOperationQueue *)queue;

- (void)start;
- (void)cancel;
@end

NS_ASSUME_NONNULL_END
