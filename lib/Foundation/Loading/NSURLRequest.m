#import "Loading/Load.h"

NSString *headerNamed(NSDictionary *fields, NSString *name) {
  for (NSString *each in fields)
    if ([each caseInsensitiveCompare:name] == NSOrderedSame)
      return each;
  return nil;
}

@interface NSURLRequest () {
@protected
  NSURL *_URL, *_mainDocumentURL;
  NSURLRequestCachePolicy _cachePolicy;
  NSTimeInterval _timeoutInterval;
  NSString *_HTTPMethod;
  NSDictionary *_allHTTPHeaderFields;
  NSData *_HTTPBody;
  NSInputStream *_HTTPBodyStream;
  BOOL _allowsCellularAccess, _HTTPShouldHandleCookies,
      _HTTPShouldUsePipelining;
}
@end

/// What is compared and archived. A copy also has the body's stream.
static NSArray<NSString *> *valueKeys(void) {
  return @[
    @"URL", @"mainDocumentURL", @"cachePolicy", @"timeoutInterval",
    @"HTTPMethod", @"allHTTPHeaderFields", @"HTTPBody", @"allowsCellularAccess",
    @"HTTPShouldHandleCookies", @"HTTPShouldUsePipelining"
  ];
}

@implementation NSURLRequest

+ (instancetype)requestWithURL:(NSURL *)url {
  return [[self alloc] initWithURL:url];
}

+ (instancetype)requestWithURL:(NSURL *)url
                   cachePolicy:(NSURLRequestCachePolicy)cachePolicy
               timeoutInterval:(NSTimeInterval)timeoutInterval {
  return [[self alloc] initWithURL:url
                       cachePolicy:cachePolicy
                   timeoutInterval:timeoutInterval];
}

- (instancetype)init {
  if ((self = [super init])) {
    _timeoutInterval = 60;
    _HTTPMethod = @"GET";
    _allowsCellularAccess = _HTTPShouldHandleCookies = YES;
  }
  return self;
}

- (instancetype)initWithURL:(NSURL *)url {
  return [self initWithURL:url
               cachePolicy:NSURLRequestUseProtocolCachePolicy
           timeoutInterval:60];
}

- (instancetype)initWithURL:(NSURL *)url
                cachePolicy:(NSURLRequestCachePolicy)cachePolicy
            timeoutInterval:(NSTimeInterval)timeoutInterval {
  if ((self = [self init])) {
    _URL = [url copy];
    _cachePolicy = cachePolicy;
    _timeoutInterval = timeoutInterval;
  }
  return self;
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field {
  return _allHTTPHeaderFields[headerNamed(_allHTTPHeaderFields, field)];
}

static id copyAs(NSURLRequest *self, Class kind) {
  NSURLRequest *copy = [kind new];
  [copy setValuesForKeysWithDictionary:
            [self dictionaryWithValuesForKeys:valueKeys()]];
  copy->_HTTPBodyStream = self->_HTTPBodyStream;
  copy._protocolProperties = self._protocolProperties;
  return copy;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self isKindOfClass:NSMutableURLRequest.class]
             ? copyAs(self, NSURLRequest.class)
             : self;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return copyAs(self, NSMutableURLRequest.class);
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSURLRequest.class] &&
         [[self dictionaryWithValuesForKeys:valueKeys()]
             isEqual:[other dictionaryWithValuesForKeys:valueKeys()]];
}

- (NSUInteger)hash {
  return _URL.hash;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@ { URL: %@ }", super.description, _URL];
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  for (NSString *key in valueKeys())
    [coder encodeObject:[self valueForKey:key] forKey:key];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSSet *classes =
      [NSSet setWithObjects:NSURL.class, NSNumber.class, NSString.class,
                            NSDictionary.class, NSData.class, nil];
  self = [self init];
  for (NSString *key in valueKeys()) {
    id value = [coder decodeObjectOfClasses:classes forKey:key];
    if (value)
      [self setValue:value forKey:key];
  }
  return self;
}

@end

@implementation NSMutableURLRequest

@dynamic URL, mainDocumentURL, cachePolicy, timeoutInterval, HTTPMethod,
    allHTTPHeaderFields, HTTPBody, HTTPBodyStream, allowsCellularAccess,
    HTTPShouldHandleCookies, HTTPShouldUsePipelining;

- (void)setURL:(NSURL *)url {
  _URL = [url copy];
}

- (void)setMainDocumentURL:(NSURL *)url {
  _mainDocumentURL = [url copy];
}

- (void)setCachePolicy:(NSURLRequestCachePolicy)policy {
  _cachePolicy = policy;
}

- (void)setTimeoutInterval:(NSTimeInterval)seconds {
  _timeoutInterval = seconds;
}

- (void)setHTTPMethod:(NSString *)method {
  _HTTPMethod = [method copy] ?: @"GET";
}

- (void)setHTTPBody:(NSData *)body {
  _HTTPBody = [body copy];
  _HTTPBodyStream = nil;
}

- (void)setHTTPBodyStream:(NSInputStream *)stream {
  _HTTPBodyStream = stream;
  _HTTPBody = nil;
}

- (void)setAllowsCellularAccess:(BOOL)allows {
  _allowsCellularAccess = allows;
}

- (void)setHTTPShouldHandleCookies:(BOOL)should {
  _HTTPShouldHandleCookies = should;
}

- (void)setHTTPShouldUsePipelining:(BOOL)should {
  _HTTPShouldUsePipelining = should;
}

- (void)setValue:(NSString *)value forHTTPHeaderField:(NSString *)field {
  NSMutableDictionary *fields =
      [_allHTTPHeaderFields mutableCopy] ?: [NSMutableDictionary dictionary];
  fields[headerNamed(fields, field) ?: field] = [value copy];
  _allHTTPHeaderFields = [fields copy];
}

- (void)addValue:(NSString *)value forHTTPHeaderField:(NSString *)field {
  NSString *earlier = [self valueForHTTPHeaderField:field];
  [self setValue:[earlier stringByAppendingFormat:@",%@", value] ?: value
      forHTTPHeaderField:field];
}

- (void)setAllHTTPHeaderFields:(NSDictionary *)fields {
  for (NSString *field in fields)
    [self setValue:fields[field] forHTTPHeaderField:field];
}

@end
