#import "Loading/Load.h"
#import "Support/Raise.h"

const int64_t NSURLSessionTransferSizeUnknown = -1;

@implementation NSURLSessionConfiguration

+ (NSURLSessionConfiguration *)defaultSessionConfiguration {
  return [self new];
}

+ (NSURLSessionConfiguration *)ephemeralSessionConfiguration {
  return [self new];
}

- (instancetype)init {
  if ((self = [super init])) {
    _protocolClasses = NSURLProtocol._builtinClasses;
    _timeoutIntervalForRequest = 60;
  }
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  NSURLSessionConfiguration *copy = [self.class new];
  copy.protocolClasses = self.protocolClasses;
  copy.HTTPAdditionalHeaders = self.HTTPAdditionalHeaders;
  copy.requestCachePolicy = self.requestCachePolicy;
  copy.timeoutIntervalForRequest = self.timeoutIntervalForRequest;
  return copy;
}

- (NSMutableURLRequest *)_complete:(NSURLRequest *)request {
  NSMutableURLRequest *result = [request mutableCopy];
  for (NSString *field in _HTTPAdditionalHeaders)
    if (![result valueForHTTPHeaderField:field])
      [result setValue:_HTTPAdditionalHeaders[field] forHTTPHeaderField:field];
  if (result.cachePolicy == NSURLRequestUseProtocolCachePolicy)
    result.cachePolicy = _requestCachePolicy;
  if (result.timeoutInterval == [NSURLRequest new].timeoutInterval)
    result.timeoutInterval = _timeoutIntervalForRequest;
  return result;
}

@end

@interface NSURLSession ()
@property(strong) id<NSURLSessionDelegate> delegate;
- (void)_forget:(NSURLSessionTask *)task;
@end

@interface NSURLSessionTask () <_NSURLLoadOwner>
@property NSUInteger taskIdentifier;
@property(copy) NSURLRequest *originalRequest;
@property(copy) NSURLResponse *response;
@property int64_t countOfBytesReceived, countOfBytesExpectedToReceive;
@property NSURLSessionTaskState state;
@property(copy) NSError *error;
@property NSURLSession *_session;
@property _NSURLLoad *_load;
@property _NSURLDataHandler _handler;
@end

@implementation NSURLSessionTask {
  NSMutableData *_body;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSURLRequest *)currentRequest {
  return __load.currentRequest;
}

/// A task that is cancelled or complete stays so.
- (BOOL)_enter:(NSURLSessionTaskState)state {
  @synchronized(self) {
    if (self.state >= NSURLSessionTaskStateCanceling && self.state >= state)
      return NO;
    self.state = state;
    return YES;
  }
}

- (void)resume {
  if ([self _enter:NSURLSessionTaskStateRunning])
    [__load resume];
}

- (void)suspend {
  if ([self _enter:NSURLSessionTaskStateSuspended])
    [__load suspend];
}

- (void)cancel {
  if ([self _enter:NSURLSessionTaskStateCanceling])
    [__load cancel];
}

/// The delegate, if it has the method and no handler takes its place.
static id<NSURLSessionDataDelegate> listener(NSURLSessionTask *self,
                                             SEL method) {
  id delegate = self._session.delegate;
  return !self._handler && [delegate respondsToSelector:method] ? delegate
                                                                : nil;
}

- (void)_schedule:(void (^)(void))block {
  [__session.delegateQueue addOperationWithBlock:block];
}

- (void)_redirectTo:(NSURLRequest *)request
              after:(NSURLResponse *)response
             answer:(void (^)(NSURLRequest *))answer {
  id delegate = __session.delegate;
  SEL method = @selector(
      URLSession:task:willPerformHTTPRedirection:newRequest:completionHandler:);
  if (![delegate respondsToSelector:method])
    return answer(request);
  [delegate URLSession:__session
                            task:self
      willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                      newRequest:request
               completionHandler:answer];
}

- (void)_receiveResponse:(NSURLResponse *)response
                    then:(void (^)(void))proceed {
  self.response = response;
  self.countOfBytesExpectedToReceive = response.expectedContentLength;
  id<NSURLSessionDataDelegate> delegate = listener(
      self,
      @selector(URLSession:dataTask:didReceiveResponse:completionHandler:));
  if (!delegate)
    return proceed();
  [delegate URLSession:__session
                dataTask:(NSURLSessionDataTask *)self
      didReceiveResponse:response
       completionHandler:^(NSURLSessionResponseDisposition disposition) {
         if (disposition == NSURLSessionResponseCancel)
           [self cancel];
         proceed();
       }];
}

- (void)_receiveData:(NSData *)data {
  self.countOfBytesReceived += (int64_t)data.length;
  if (__handler)
    [_body = _body ?: [NSMutableData data] appendData:data];
  [listener(self, @selector(URLSession:dataTask:didReceiveData:))
          URLSession:__session
            dataTask:(NSURLSessionDataTask *)self
      didReceiveData:data];
}

