#import "Loading/Load.h"

enum { MaxRedirects = 16 };

/// It calls -proceed once the owner has dealt with it.
typedef void (^Event)(id<_NSURLLoadOwner> owner);

NSError *errorOfURL(NSInteger code, NSURL *url, NSString *description) {
  NSMutableDictionary *info = [NSMutableDictionary dictionary];
  info[NSLocalizedDescriptionKey] = description;
  info[NSURLErrorFailingURLErrorKey] = url;
  info[NSURLErrorFailingURLStringErrorKey] = url.absoluteString;
  return [NSError errorWithDomain:NSURLErrorDomain code:code userInfo:info];
}

@implementation _NSURLLoad {
  NSArray<Class> *_protocols;
  id<_NSURLLoadOwner> _owner;
  NSMutableArray<Event> *_events;
  /// What any other protocol says is ignored.
  NSURLProtocol *_protocol;
  NSTimer *_timer;
  NSUInteger _redirects;
  BOOL _isStarted, _isSuspended, _isDelivering, _isCancelled;
}

+ (void)serve {
  [NSRunLoop.currentRunLoop addPort:[NSPort port] forMode:NSDefaultRunLoopMode];
  [NSRunLoop.currentRunLoop run];
}

+ (void)call:(void (^)(void))block {
  block();
}

static void onLoadingThread(void (^block)(void)) {
  static NSThread *thread;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    thread = [[NSThread alloc] initWithTarget:_NSURLLoad.class
                                     selector:@selector(serve)
                                       object:nil];
    thread.name = @"URL loading";
    [thread start];
  });
  [_NSURLLoad performSelector:@selector(call:)
                     onThread:thread
                   withObject:[block copy]
                waitUntilDone:NO];
}

- (instancetype)initWithRequest:(NSURLRequest *)request
                      protocols:(NSArray *)protocols
                          owner:(id<_NSURLLoadOwner>)owner {
  if ((self = [super init])) {
    _currentRequest = [request copy];
    _protocols = protocols;
    _owner = owner;
    _events = [NSMutableArray array];
  }
  return self;
}

#pragma mark Events

- (void)deliver {
  id<_NSURLLoadOwner> owner;
  @synchronized(self) {
    if (_isDelivering || _isSuspended || !_events.count)
      return;
    _isDelivering = YES;
    owner = _owner;
  }
  // The event is taken only now, so that none follows -cancel.
  [owner _schedule:^{
    Event event;
    @synchronized(self) {
      event = self->_events.firstObject;
      [self->_events removeObjectAtIndex:0];
    }
    event(owner);
  }];
}

- (void)proceed {
  @synchronized(self) {
    _isDelivering = NO;
  }
  [self deliver];
}

- (Event)completionWithError:(NSError *)error {
  return ^(id<_NSURLLoadOwner> owner) {
    @synchronized(self) {
      self->_owner = nil;
      [self->_events removeAllObjects];
    }
    [owner _completeWithError:error];
  };
}

- (void)post:(Event)event from:(NSURLProtocol *)protocol isLast:(BOOL)isLast {
  @synchronized(self) {
    if (protocol != _protocol || _isCancelled)
      return;
    [_events addObject:event];
    _timer.fireDate = [NSDate dateWithTimeIntervalSinceNow:_timer.timeInterval];
    if (isLast)
      [self stopProtocol];
  }
  [self deliver];
}

- (void)fail:(NSInteger)code saying:(NSString *)text from:(id)protocol {
  [self URLProtocol:protocol
      didFailWithError:errorOfURL(code, self.currentRequest.URL, text)];
}

#pragma mark The protocol

- (void)startProtocol {
  NSURLRequest *request = self.currentRequest;
  Class chosen = [NSURLProtocol _classForRequest:request among:_protocols];
  if (_redirects > MaxRedirects)
    return [self fail:NSURLErrorHTTPTooManyRedirects
               saying:@"too many HTTP redirects"
                 from:nil];
  if (!chosen)
    return [self fail:NSURLErrorUnsupportedURL
               saying:@"unsupported URL: only file: and data: are built in"
                 from:nil];
  NSURLProtocol *protocol = [(NSURLProtocol *)[chosen alloc]
      initWithRequest:[chosen canonicalRequestForRequest:request]
       cachedResponse:nil
               client:self];
  @synchronized(self) {
    if (_isCancelled)
      return;
    _protocol = protocol;
    if (request.timeoutInterval > 0)
      _timer = [NSTimer scheduledTimerWithTimeInterval:request.timeoutInterval
                                                target:self
                                              selector:@selector(timeOut:)
                                              userInfo:protocol
                                               repeats:YES];
  }
  [protocol startLoading];
}

- (void)timeOut:(NSTimer *)timer {
  @synchronized(self) {
    if (_isSuspended)
      return;
  }
  [self fail:NSURLErrorTimedOut
      saying:@"The request timed out."
        from:timer.userInfo];
}

/// Under the lock.
- (void)stopProtocol {
  NSURLProtocol *protocol = _protocol;
  NSTimer *timer = _timer;
  _protocol = nil;
  _timer = nil;
  onLoadingThread(^{
    [timer invalidate];
    [protocol stopLoading];
  });
}

- (void)follow:(NSURLRequest *)request {
  @synchronized(self) {
    if (_isCancelled)
      return;
    [self stopProtocol];
    [_events removeAllObjects];
    _currentRequest = [request copy];
    _redirects++;
  }
  onLoadingThread(^{
    [self startProtocol];
  });
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    wasRedirectedToRequest:(NSURLRequest *)request
          redirectResponse:(NSURLResponse *)response {
  Event event = ^(id<_NSURLLoadOwner> owner) {
    [owner _redirectTo:request
                 after:response
                answer:^(NSURLRequest *next) {
                  if (next)
                    [self follow:next];
                  [self proceed];
                }];
  };
  [self post:event from:protocol isLast:NO];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveResponse:(NSURLResponse *)response
    cacheStoragePolicy:(NSURLCacheStoragePolicy)policy {
  Event event = ^(id<_NSURLLoadOwner> owner) {
    [owner _receiveResponse:response
                       then:^{
                         [self proceed];
                       }];
  };
  [self post:event from:protocol isLast:NO];
}

- (void)URLProtocol:(NSURLProtocol *)protocol didLoadData:(NSData *)data {
  NSData *copy = [data copy];
  Event event = ^(id<_NSURLLoadOwner> owner) {
    if (copy.length)
      [owner _receiveData:copy];
    [self proceed];
  };
  [self post:event from:protocol isLast:NO];
}

- (void)URLProtocolDidFinishLoading:(NSURLProtocol *)protocol {
  [self post:[self completionWithError:nil] from:protocol isLast:YES];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didFailWithError:(NSError *)error {
  [self post:[self completionWithError:error] from:protocol isLast:YES];
}

#pragma mark The owner

- (void)resume {
  @synchronized(self) {
    _isSuspended = NO;
    if (!_isStarted)
      onLoadingThread(^{
        [self startProtocol];
      });
    _isStarted = YES;
  }
  [self deliver];
}

- (void)suspend {
  @synchronized(self) {
    _isSuspended = !_isCancelled;
  }
}

- (void)cancel {
  @synchronized(self) {
    if (_isCancelled || !_owner)
      return;
    _isCancelled = _isStarted = YES;
    _isSuspended = NO;
    [self stopProtocol];
    NSError *error =
        errorOfURL(NSURLErrorCancelled, _currentRequest.URL, @"cancelled");
    [_events setArray:@[ [self completionWithError:error] ]];
  }
  [self deliver];
}

@end
