#import "Loading/Load.h"
#import "Support/Raise.h"

@interface _NSLocalURLProtocol : NSURLProtocol
@end

static NSArray<Class> *registered;

@implementation NSURLProtocol

+ (NSArray *)_builtinClasses {
  return @[ _NSLocalURLProtocol.class ];
}

+ (NSArray *)_registeredClasses {
  @synchronized(NSURLProtocol.class) {
    return registered ?: self._builtinClasses;
  }
}

+ (BOOL)registerClass:(Class)protocolClass {
  if (![protocolClass isSubclassOfClass:NSURLProtocol.class])
    return NO;
  @synchronized(NSURLProtocol.class) {
    [self unregisterClass:protocolClass];
    registered = [@[ protocolClass ] arrayByAddingObjectsFromArray:registered];
  }
  return YES;
}

+ (void)unregisterClass:(Class)protocolClass {
  @synchronized(NSURLProtocol.class) {
    NSMutableArray *others = [self._registeredClasses mutableCopy];
    [others removeObjectIdenticalTo:protocolClass];
    registered = others;
  }
}

+ (Class)_classForRequest:(NSURLRequest *)request among:(NSArray *)all {
  for (Class each in all)
    if ([each canInitWithRequest:request])
      return each;
  return Nil;
}

+ (id)propertyForKey:(NSString *)key inRequest:(NSURLRequest *)request {
  return request._protocolProperties[key];
}

static void setProperty(NSURLRequest *request, NSString *key, id value) {
  NSMutableDictionary *properties = [request._protocolProperties mutableCopy]
                                        ?: [NSMutableDictionary dictionary];
  properties[key] = value;
  request._protocolProperties = properties;
}

+ (void)setProperty:(id)value
             forKey:(NSString *)key
          inRequest:(NSMutableURLRequest *)request {
  setProperty(request, key, value);
}

+ (void)removePropertyForKey:(NSString *)key
                   inRequest:(NSMutableURLRequest *)request {
  setProperty(request, key, nil);
}

- (instancetype)initWithRequest:(NSURLRequest *)request
                 cachedResponse:(NSCachedURLResponse *)cachedResponse
                         client:(id<NSURLProtocolClient>)client {
  if ((self = [super init])) {
    _request = [request copy];
    _client = client;
  }
  return self;
}

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
  raiseAbstractMethod(self, _cmd);
}

+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request {
  raiseAbstractMethod(self, _cmd);
}

- (void)startLoading {
  raiseAbstractMethod(self, _cmd);
}

- (void)stopLoading {
  raiseAbstractMethod(self, _cmd);
}

@end

static NSString *contentTypeOf(NSURL *url) {
  if (url.fileURL)
    return @{
      @"css" : @"text/css",
      @"gif" : @"image/gif",
      @"htm" : @"text/html",
      @"html" : @"text/html",
      @"jpeg" : @"image/jpeg",
      @"jpg" : @"image/jpeg",
      @"js" : @"text/javascript",
      @"json" : @"application/json",
      @"pdf" : @"application/pdf",
      @"png" : @"image/png",
      @"txt" : @"text/plain",
      @"xml" : @"application/xml"
    }[url.pathExtension.lowercaseString]
               ?: @"application/octet-stream";
  NSString *type = [url.resourceSpecifier componentsSeparatedByString:@","][0];
  return mediaTypeOf(type).length ? type : @"text/plain;charset=us-ascii";
}

static NSInteger codeOfFailure(NSURL *url, NSError *cause) {
  BOOL isFolder = NO;
  if (!url.fileURL)
    return NSURLErrorBadURL;
  if (cause.code == NSFileReadNoPermissionError)
    return NSURLErrorNoPermissionsToReadFile;
  if (![NSFileManager.defaultManager fileExistsAtPath:url.path
                                          isDirectory:&isFolder])
    return NSURLErrorFileDoesNotExist;
  return isFolder ? NSURLErrorFileIsDirectory : NSURLErrorCannotOpenFile;
}

@implementation _NSLocalURLProtocol

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
  return request.URL.fileURL ||
         [request.URL.scheme.lowercaseString isEqual:@"data"];
}

+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request {
  return request;
}

- (void)startLoading {
  NSURL *url = self.request.URL;
  NSError *cause;
  NSData *data = [NSData dataWithContentsOfURL:url options:0 error:&cause];
  if (!data)
    return [self.client URLProtocol:self
                   didFailWithError:errorOfURL(codeOfFailure(url, cause), url,
                                               cause.localizedDescription)];
  NSString *type = contentTypeOf(url);
  NSURLResponse *response =
      [[NSURLResponse alloc] initWithURL:url
                                MIMEType:mediaTypeOf(type)
                   expectedContentLength:(NSInteger)data.length
                        textEncodingName:parameterOf(type, @"charset")];
  [self.client URLProtocol:self
        didReceiveResponse:response
        cacheStoragePolicy:NSURLCacheStorageNotAllowed];
  [self.client URLProtocol:self didLoadData:data];
  [self.client URLProtocolDidFinishLoading:self];
}

/// -startLoading has left nothing running.
- (void)stopLoading {
}

@end
