// Lays the text out as Apple does, so that a rewritten file differs little.

#import "Data/DataView.h"
#import "PropertyList/Formats.h"
#import "String/StringView.h"
#include "Unicode/UTF8.h"
#include <algorithm>
#include <charconv>
#include <math.h>
#include <stdio.h>
#include <time.h>

namespace foundation::plist {
namespace {

std::string realText(double value) {
  if (!isfinite(value))
    return isnan(value) ? "nan" : value < 0 ? "-infinity" : "+infinity";
  if (value == 0)
    return signbit(value) ? "-0.0" : "0.0";
  char text[32];
  return {text, std::to_chars(text, text + sizeof text, value,
                              std::chars_format::general, 17)
                    .ptr};
}

std::string dateText(NSDate *date) {
  double seconds = floor(date.timeIntervalSince1970);
  if (!(fabs(seconds) < 1e15))
    throw Fault{"A date is out of range."};
  time_t whole = time_t(seconds);
  tm parts;
  gmtime_r(&whole, &parts);
  char text[80];
  snprintf(text, sizeof text, "%04d-%02d-%02dT%02d:%02d:%02dZ",
           parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour,
           parts.tm_min, parts.tm_sec);
  return text;
}

class XMLWriter {
public:
  std::string write(id root) {
    out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
          "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
          "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
          "<plist version=\"1.0\">\n";
    putValue(root, 0);
    out += "</plist>\n";
    return std::move(out);
  }

private:
  void putLine(std::string_view line, size_t depth) {
    out.append(depth, '\t').append(line) += '\n';
  }

  void putElement(std::string_view name, std::string_view text, size_t depth) {
    out.append(depth, '\t').append("<").append(name) += '>';
    for (char c : text) {
      if (c == '<' || c == '>' || c == '&')
        out += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
      else
        out += c;
    }
    out.append("</").append(name) += ">\n";
  }

  void putString(std::string_view name, NSString *string, size_t depth) {
    utf8.clear();
    if (!appendAsUTF8(utf8, StringView(string)))
      throw Fault{"A string holds half of a surrogate pair."};
    putElement(name, utf8, depth);
  }

  void putData(NSData *data, size_t depth) {
    NSData *NS_VALID_UNTIL_END_OF_SCOPE encoded =
        [data base64EncodedDataWithOptions:0];
    std::string_view text = bytesOf(encoded);
    size_t width = 76 - 8 * std::min<size_t>(depth, 8);
    putLine("<data>", depth);
    for (size_t start = 0; start < text.size(); start += width)
      putLine(text.substr(start, width), depth);
    putLine("</data>", depth);
  }

  void putArray(NSArray *array, size_t depth) {
    if (!array.count)
      return putLine("<array/>", depth);
    putLine("<array>", depth);
    for (id element in array)
      putValue(element, depth + 1);
    putLine("</array>", depth);
  }

  void putDictionary(NSDictionary *dictionary, size_t depth) {
    if (!dictionary.count)
      return putLine("<dict/>", depth);
    putLine("<dict>", depth);
    NSArray *keys = [keysOf(dictionary)
        sortedArrayUsingComparator:^(NSString *first, NSString *second) {
          int order = StringView(first).compare(StringView(second));
          return NSComparisonResult((order > 0) - (order < 0));
        }];
    for (NSString *key in keys) {
      putString("key", key, depth + 1);
      putValue(dictionary[key], depth + 1);
    }
    putLine("</dict>", depth);
  }

  void putValue(id value, size_t depth) {
    switch (kindOf(value, depth)) {
    case Kind::String:
      return putString("string", value, depth);
    case Kind::UID:
      return putDictionary(
          @{@"CF$UID" : @(((_NSKeyedArchiverUID *)value)->_index)}, depth);
    case Kind::Boolean:
      return putLine([value boolValue] ? "<true/>" : "<false/>", depth);
    case Kind::Integer:
      return putElement("integer",
                        isHuge(value)
                            ? std::to_string([value unsignedLongLongValue])
                            : std::to_string([value longLongValue]),
                        depth);
    case Kind::Real:
      return putElement("real", realText([value doubleValue]), depth);
    case Kind::Date:
      return putElement("date", dateText(value), depth);
    case Kind::Data:
      return putData(value, depth);
    case Kind::Array:
      return putArray(value, depth);
    case Kind::Dictionary:
      return putDictionary(value, depth);
    }
  }

  std::string out, utf8;
};

} // namespace

std::string writeXML(id value) { return XMLWriter().write(value); }

} // namespace foundation::plist
