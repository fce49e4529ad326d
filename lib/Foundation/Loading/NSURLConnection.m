#import "Loading/Load.h"

@interface NSURLConnection () <_NSURLLoadOwner>
@property id delegate;
@end

@implementation NSURLConnection {
  _NSURLLoad *_load;
  NSOperationQueue *_queue;
  NSRunLoop *_runLoop;
  NSMutableSet<NSRunLoopMode> *_modes;
  /// Keeps the run loop waiting while the load lasts.
  NSPort *_port;
}

+ (BOOL)canHandleRequest:(NSURLRequest *)request {
  return
      [NSURLProtocol _classForRequest:request
                                among:NSURLProtocol._registeredClasses] != Nil;
}

+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:
                  (void (^)(NSURLResponse *, NSData *, NSError *))handler {
  NSURLSessionConfiguration *configuration = [NSURLSessionConfiguration new];
  configuration.protocolClasses = NSURLProtocol._registeredClasses;
  [[[NSURLSession sessionWithConfiguration:configuration]
      dataTaskWithRequest:request
        completionHandler:^(NSData *data, NSURLResponse *response,
                            NSError *error) {
          [queue addOperationWithBlock:^{
            handler(response, data, error);
          }];
        }] resume];
}

+ (NSData *)sendSynchronousRequest:(NSURLRequest *)request
                 returningResponse:(NSURLResponse **)response
                             error:(NSError **)error {
  NSConditionLock *done = [[NSConditionLock alloc] initWithCondition:NO];
  __block NSData *body;
  __block NSURLResponse *head;
  __block NSError *failure;
  [self sendAsynchronousRequest:request
                          queue:[NSOperationQueue new]
              completionHandler:^(NSURLResponse *gotHead, NSData *gotBody,
                                  NSError *gotFailure) {
                [done lock];
                head = gotHead;
                body = gotBody;
                failure = gotFailure;
                [done unlockWithCondition:YES];
              }];
  [done lockWhenCondition:YES];
  [done unlock];
  if (response)
    *response = head;
  if (error && failure)
    *error = failure;
  return body;
}

+ (NSURLConnection *)connectionWithRequest:(NSURLRequest *)request
                                  delegate:(id)delegate {
  return [[self alloc] initWithRequest:request delegate:delegate];
}

- (instancetype)initWithRequest:(NSURLRequest *)request delegate:(id)delegate {
  return [self initWithRequest:request delegate:delegate startImmediately:YES];
}

- (instancetype)initWithRequest:(NSURLRequest *)request
                       delegate:(id)delegate
               startImmediately:(BOOL)startImmediately {
  if ((self = [super init])) {
    _originalRequest = [request copy];
    _delegate = delegate;
    _modes = [NSMutableSet set];
    if (startImmediately)
      [self start];
  }
  return self;
}

- (NSURLRequest *)currentRequest {
  return _load.currentRequest ?: _originalRequest;
}

- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
  @synchronized(self) {
    _runLoop = runLoop;
    [_modes addObject:mode];
    if (_port)
      [runLoop addPort:_port forMode:mode];
  }
}

- (void)unscheduleFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
  @synchronized(self) {
    [_modes removeObject:mode];
    if (_port)
      [runLoop removePort:_port forMode:mode];
  }
}

- (void)setDelegateQueue:(NSOperationQueue *)queue {
  _queue = queue;
}

- (void)start {
  if (_load)
    return;
  if (!_queue && !_modes.count)
    [self scheduleInRunLoop:NSRunLoop.currentRunLoop
                    forMode:NSDefaultRunLoopMode];
  _port = [NSPort port];
  for (NSRunLoopMode mode in _modes)
    [_runLoop addPort:_port forMode:mode];
  _load = [[_NSURLLoad alloc] initWithRequest:_originalRequest
                                    protocols:NSURLProtocol._registeredClasses
                                        owner:self];
  [_load resume];
}

- (void)cancel {
  self.delegate = nil;
  [_load cancel];
}

static id<NSURLConnectionDataDelegate> listener(NSURLConnection *self,
                                                SEL method) {
  id delegate = self.delegate;
  return [delegate respondsToSelector:method] ? delegate : nil;
}

- (void)_schedule:(void (^)(void))block {
  if (_queue)
    return [_queue addOperationWithBlock:block];
  @synchronized(self) {
    [_runLoop performInModes:_modes.allObjects block:block];
  }
}

- (void)_redirectTo:(NSURLRequest *)request
              after:(NSURLResponse *)response
             answer:(void (^)(NSURLRequest *))answer {
  id<NSURLConnectionDataDelegate> delegate =
      listener(self, @selector(connection:willSendRequest:redirectResponse:));
  answer(delegate ? [delegate connection:self
                         willSendRequest:request
                        redirectResponse:response]
                  : request);
}

- (void)_receiveResponse:(NSURLResponse *)response
                    then:(void (^)(void))proceed {
  [listener(self, @selector(connection:didReceiveResponse:))
              connection:self
      didReceiveResponse:response];
  proceed();
}

- (void)_receiveData:(NSData *)data {
  [listener(self, @selector(connection:didReceiveData:)) connection:self
                                                     didReceiveData:data];
}

- (void)_completeWithError:(NSError *)error {
  if (error)
    [listener(self, @selector(connection:didFailWithError:)) connection:self
                                                       didFailWithError:error];
  else
    [listener(self, @selector(connectionDidFinishLoading:))
        connectionDidFinishLoading:self];
  self.delegate = nil;
  for (NSRunLoopMode mode in _modes.allObjects)
    [self unscheduleFromRunLoop:_runLoop forMode:mode];
}

@end
