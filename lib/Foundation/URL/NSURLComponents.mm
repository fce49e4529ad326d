#import "Base/Coding.h"
#import "Support/Raise.h"
#import "URL/Parts.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSValue.h>

using namespace foundation::url;
using Part = Reference::Part;

@implementation NSURLQueryItem

+ (instancetype)queryItemWithName:(NSString *)name value:(NSString *)value {
  return [[self alloc] initWithName:name value:value];
}

- (instancetype)init {
  return [self initWithName:@"" value:nil];
}

- (instancetype)initWithName:(NSString *)name value:(NSString *)value {
  if ((self = [super init])) {
    _name = [name copy] ?: @"";
    _value = [value copy];
  }
  return self;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:_name forKey:@"NS.name"];
  [coder encodeObject:_value forKey:@"NS.value"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [self initWithName:decodeChecked(coder, NSString.class, @"NS.name")
                      value:decodeChecked(coder, NSString.class, @"NS.value")];
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqual:(id)other {
  if (![other isKindOfClass:NSURLQueryItem.class])
    return NO;
  NSURLQueryItem *item = other;
  return [_name isEqual:item.name] &&
         (_value == item.value || [_value isEqual:item.value]);
}

- (NSUInteger)hash {
  return _name.hash ^ _value.hash;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"<%@ %p> {name = %@, value = %@}",
                                    self.class, self, _name, _value];
}

@end

static Part escaped(NSString *string, std::string_view allowed) {
  Part bytes = utf8Of(string);
  return bytes ? Part(escape(*bytes, allowed)) : std::nullopt;
}

static Part requireEscaped(id receiver, SEL method, NSString *string,
                           std::string_view allowed) {
  Part text = utf8Of(string);
  if (string && !(text && isEscaped(*text, allowed)))
    raiseInMethod(NSInvalidArgumentException, receiver, method,
                  @"invalid characters in '%@'", string);
  return text;
}

static NSArray<NSURLQueryItem *> *itemsOf(const Part &query,
                                          NSString *(*convert)(const Part &)) {
  if (!query || query->empty())
    return query ? @[] : nil;
  NSMutableArray *items = [NSMutableArray array];
  for (size_t begin = 0, end; begin <= query->size(); begin = end + 1) {
    end = std::min(query->find('&', begin), query->size());
    std::string item = query->substr(begin, end - begin);
    size_t equals = item.find('=');
    NSString *value =
        equals == std::string::npos ? nil : convert(item.substr(equals + 1));
    [items addObject:[NSURLQueryItem
                         queryItemWithName:convert(item.substr(0, equals))
                                     value:value]];
  }
  return items;
}

/// `convert(string, isName)` gives the escaped text of a name or a value.
template <class Convert>
static Part queryOf(NSArray<NSURLQueryItem *> *items, Convert convert) {
  if (!items)
    return std::nullopt;
  std::string query;
  const char *separator = "";
  for (NSURLQueryItem *item in items) {
    query.append(separator).append(convert(item.name, true).value_or(""));
    if (Part value = convert(item.value, false))
      query.append("=").append(*value);
    separator = "&";
  }
  return query;
}

static NSRange rangeIn(const Reference &parts, Part Reference::*member) {
  if (!(parts.*member))
    return NSMakeRange(NSNotFound, 0);
  // The part starts where a mark would, which no URL holds.
  Reference marked = parts;
  marked.*member = " ";
  return NSMakeRange(marked.text().find(' '), (parts.*member)->size());
}

@implementation NSURLComponents {
  Reference _parts;
}

+ (instancetype)componentsWithString:(NSString *)string {
  return [[self alloc] initWithString:string];
}

+ (instancetype)componentsWithString:(NSString *)string
           encodingInvalidCharacters:(BOOL)encodes {
  return [[self alloc] initWithString:string encodingInvalidCharacters:encodes];
}

+ (instancetype)componentsWithURL:(NSURL *)url
          resolvingAgainstBaseURL:(BOOL)resolves {
  return [[self alloc] initWithURL:url resolvingAgainstBaseURL:resolves];
}

- (instancetype)initWithString:(NSString *)string {
  // NSURL escapes stray brackets.
  string = [NSURL URLWithString:string].relativeString;
  return [self initWithString:string encodingInvalidCharacters:NO];
}

- (instancetype)initWithString:(NSString *)string
     encodingInvalidCharacters:(BOOL)encodes {
  Part text = utf8Of(string);
  if (!text || !(self = [self init]))
    return nil;
  _parts = Reference::split(*text);
  if (encodes)
    _parts.escapeInvalidCharacters();
  return _parts.isValid() ? self : nil;
}

- (instancetype)initWithURL:(NSURL *)url
    resolvingAgainstBaseURL:(BOOL)resolves {
  requireArgument(self, _cmd, url, "URL");
  return
      [self initWithString:resolves ? url.absoluteString : url.relativeString];
}

