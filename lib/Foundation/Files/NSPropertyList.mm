// Reads XML property lists, on expat.

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>
#include <charconv>
#include <expat.h>
#include <limits.h>
#include <string>
#include <time.h>
#include <utility>
#include <vector>

namespace {

constexpr size_t MaxDepth = 512;

std::string_view trimmed(std::string_view text) {
  const char *spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

/// Removes a sign, and tells whether it was a minus.
bool takeSign(std::string_view &text) {
  bool isNegative = text.starts_with('-');
  text.remove_prefix(isNegative || text.starts_with('+'));
  return isNegative;
}

template <class Number, class... Base>
bool parseUnsigned(std::string_view text, Number &value, Base... base) {
  auto [end, fault] = std::from_chars(text.begin(), text.end(), value, base...);
  return fault == std::errc() && end == text.end() && !text.starts_with('-');
}

NSNumber *parseInteger(std::string_view text) {
  bool isNegative = takeSign(text);
  bool isHex = text.starts_with("0x") || text.starts_with("0X");
  unsigned long long size;
  if (!parseUnsigned(text.substr(isHex ? 2 : 0), size, isHex ? 16 : 10))
    return nil;
  if (isNegative)
    return size <= LLONG_MAX + 1ULL ? @((long long)-size) : nil;
  return size <= LLONG_MAX ? @((long long)size) : @(size);
}

NSNumber *parseReal(std::string_view text) {
  bool isNegative = takeSign(text);
  double size;
  return parseUnsigned(text, size) ? @(isNegative ? -size : size) : nil;
}

NSDate *parseDate(const std::string &text) {
  tm parts{};
  const char *end = strptime(text.c_str(), "%Y-%m-%dT%H:%M:%SZ", &parts);
  return end && !*end
             ? [NSDate
                   dateWithTimeIntervalSince1970:NSTimeInterval(timegm(&parts))]
             : nil;
}

class Reader {
public:
  explicit Reader(NSPropertyListReadOptions options) : options(options) {
    XML_SetUserData(parser, this);
    XML_SetElementHandler(
        parser,
        [](void *reader, const char *name, const char **) {
          static_cast<Reader *>(reader)->begin(name);
        },
        [](void *reader, const char *name) {
          static_cast<Reader *>(reader)->end(name);
        });
    XML_SetCharacterDataHandler(
        parser, [](void *reader, const char *bytes, int length) {
          static_cast<Reader *>(reader)->text.append(bytes, length);
        });
    // The format has no entities of its own, so none is ever expanded.
    XML_SetEntityDeclHandler(parser, [](void *reader, auto...) {
      static_cast<Reader *>(reader)->fail("an entity is declared");
    });
    XML_SetSkippedEntityHandler(parser, [](void *reader, const char *, int) {
      static_cast<Reader *>(reader)->fail("an entity is unknown");
    });
  }
  Reader(const Reader &) = delete;
  ~Reader() { XML_ParserFree(parser); }

  id read(NSData *data) {
    if (data.length > INT_MAX)
      fail("the data is too long");
    else if (!XML_Parse(parser, (const char *)data.bytes, int(data.length),
                        true))
      fail(XML_ErrorString(XML_GetErrorCode(parser)));
    else if (!root)
      fail("there is no value");
    return fault ? nil : root;
  }

  NSString *fault;

private:
  struct OpenContainer {
    id container;
    bool isDictionary;
    /// The key of the next value.
    NSString *key;
  };

  void fail(const char *reason) {
    if (!fault)
      fault =
          [NSString stringWithFormat:@"On line %lu, %s.",
                                     XML_GetCurrentLineNumber(parser), reason];
    XML_StopParser(parser, false);
  }

  void begin(std::string_view name) {
    if (inLeaf || !trimmed(text).empty())
      return fail("text and elements are mixed");
    if (name == "plist" && !open.empty())
      return fail("a plist element is out of place");
    text.clear();
    if (name == "array")
      open.push_back({[NSMutableArray new], false, nil});
    else if (name == "dict")
      open.push_back({[NSMutableDictionary new], true, nil});
    else
      inLeaf = name != "plist";
    if (open.size() > MaxDepth)
      fail("the nesting is too deep");
  }

  void end(std::string_view name) {
    if (fault)
      return;
    if (!std::exchange(inLeaf, false) && !trimmed(text).empty())
      return fail("text and elements are mixed");
    if (name == "key")
      setKey();
    else if (name == "array" || name == "dict")
      closeContainer();
    else if (name != "plist")
      add(leaf(name));
    text.clear();
  }

  void setKey() {
    if (open.empty() || !open.back().isDictionary || open.back().key)
      return fail("a key is out of place");
    open.back().key = @(text.c_str());
  }

  void closeContainer() {
    if (open.back().key)
      return fail("a key has no value");
    id container = open.back().container;
    open.pop_back();
    add(options == NSPropertyListImmutable ? [container copy] : container);
  }

  id leaf(std::string_view name) {
    if (name == "true" || name == "false")
      return trimmed(text).empty() ? [NSNumber numberWithBool:name == "true"]
                                   : nil;
    if (name == "integer")
      return parseInteger(trimmed(text));
    if (name == "real")
      return parseReal(trimmed(text));
    if (name == "date")
      return parseDate(std::string(trimmed(text)));
    id value = nil;
    if (name == "string")
      value = @(text.c_str());
    // Apple refuses <data/>, whose end takes no bytes, but not <data></data>.
    else if (name == "data" && XML_GetCurrentByteCount(parser) != 0)
      value = [[NSData alloc]
          initWithBase64EncodedString:@(text.c_str())
                              options:
                                  NSDataBase64DecodingIgnoreUnknownCharacters];
    return options == NSPropertyListMutableContainersAndLeaves
               ? [value mutableCopy]
               : value;
  }

  void add(id value) {
    if (!value)
      return fail("an element is unknown, or its text is malformed");
    if (open.empty() && root)
      return fail("there is a second value");
    if (open.empty()) {
      root = value;
    } else if (!open.back().isDictionary) {
      [(NSMutableArray *)open.back().container addObject:value];
    } else if (NSString *key = open.back().key) {
      [(NSMutableDictionary *)open.back().container setObject:value forKey:key];
      open.back().key = nil;
    } else {
      fail("a value has no key");
    }
  }

  XML_Parser parser = XML_ParserCreate(nullptr);
  NSPropertyListReadOptions options;
  std::vector<OpenContainer> open;
  std::string text;
  bool inLeaf = false;
  id root;
};

id contentsOfFile(NSString *path, Class kind) {
  id value = Reader(NSPropertyListImmutable)
                 .read([NSData dataWithContentsOfFile:path]);
  return [value isKindOfClass:kind] ? value : nil;
}

} // namespace

@implementation NSPropertyListSerialization

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)options
                    format:(NSPropertyListFormat *)format
                     error:(NSError **)error {
  Reader reader(options);
  id value = reader.read(data);
  if (value && format)
    *format = NSPropertyListXMLFormat_v1_0;
  if (!value && error)
    *error =
        [NSError errorWithDomain:NSCocoaErrorDomain
                            code:NSPropertyListReadCorruptError
                        userInfo:@{NSDebugDescriptionErrorKey : reader.fault}];
  return value;
}

@end

@implementation NSArray (NSPropertyList)

+ (instancetype)arrayWithContentsOfFile:(NSString *)path {
  return [[self alloc] initWithContentsOfFile:path];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
  NSArray *contents = contentsOfFile(path, NSArray.class);
  return contents ? [self initWithArray:contents] : nil;
}

@end

@implementation NSDictionary (NSPropertyList)

+ (instancetype)dictionaryWithContentsOfFile:(NSString *)path {
  return [[self alloc] initWithContentsOfFile:path];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
  NSDictionary *contents = contentsOfFile(path, NSDictionary.class);
  return contents ? [self initWithDictionary:contents] : nil;
}

@end
