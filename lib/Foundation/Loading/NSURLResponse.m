#import "Loading/Load.h"

static NSString *trimmed(NSString *text) {
  return
      [text stringByTrimmingCharactersInSet:
                [NSCharacterSet characterSetWithCharactersInString:@" \t\""]];
}

NSString *mediaTypeOf(NSString *contentType) {
  return trimmed([contentType componentsSeparatedByString:@";"][0])
      .lowercaseString;
}

NSString *parameterOf(NSString *field, NSString *name) {
  NSString *start = [name stringByAppendingString:@"="];
  for (NSString *part in [field componentsSeparatedByString:@";"])
    if ([trimmed(part).lowercaseString hasPrefix:start])
      return trimmed([trimmed(part) substringFromIndex:start.length]);
  return nil;
}

@implementation NSURLResponse

- (instancetype)initWithURL:(NSURL *)url
                   MIMEType:(NSString *)MIMEType
      expectedContentLength:(NSInteger)length
           textEncodingName:(NSString *)name {
  if ((self = [super init])) {
    _URL = [url copy];
    _MIMEType = [MIMEType copy];
    _expectedContentLength = length;
    _textEncodingName = [name copy];
  }
  return self;
}

- (NSString *)suggestedFilename {
  NSString *name = _URL.lastPathComponent;
  return name.length && ![name isEqual:@"/"] ? name : @"Unknown";
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:_URL forKey:@"URL"];
  [coder encodeObject:_MIMEType forKey:@"type"];
  [coder encodeInt64:_expectedContentLength forKey:@"length"];
  [coder encodeObject:_textEncodingName forKey:@"encoding"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  Class string = NSString.class;
  return [self initWithURL:[coder decodeObjectOfClass:NSURL.class forKey:@"URL"]
                   MIMEType:[coder decodeObjectOfClass:string forKey:@"type"]
      expectedContentLength:[coder decodeInt64ForKey:@"length"]
           textEncodingName:[coder decodeObjectOfClass:string
                                                forKey:@"encoding"]];
}

@end

@implementation NSHTTPURLResponse

- (instancetype)initWithURL:(NSURL *)url
                 statusCode:(NSInteger)statusCode
                HTTPVersion:(NSString *)version
               headerFields:(NSDictionary *)fields {
  NSString *type = fields[headerNamed(fields, @"Content-Type")];
  NSString *length = fields[headerNamed(fields, @"Content-Length")];
  if ((self = [super initWithURL:url
                        MIMEType:mediaTypeOf(type)
           expectedContentLength:length ? length.integerValue
                                        : NSURLResponseUnknownLength
                textEncodingName:parameterOf(type, @"charset")
                                     .lowercaseString])) {
    _statusCode = statusCode;
    _allHeaderFields = [fields copy] ?: @{};
  }
  return self;
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field {
  return _allHeaderFields[headerNamed(_allHeaderFields, field)];
}

- (NSString *)suggestedFilename {
  NSString *name = parameterOf(
      [self valueForHTTPHeaderField:@"Content-Disposition"], @"filename");
  return [name stringByReplacingOccurrencesOfString:@"/" withString:@"_"]
             ?: super.suggestedFilename;
}

+ (NSString *)localizedStringForStatusCode:(NSInteger)statusCode {
  // For each hundred, its general name and then those of its codes.
  static const char *const names[][20] = {
      {"informational", "continue", "switching protocols"},
      {"success", "no error", "created", "accepted",
       "non-authoritative information", "no content", "reset content",
       "partial content"},
      {"redirected", "multiple choices", "moved permanently", "found",
       "see other", "not modified", "needs proxy", NULL,
       "temporarily redirected"},
      {"client error", "bad request", "unauthorized", "payment required",
       "forbidden", "not found", "method not allowed", "unacceptable",
       "proxy authentication required", "request timed out", "conflict",
       "no longer exists", "length required", "precondition failed",
       "request too large", "requested URL too long", "unsupported media type",
       "requested range not satisfiable", "expectation failed"},
      {"server error", "internal server error", "unimplemented", "bad gateway",
       "service unavailable", "gateway timed out", "unsupported version"}};
  if (statusCode < 100 || statusCode >= 600)
    return @"server error";
  const char *const *row = names[statusCode / 100 - 1];
  NSInteger column = statusCode % 100 + 1;
  return @(column < 20 && row[column] ? row[column] : row[0]);
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [super encodeWithCoder:coder];
  [coder encodeInteger:_statusCode forKey:@"status"];
  [coder encodeObject:_allHeaderFields forKey:@"fields"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if ((self = [super initWithCoder:coder])) {
    _statusCode = [coder decodeIntegerForKey:@"status"];
    _allHeaderFields =
        [coder decodeObjectOfClasses:[NSSet setWithObjects:NSDictionary.class,
                                                           NSString.class, nil]
                              forKey:@"fields"];
  }
  return self;
}

@end
