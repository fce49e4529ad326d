#import "Base/Coding.h"
#import "Data/DataView.h"
#import "Support/Raise.h"
#import "URL/Parts.h"
#include <strings.h>

using namespace foundation;
using namespace foundation::url;

NSString *const NSURLFileScheme = @"file";

static NSString *pathOf(NSURL *url, const Reference &parts) {
  if (parts.isOpaque() || (parts.path.empty() && !parts.hasAuthority()))
    return nil;
  std::string_view path = parts.path;
  while (path.size() > 1 && path.ends_with('/'))
    path.remove_suffix(1);
  return unescapedPathOf(url, path);
}

@implementation NSURL

+ (instancetype)URLWithString:(NSString *)string {
  return [self URLWithString:string relativeToURL:nil];
}

+ (instancetype)URLWithString:(NSString *)string relativeToURL:(NSURL *)base {
  return string ? [[self alloc] initWithString:string relativeToURL:base] : nil;
}

+ (instancetype)URLWithString:(NSString *)string
    encodingInvalidCharacters:(BOOL)encodes {
  return [[self alloc] initWithString:string encodingInvalidCharacters:encodes];
}

+ (NSURL *)URLWithDataRepresentation:(NSData *)data
                       relativeToURL:(NSURL *)base {
  return [[self alloc] initWithDataRepresentation:data relativeToURL:base];
}

+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data
                               relativeToURL:(NSURL *)base {
  return [[self alloc] initAbsoluteURLWithDataRepresentation:data
                                               relativeToURL:base];
}

- (instancetype)init {
  return [self initWithString:@"" relativeToURL:nil];
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string relativeToURL:nil];
}

- (instancetype)initWithString:(NSString *)string relativeToURL:(NSURL *)base {
  requireArgument(self, _cmd, string, "string");
  Reference::Part text = utf8Of(string);
  if (!text || !isEscaped(*text, Anywhere) ||
      text->find('#') != text->rfind('#') || !(self = [super init]))
    return nil;
  // Brackets are accepted outside the host, as `?a[]=1` is common.
  Reference parts = Reference::split(*text);
  parts.escapeInvalidCharacters();
  _relativeString = stringOf(parts.text());
  _baseURL = parts.scheme ? nil : base.absoluteURL;
  return self;
}

- (instancetype)initWithString:(NSString *)string
     encodingInvalidCharacters:(BOOL)encodes {
  string = [NSURLComponents componentsWithString:string
                       encodingInvalidCharacters:encodes]
               .string;
  return string ? [self initWithString:string] : nil;
}

- (instancetype)initWithDataRepresentation:(NSData *)data
                             relativeToURL:(NSURL *)base {
  Reference parts = Reference::split(bytesOf(data));
  parts.escapeInvalidCharacters();
  return [self initWithString:stringOf(escapeRest(parts.text(), Anywhere))
                relativeToURL:base];
}

- (instancetype)initAbsoluteURLWithDataRepresentation:(NSData *)data
                                        relativeToURL:(NSURL *)base {
  return [self initWithString:[NSURL URLWithDataRepresentation:data
                                                 relativeToURL:base]
                                  .absoluteString];
}

- (instancetype)initWithScheme:(NSString *)scheme
                          host:(NSString *)host
                          path:(NSString *)path {
  if (![path hasPrefix:@"/"])
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"path %@ is not absolute", path);
  // The host may bring a port, and the path a query.
  NSString *rest = stringOf(escape(utf8Of(path).value_or(""), InQuery));
  return [self initWithString:[NSString stringWithFormat:@"%@://%@%@", scheme,
                                                         host ?: @"", rest]];
}

#pragma mark The object

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.baseURL forKey:@"NS.base"];
  [coder encodeObject:self.relativeString forKey:@"NS.relative"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSURL *base = decodeChecked(coder, NSURL.class, @"NS.base");
  NSString *string = decodeChecked(coder, NSString.class, @"NS.relative");
  // Such a base is still being decoded.
  if (base && !base.relativeString)
    return failDecoding(coder, @"A URL is its own base.");
  self = string ? [self initWithString:string relativeToURL:base] : nil;
  return self ?: failDecoding(coder, @"not a URL: %@", string);
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSURL.class] &&
         [self.relativeString isEqual:[other relativeString]] &&
         (self.baseURL == [other baseURL] ||
          [self.baseURL isEqual:[other baseURL]]);
}

- (NSUInteger)hash {
  return self.relativeString.hash;
}

- (NSString *)description {
  return self.baseURL ? [self.relativeString
                            stringByAppendingFormat:@" -- %@", self.baseURL]
                      : self.relativeString;
}

#pragma mark The whole

- (NSString *)absoluteString {
  return self.baseURL ? stringOf(absolutePartsOf(self).text())
                      : self.relativeString;
}

- (NSURL *)absoluteURL {
  return self.baseURL ? urlWithParts(absolutePartsOf(self), nil) : self;
}

- (NSData *)dataRepresentation {
  return [self.relativeString dataUsingEncoding:NSUTF8StringEncoding];
}

#pragma mark The parts

- (NSString *)scheme {
  return stringOf(absolutePartsOf(self).scheme);
}

- (BOOL)isFileURL {
  NSString *text = (self.baseURL ?: self).relativeString;
  return strncasecmp(utf8Of(text).value_or("").c_str(), "file:", 5) == 0;
}

- (NSString *)resourceSpecifier {
  Reference parts = partsOf(self);
  parts.scheme.reset();
  if (parts.host == "" && !parts.user && !parts.port)
    parts.host.reset();
  return stringOf(parts.text());
}

- (NSString *)user {
  return unescapedStringOf(absolutePartsOf(self).user);
}

- (NSString *)password {
  return stringOf(absolutePartsOf(self).password);
}

- (NSString *)host {
  std::string host = absolutePartsOf(self).host.value_or("");
  if (host.starts_with('[') && host.ends_with(']'))
    host = host.substr(1, host.size() - 2);
  return host.empty() ? nil : unescapedStringOf(host);
}

- (NSNumber *)port {
  return portOf(absolutePartsOf(self));
}

- (NSString *)path {
  return pathOf(self, absolutePartsOf(self));
}

- (NSString *)relativePath {
  return pathOf(self, partsOf(self));
}

- (BOOL)hasDirectoryPath {
  Reference parts = absolutePartsOf(self);
  std::string_view last = segmentsOf(parts.path).back();
  return !parts.path.empty() && (last.empty() || last == "." || last == "..");
}

- (NSString *)parameterString {
  return nil;
}

- (NSString *)query {
  Reference parts = absolutePartsOf(self);
  return parts.isOpaque() ? nil : stringOf(parts.query);
}

- (NSString *)fragment {
  return stringOf(partsOf(self).fragment);
}

@end