- (id)copyWithZone:(NSZone *)zone {
  NSURLComponents *copy = [self.class new];
  copy->_parts = _parts;
  return copy;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSURLComponents.class] &&
         _parts == ((NSURLComponents *)other)->_parts;
}

- (NSUInteger)hash {
  return std::hash<std::string>()(_parts.text());
}

- (NSString *)description {
  return
      [NSString stringWithFormat:
                    @"<%@ %p> {scheme = %@, user = %@, password = %@, host "
                    @"= %@, port = %@, path = %@, query = %@, fragment = %@}",
                    self.class, self, self.scheme, self.percentEncodedUser,
                    self.percentEncodedPassword, self.percentEncodedHost,
                    self.port, self.percentEncodedPath,
                    self.percentEncodedQuery, self.percentEncodedFragment];
}

/// The parts as they are written out.
static Reference written(Reference parts) {
  std::string &path = parts.path;
  if (!parts.scheme) {
    // A colon in the first name would be read as the end of a scheme.
    size_t end = std::min(path.find('/'), path.size());
    path.replace(0, end, escapeRest(path.substr(0, end), "-._~!$&'()*+,;=@"));
  }
  return parts;
}

- (NSString *)string {
  const std::string &path = _parts.path;
  bool ambiguous = _parts.hasAuthority() ? !path.empty() && path[0] != '/'
                                         : path.starts_with("//");
  return ambiguous ? nil : stringOf(written(_parts).text());
}

- (NSURL *)URL {
  return [self URLRelativeToURL:nil];
}

- (NSURL *)URLRelativeToURL:(NSURL *)base {
  return [NSURL URLWithString:self.string relativeToURL:base];
}

#pragma mark The parts

// clang-format off
#define RANGE_OF(name, Name)                                                   \
  - (NSRange)rangeOf##Name { return rangeIn(written(_parts), &Reference::name); }

#define ESCAPED_PART(name, Name, allowed)                                      \
  RANGE_OF(name, Name)                                                         \
  - (NSString *)name { return unescapedStringOf(_parts.name); }                \
  - (NSString *)percentEncoded##Name { return stringOf(_parts.name); }         \
  - (void)set##Name:(NSString *)string {                                       \
    _parts.name = escaped(string, allowed);                                    \
  }                                                                            \
  - (void)setPercentEncoded##Name:(NSString *)string {                         \
    _parts.name = requireEscaped(self, _cmd, string, allowed);                 \
  }

RANGE_OF(scheme, Scheme)
RANGE_OF(port, Port)
ESCAPED_PART(user, User, InUser)
ESCAPED_PART(password, Password, InUser)
ESCAPED_PART(host, Host, allowedInHost(utf8Of(string).value_or("")))
ESCAPED_PART(query, Query, InQuery)
ESCAPED_PART(fragment, Fragment, InFragment)
// clang-format on

- (NSString *)scheme {
  return stringOf(_parts.scheme);
}

- (void)setScheme:(NSString *)scheme {
  if (scheme && !isScheme(utf8Of(scheme).value_or("")))
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"invalid characters in scheme '%@'", scheme);
  _parts.scheme = utf8Of(scheme);
}

- (NSNumber *)port {
  return portOf(_parts);
}

- (void)setPort:(NSNumber *)port {
  if (port.longLongValue < 0)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"negative port number");
  _parts.port = port ? Part(std::to_string(port.longLongValue)) : std::nullopt;
}

- (NSString *)path {
  return unescapedStringOf(_parts.path);
}

- (void)setPath:(NSString *)path {
  _parts.path = escaped(path, InNames).value_or("");
}

- (NSString *)percentEncodedPath {
  return stringOf(_parts.path);
}

- (void)setPercentEncodedPath:(NSString *)path {
  _parts.path = requireEscaped(self, _cmd, path, InPath).value_or("");
}

- (NSRange)rangeOfPath {
  Reference parts = written(_parts);
  parts.query = parts.fragment = std::nullopt;
  return NSMakeRange(parts.text().size() - parts.path.size(),
                     parts.path.size());
}

- (NSArray<NSURLQueryItem *> *)queryItems {
  return itemsOf(_parts.query, unescapedStringOf);
}

- (void)setQueryItems:(NSArray<NSURLQueryItem *> *)items {
  _parts.query = queryOf(items, [](NSString *string, bool) {
    return escaped(string, InQueryItem);
  });
}

- (NSArray<NSURLQueryItem *> *)percentEncodedQueryItems {
  return itemsOf(_parts.query, stringOf);
}

- (void)setPercentEncodedQueryItems:(NSArray<NSURLQueryItem *> *)items {
  _parts.query = queryOf(items, [&](NSString *string, bool isName) {
    return requireEscaped(self, _cmd, string, isName ? InQueryItem : InQuery);
  });
}

@end