- (void)_completeWithError:(NSError *)error {
  self.error = error;
  [self _enter:NSURLSessionTaskStateCompleted];
  [listener(self, @selector(URLSession:task:didCompleteWithError:))
                URLSession:__session
                      task:self
      didCompleteWithError:error];
  if (__handler)
    __handler(error ? nil : _body ?: [NSData data], self.response, error);
  self._handler = nil;
  _body = nil;
  [__session _forget:self];
}

@end

@implementation NSURLSessionDataTask
@end

@implementation NSURLSessionUploadTask
@end

@implementation NSURLSession {
  NSURLSessionConfiguration *_configuration;
  NSMutableOrderedSet<NSURLSessionTask *> *_tasks;
  NSUInteger _lastIdentifier;
  BOOL _isShared, _isInvalid;
}

+ (NSURLSession *)sharedSession {
  static NSURLSession *shared;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    shared = [self sessionWithConfiguration:[NSURLSessionConfiguration new]];
    shared->_isShared = YES;
  });
  return shared;
}

+ (NSURLSession *)sessionWithConfiguration:
    (NSURLSessionConfiguration *)configuration {
  return [self sessionWithConfiguration:configuration
                               delegate:nil
                          delegateQueue:nil];
}

+ (NSURLSession *)sessionWithConfiguration:
                      (NSURLSessionConfiguration *)configuration
                                  delegate:(id<NSURLSessionDelegate>)delegate
                             delegateQueue:(NSOperationQueue *)queue {
  if (!queue) {
    queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = 1;
  }
  NSURLSession *session = [self new];
  session->_configuration =
      [configuration copy] ?: [NSURLSessionConfiguration new];
  session->_delegate = delegate;
  session->_delegateQueue = queue;
  session->_tasks = [NSMutableOrderedSet orderedSet];
  return session;
}

- (NSURLSessionConfiguration *)configuration {
  return [_configuration copy];
}

- (id)_taskOfClass:(Class)kind
           request:(NSURLRequest *)request
              body:(NSData *)body
           handler:(_NSURLDataHandler)handler {
  requireArgument(self, _cmd, request, "request");
  NSMutableURLRequest *complete = [_configuration _complete:request];
  if (body)
    complete.HTTPBody = body;
  NSURLSessionTask *task = [kind new];
  @synchronized(self) {
    if (_isInvalid)
      raiseWithReason(NSGenericException,
                      @"Task created in a session that has been invalidated");
    task.originalRequest = request;
    task.state = NSURLSessionTaskStateSuspended;
    task.taskIdentifier = ++_lastIdentifier;
    task._session = self;
    task._handler = handler;
    task._load = [[_NSURLLoad alloc]
        initWithRequest:complete
              protocols:_isShared ? NSURLProtocol._registeredClasses
                                  : [_configuration.protocolClasses ?: @[]
                                        arrayByAddingObjectsFromArray:
                                            NSURLProtocol._builtinClasses]
                  owner:task];
    [_tasks addObject:task];
  }
  return task;
}

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url {
  return [self dataTaskWithRequest:[NSURLRequest requestWithURL:url]];
}

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url
                        completionHandler:(_NSURLDataHandler)handler {
  return [self dataTaskWithRequest:[NSURLRequest requestWithURL:url]
                 completionHandler:handler];
}

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request {
  return [self _taskOfClass:NSURLSessionDataTask.class
                    request:request
                       body:nil
                    handler:nil];
}

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request
                            completionHandler:(_NSURLDataHandler)handler {
  return [self _taskOfClass:NSURLSessionDataTask.class
                    request:request
                       body:nil
                    handler:handler];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(NSData *)body {
  return [self _taskOfClass:NSURLSessionUploadTask.class
                    request:request
                       body:body
                    handler:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(NSData *)body
                                completionHandler:(_NSURLDataHandler)handler {
  return [self _taskOfClass:NSURLSessionUploadTask.class
                    request:request
                       body:body
                    handler:handler];
}

- (NSArray *)_allTasks {
  @synchronized(self) {
    return [NSArray arrayWithArray:_tasks.array];
  }
}

- (void)getAllTasksWithCompletionHandler:
    (void (^)(NSArray<__kindof NSURLSessionTask *> *))handler {
  NSArray *tasks = [self _allTasks];
  [_delegateQueue addOperationWithBlock:^{
    handler(tasks);
  }];
}

/// Under the lock.
- (void)_endIfIdle {
  if (!_isInvalid || _tasks.count)
    return;
  [_delegateQueue addOperationWithBlock:^{
    id<NSURLSessionDelegate> delegate = self.delegate;
    self.delegate = nil;
    if ([delegate
            respondsToSelector:@selector(
                                   URLSession:didBecomeInvalidWithError:)])
      [delegate URLSession:self didBecomeInvalidWithError:nil];
  }];
}

- (void)_forget:(NSURLSessionTask *)task {
  @synchronized(self) {
    [_tasks removeObject:task];
    [self _endIfIdle];
  }
}

- (void)finishTasksAndInvalidate {
  @synchronized(self) {
    if (_isShared || _isInvalid)
      return;
    _isInvalid = YES;
    [self _endIfIdle];
  }
}

- (void)invalidateAndCancel {
  [self finishTasksAndInvalidate];
  if (!_isShared)
    [[self _allTasks] makeObjectsPerformSelector:@selector(cancel)];
}

@end
