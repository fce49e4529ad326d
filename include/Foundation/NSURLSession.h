#import <Foundation/NSArray.h>
#import <Foundation/NSURLRequest.h>

@class NSError, NSHTTPURLResponse, NSOperationQueue, NSURLResponse,
    NSURLSession;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT const int64_t NSURLSessionTransferSizeUnknown;

typedef NS_ENUM(NSInteger, NSURLSessionTaskState) {
  NSURLSessionTaskStateRunning,
  NSURLSessionTaskStateSuspended,
  NSURLSessionTaskStateCanceling,
  NSURLSessionTaskStateCompleted,
};

typedef NS_ENUM(NSInteger, NSURLSessionResponseDisposition) {
  NSURLSessionResponseCancel,
  NSURLSessionResponseAllow,
};

@interface NSURLSessionTask : NSObject <NSCopying>
@property(readonly) NSUInteger taskIdentifier;
@property(nullable, copy) NSString *taskDescription;
@property(nullable, readonly, copy) NSURLRequest *originalRequest,
    *currentRequest;
@property(nullable, readonly, copy) NSURLResponse *response;
@property(readonly) int64_t countOfBytesReceived, countOfBytesExpectedToReceive;
@property(readonly) NSURLSessionTaskState state;
@property(nullable, readonly, copy) NSError *error;
- (void)resume;
- (void)suspend;
- (void)cancel;
@end

@interface NSURLSessionDataTask : NSURLSessionTask
@end

@interface NSURLSessionUploadTask : NSURLSessionDataTask
@end

@interface NSURLSessionConfiguration : NSObject <NSCopying>
/// The two are alike, since there are no caches or cookies.
@property(class, readonly, strong)
    NSURLSessionConfiguration *defaultSessionConfiguration,
    *ephemeralSessionConfiguration;
@property(nullable, copy) NSArray<Class> *protocolClasses;
@property(nullable, copy) NSDictionary *HTTPAdditionalHeaders;
/// These two are for requests that have not changed their own.
@property NSURLRequestCachePolicy requestCachePolicy;
@property NSTimeInterval timeoutIntervalForRequest;
@end

@protocol NSURLSessionDelegate <NSObject>
@optional
- (void)URLSession:(NSURLSession *)session
    didBecomeInvalidWithError:(nullable NSError *)error;
@end

@protocol NSURLSessionTaskDelegate <NSURLSessionDelegate>
@optional
- (void)URLSession:(NSURLSession *)session
                          task:(NSURLSessionTask *)task
    willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                    newRequest:(NSURLRequest *)request
             completionHandler:(void (^)(NSURLRequest *_Nullable))handler;
- (void)URLSession:(NSURLSession *)session
                    task:(NSURLSessionTask *)task
    didCompleteWithError:(nullable NSError *)error;
@end

@protocol NSURLSessionDataDelegate <NSURLSessionTaskDelegate>
@optional
- (void)URLSession:(NSURLSession *)session
              dataTask:(NSURLSessionDataTask *)task
    didReceiveResponse:(NSURLResponse *)response
     completionHandler:(void (^)(NSURLSessionResponseDisposition))handler;
- (void)URLSession:(NSURLSession *)session
          dataTask:(NSURLSessionDataTask *)task
    didReceiveData:(NSData *)data;
@end

typedef void (^_NSURLDataHandler)(NSData *_Nullable data,
                                  NSURLResponse *_Nullable response,
                                  NSError *_Nullable error);

/// Loads what an NSURLProtocol can, and fails with NSURLErrorUnsupportedURL for
/// all else. Only the shared session uses the registered protocols.
@interface NSURLSession : NSObject
@property(class, readonly, strong) NSURLSession *sharedSession;
+ (NSURLSession *)sessionWithConfiguration:
    (NSURLSessionConfiguration *)configuration;
+ (NSURLSession *)
    sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
                    delegate:(nullable id<NSURLSessionDelegate>)delegate
               delegateQueue:(nullable NSOperationQueue *)queue;
@property(readonly, copy) NSURLSessionConfiguration *configuration;
@property(nullable, readonly, strong) id<NSURLSessionDelegate> delegate;
@property(readonly, strong) NSOperationQueue *delegateQueue;
@property(nullable, copy) NSString *sessionDescription;

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url;
- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url
                        completionHandler:(_NSURLDataHandler)handler;
- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request
                            completionHandler:(_NSURLDataHandler)handler;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(NSData *)body;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(nullable NSData *)body
                                completionHandler:(_NSURLDataHandler)handler;

- (void)getAllTasksWithCompletionHandler:
    (void (^)(NSArray<__kindof NSURLSessionTask *> *tasks))handler;
- (void)finishTasksAndInvalidate;
- (void)invalidateAndCancel;
@end

NS_ASSUME_NONNULL_END
