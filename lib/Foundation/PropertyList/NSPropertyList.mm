#import "Base/Coding.h"
#import "Data/DataView.h"
#import "PropertyList/Formats.h"
#import "String/Encoding.h"
#import "String/StringView.h"
#import "Support/Raise.h"
#include "Unicode/UTF8.h"
#import <Foundation/FoundationErrors.h>
#include <strings.h>

using namespace foundation;
using namespace foundation::plist;

static std::string_view afterSpaces(std::string_view text) {
  Cursor cursor(text);
  cursor.takeWhile(isSpace);
  return cursor.rest;
}

/// The encoding that an XML declaration names, unless that is one of Unicode's:
/// a file often keeps such a declaration when it is saved in another of them.
static std::string declaredCharset(std::string_view bytes) {
  Cursor cursor(afterSpaces(bytes));
  if (!cursor.take("<?xml"))
    return "";
  std::string_view declaration =
      cursor.takeWhile([](char c) { return c != '>'; });
  size_t start = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (start == declaration.npos)
    return "";
  declaration.remove_prefix(start + 1);
  std::string name(declaration.substr(0, declaration.find_first_of("\"'")));
  return strncasecmp(name.c_str(), "utf", 3) ? name : "";
}

static std::string_view asUTF8(std::string_view bytes, std::string &storage) {
  constexpr std::string_view Mark = "\xEF\xBB\xBF";
  if (bytes.starts_with(Mark))
    return bytes.substr(Mark.size());
  NSStringEncoding announced = Encoding::announcedBy(bytes);
  std::string charset = announced == NSUTF8StringEncoding
                            ? declaredCharset(bytes)
                            : Encoding::find(announced)->charset;
  if (charset.empty())
    return bytes;
  const Encoding *encoding = Encoding::named(charset.c_str());
  if (!encoding)
    throw Fault{"The encoding " + charset + " is unknown."};
  std::optional<std::u16string> units = encoding->decode(bytes);
  if (!units || !appendAsUTF8(storage, *units))
    throw Fault{"The text is not valid " + charset + "."};
  return storage;
}

/// OpenStep's data starts with '<' as well.
static bool isXML(std::string_view text) {
  Cursor cursor(afterSpaces(text));
  if (!cursor.take("<"))
    return false;
  cursor.takeWhile([](char c) { return isSpace(c) || hexDigitValue(c) >= 0; });
  return !cursor.take(">");
}

static id read(std::string_view bytes, NSPropertyListReadOptions options,
               NSPropertyListFormat &format) {
  if (bytes.empty())
    throw Fault{"There is no data."};
  if (bytes.starts_with(BinaryMagic)) {
    format = NSPropertyListBinaryFormat_v1_0;
    return readBinary(bytes, options);
  }
  std::string storage;
  std::string_view text = asUTF8(bytes, storage);
  if (text.substr(0, 2).find('\0') != text.npos)
    throw Fault{"The data is not text, or is UTF-16 with no byte-order mark."};
  format =
      isXML(text) ? NSPropertyListXMLFormat_v1_0 : NSPropertyListOpenStepFormat;
  return format == NSPropertyListXMLFormat_v1_0 ? readXML(text, options)
                                                : readText(text, options);
}

static std::string write(id value, NSPropertyListFormat format) {
  if (format == NSPropertyListBinaryFormat_v1_0)
    return writeBinary(value);
  if (format == NSPropertyListXMLFormat_v1_0)
    return writeXML(value);
  throw Fault{"Only the XML and binary forms can be written."};
}

static id report(NSError **error, NSInteger code, const Fault &fault) {
  std::u16string reason;
  appendFromUTF8(reason, fault.reason);
  if (error)
    *error = coderError(code, newString(reason));
  return nil;
}

static id describeFailure(id result, NSError *error, NSString **description) {
  if (description)
    *description = (__bridge NSString *)CFBridgingRetain(
        error.userInfo[NSDebugDescriptionErrorKey]);
  return result;
}

@implementation NSPropertyListSerialization

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)options
                    format:(NSPropertyListFormat *)format
                     error:(NSError **)error {
  try {
    NSPropertyListFormat found;
    id value = read(bytesOf(data), options, found);
    if (format)
      *format = found;
    return value;
  } catch (const Fault &fault) {
    return report(error, NSPropertyListReadCorruptError, fault);
  }
}

+ (NSData *)dataWithPropertyList:(id)value
                          format:(NSPropertyListFormat)format
                         options:(NSPropertyListWriteOptions)options
                           error:(NSError **)error {
  try {
    return newData(write(value, format));
  } catch (const Fault &fault) {
    return report(error, NSPropertyListWriteStreamError, fault);
  }
}

+ (BOOL)propertyList:(id)value isValidForFormat:(NSPropertyListFormat)format {
  return [self dataWithPropertyList:value
                             format:format
                            options:0
                              error:nullptr] != nil;
}

+ (id)propertyListFromData:(NSData *)data
          mutabilityOption:(NSPropertyListMutabilityOptions)options
                    format:(NSPropertyListFormat *)format
          errorDescription:(out NSString **)description {
  NSError *error;
  id value = [self propertyListWithData:data
                                options:options
                                 format:format
                                  error:&error];
  return describeFailure(value, error, description);
}

+ (NSData *)dataFromPropertyList:(id)value
                          format:(NSPropertyListFormat)format
                errorDescription:(out NSString **)description {
  NSError *error;
  NSData *data = [self dataWithPropertyList:value
                                     format:format
                                    options:0
                                      error:&error];
  return describeFailure(data, error, description);
}

@end

NSExceptionName const NSParseErrorException = @"NSParseErrorException";

@implementation NSString (NSPropertyList)

- (id)propertyList {
  // The mark overrides any encoding that the text declares.
  NSData *data = [[@"\uFEFF" stringByAppendingString:self]
      dataUsingEncoding:NSUTF8StringEncoding];
  NSError *error;
  id value = [NSPropertyListSerialization
      propertyListWithData:data
                   options:NSPropertyListMutableContainers
                    format:nullptr
                     error:&error];
  if (!value)
    raiseWithReason(NSParseErrorException,
                    error.userInfo[NSDebugDescriptionErrorKey]);
  return value;
}

- (NSDictionary *)propertyListFromStringsFileFormat {
  id value = [self propertyList];
  if (![value isKindOfClass:[NSDictionary class]])
    raiseWithReason(NSParseErrorException, @"The text is not a dictionary.");
  return value;
}

@end
