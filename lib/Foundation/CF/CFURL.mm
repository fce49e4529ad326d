#import "CF/Bridge.h"
#import "String/StringView.h"
#import <Foundation/NSURL.h>
#import <Foundation/NSValue.h>

using namespace foundation;

DEFINE_CF_TYPE(CFURL, NSURL)

static NSURL *ns(CFURLRef url) { return (NSURL *)url; }

static NSCharacterSet *setOf(NSString *characters) {
  return [NSCharacterSet characterSetWithCharactersInString:characters ?: @""];
}

static NSURLComponents *partsOf(CFURLRef url) {
  return [NSURLComponents componentsWithURL:ns(url) resolvingAgainstBaseURL:NO];
}

static Reference unescaped(NSString *text, CFStringRef charactersToLeave) {
  return cf(text && charactersToLeave
                ? (id)CFURLCreateStringByReplacingPercentEscapes(
                      nullptr, cf(text), charactersToLeave)
                : [text retain]);
}

CFURLRef CFURLCreateWithString(CFAllocatorRef, CFStringRef text,
                               CFURLRef base) {
  return owned([&] {
    bool isValid = text && [NSURL URLWithString:ns(text)
                               encodingInvalidCharacters:NO];
    return isValid ? [NSURL URLWithString:ns(text) relativeToURL:ns(base)]
                   : nil;
  });
}

CFURLRef CFURLCreateWithFileSystemPath(CFAllocatorRef allocator,
                                       CFStringRef path, CFURLPathStyle style,
                                       Boolean isDirectory) {
  return CFURLCreateWithFileSystemPathRelativeToBase(allocator, path, style,
                                                     isDirectory, nullptr);
}

CFURLRef CFURLCreateWithFileSystemPathRelativeToBase(CFAllocatorRef,
                                                     CFStringRef path,
                                                     CFURLPathStyle /*style*/,
                                                     Boolean isDirectory,
                                                     CFURLRef base) {
  return owned([&] {
    return [NSURL fileURLWithPath:ns(path)
                      isDirectory:isDirectory
                    relativeToURL:ns(base)];
  });
}

CFURLRef CFURLCreateFromFileSystemRepresentation(CFAllocatorRef allocator,
                                                 const UInt8 *path,
                                                 CFIndex length,
                                                 Boolean isDirectory) {
  return CFURLCreateFromFileSystemRepresentationRelativeToBase(
      allocator, path, length, isDirectory, nullptr);
}

CFURLRef CFURLCopyAbsoluteURL(CFURLRef url) {
  return owned([&] { return ns(url).absoluteURL; });
}

CFURLRef CFURLCreateCopyAppendingPathComponent(CFAllocatorRef, CFURLRef url,
                                               CFStringRef component,
                                               Boolean isDirectory) {
  return owned([&] {
    return [ns(url) URLByAppendingPathComponent:ns(component)
                                    isDirectory:isDirectory];
  });
}

CFURLRef CFURLCreateCopyDeletingLastPathComponent(CFAllocatorRef,
                                                  CFURLRef url) {
  return owned([&] { return ns(url).URLByDeletingLastPathComponent; });
}

CFURLRef CFURLCreateCopyAppendingPathExtension(CFAllocatorRef, CFURLRef url,
                                               CFStringRef extension) {
  return owned(
      [&] { return [ns(url) URLByAppendingPathExtension:ns(extension)]; });
}

CFURLRef CFURLCreateCopyDeletingPathExtension(CFAllocatorRef, CFURLRef url) {
  return owned([&] { return ns(url).URLByDeletingPathExtension; });
}

CFStringRef CFURLGetString(CFURLRef url) { return cf(ns(url).relativeString); }

CFURLRef CFURLGetBaseURL(CFURLRef url) { return cf(ns(url).baseURL); }

Boolean CFURLHasDirectoryPath(CFURLRef url) {
  return pooled([&] { return ns(url).hasDirectoryPath; });
}

CFStringRef CFURLCopyScheme(CFURLRef url) {
  return owned([&] { return ns(url).scheme; });
}

CFStringRef CFURLCopyHostName(CFURLRef url) {
  return owned([&] { return ns(url).host; });
}

CFStringRef CFURLCopyUserName(CFURLRef url) {
  return owned([&] { return ns(url).user; });
}

CFStringRef CFURLCopyPassword(CFURLRef url) {
  return owned(
      [&] { return ns(url).password.stringByRemovingPercentEncoding; });
}

SInt32 CFURLGetPortNumber(CFURLRef url) {
  return pooled([&] { return (ns(url).port ?: @-1).intValue; });
}

CFStringRef CFURLCopyPath(CFURLRef url) {
  return owned([&] { return partsOf(url).percentEncodedPath; });
}

CFStringRef CFURLCopyFileSystemPath(CFURLRef url, CFURLPathStyle /*style*/) {
  return owned([&] { return ns(url).relativePath; });
}

CFStringRef CFURLCopyLastPathComponent(CFURLRef url) {
  return owned([&] { return ns(url).lastPathComponent; });
}

CFStringRef CFURLCopyPathExtension(CFURLRef url) {
  return owned([&] {
    return ns(url).pathExtension.length ? ns(url).pathExtension : nil;
  });
}

CFStringRef CFURLCopyQueryString(CFURLRef url,
                                 CFStringRef charactersToLeaveEscaped) {
  return pooled(
      [&] { return unescaped(ns(url).query, charactersToLeaveEscaped); });
}

CFStringRef CFURLCopyFragment(CFURLRef url,
                              CFStringRef charactersToLeaveEscaped) {
  return pooled(
      [&] { return unescaped(ns(url).fragment, charactersToLeaveEscaped); });
}

Boolean CFURLGetFileSystemRepresentation(CFURLRef url,
                                         Boolean resolvesAgainstBase,
                                         UInt8 *buffer, CFIndex capacity) {
  return pooled([&] {
    NSString *path = resolvesAgainstBase ? ns(url).path : ns(url).relativePath;
    return path && CFStringGetFileSystemRepresentation(
                       cf(path), reinterpret_cast<char *>(buffer), capacity);
  });
}

CFStringRef CFURLCreateStringByAddingPercentEscapes(
    CFAllocatorRef, CFStringRef text, CFStringRef charactersToLeave,
    CFStringRef charactersToEscape, CFStringEncoding encoding) {
  return owned([&]() -> id {
    NSMutableCharacterSet *kept =
        [[NSCharacterSet.URLQueryAllowedCharacterSet mutableCopy] autorelease];
    [kept formIntersectionWithCharacterSet:setOf(ns(charactersToEscape))
                                               .invertedSet];
    [kept formUnionWithCharacterSet:setOf(ns(charactersToLeave))];
    NSMutableString *result = text ? [NSMutableString string] : nil;
    StringView units(ns(text));
    for (size_t start = 0, end = 0; start < units.size(); start = end) {
      if ([kept longCharacterIsMember:nextCodePoint(units, end)]) {
        CFStringAppendCharacters(cf(result), unichars(units) + start,
                                 end - start);
        continue;
      }
      UInt8 bytes[16];
      CFIndex size;
      if (!CFStringGetBytes(text, CFRangeMake(start, end - start), encoding, 0,
                            false, bytes, sizeof bytes, &size))
        return nil;
      for (CFIndex i = 0; i < size; i++)
        [result appendFormat:@"%%%02X", bytes[i]];
    }
    return result;
  });
}

CFStringRef CFURLCreateStringByReplacingPercentEscapes(
    CFAllocatorRef, CFStringRef text, CFStringRef charactersToLeaveEscaped) {
  return owned([&]() -> id {
    if (!text || !charactersToLeaveEscaped)
      return [[ns(text) copy] autorelease];
    NSCharacterSet *left = setOf(ns(charactersToLeaveEscaped));
    StringView units(ns(text));
    std::u16string result;
    for (size_t start = 0, size; start < units.size(); start += size) {
      size = 1;
      if (units[start] != '%') {
        result += units[start];
        continue;
      }
      // The first byte of a character tells how many it has.
      int high = start + 1 < units.size() ? hexDigitValue(units[start + 1]) : 0;
      size = 3 * (high < 0xC ? 1 : high < 0xE ? 2 : high - 0xB);
      std::u16string_view escapes = units.substr(start, size);
      StringView character(
          [[newString(escapes) autorelease] stringByRemovingPercentEncoding]);
      size_t first = 0;
      if (character.empty())
        return nil;
      result += [left longCharacterIsMember:nextCodePoint(character, first)]
                    ? escapes
                    : std::u16string_view(character);
    }
    return [newString(result) autorelease];
  });
}

CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(
    CFAllocatorRef allocator, CFStringRef text,
    CFStringRef charactersToLeaveEscaped, CFStringEncoding encoding) {
  if (encoding == kCFStringEncodingUTF8 || !text || !charactersToLeaveEscaped)
    return CFURLCreateStringByReplacingPercentEscapes(allocator, text,
                                                      charactersToLeaveEscaped);
  return owned([&] {
    NSStringEncoding charset =
        CFStringConvertEncodingToNSStringEncoding(encoding);
    NSString *marked = ns(text);
    // What is to stay is escaped twice.
    for (char16_t unit : StringView(ns(charactersToLeaveEscaped))) {
      NSString *escape = [NSString stringWithFormat:@"%%(%02X)", unit];
      marked = [marked
          stringByReplacingOccurrencesOfString:escape
                                    withString:@"%25$1"
                                       options:NSRegularExpressionSearch |
                                               NSCaseInsensitiveSearch
                                         range:NSMakeRange(0, marked.length)];
    }
    return [marked stringByReplacingPercentEscapesUsingEncoding:charset];
  });
}

CFURLRef CFURLCreateWithBytes(CFAllocatorRef, const UInt8 *bytes,
                              CFIndex length, CFStringEncoding encoding,
                              CFURLRef base) {
  if (!CFStringIsEncodingAvailable(encoding))
    return nullptr;
  return owned([&] {
    return [NSURL URLWithDataRepresentation:[NSData dataWithBytes:bytes
                                                           length:length]
                              relativeToURL:ns(base)];
  });
}

CFIndex CFURLGetBytes(CFURLRef url, UInt8 *buffer, CFIndex capacity) {
  return pooled([&]() -> CFIndex {
    NSData *bytes = ns(url).dataRepresentation;
    if (buffer && CFIndex(bytes.length) > capacity)
      return -1;
    if (buffer)
      [bytes getBytes:buffer length:bytes.length];
    return bytes.length;
  });
}

CFDataRef CFURLCreateData(CFAllocatorRef allocator, CFURLRef url,
                          CFStringEncoding encoding,
                          Boolean /*escapesWhitespace*/) {
  // A URL's text has no white space to escape.
  return CFStringCreateExternalRepresentation(allocator, CFURLGetString(url),
                                              encoding, 0);
}

CFURLRef CFURLCreateFromFileSystemRepresentationRelativeToBase(
    CFAllocatorRef, const UInt8 *path, CFIndex length, Boolean isDirectory,
    CFURLRef base) {
  return owned([&] {
    return [NSURL
        fileURLWithFileSystemRepresentation:std::string(path, path + length)
                                                .c_str()
                                isDirectory:isDirectory
                              relativeToURL:ns(base)];
  });
}

Boolean CFURLCanBeDecomposed(CFURLRef url) {
  return pooled([&] {
    return !partsOf(url).scheme || [ns(url).resourceSpecifier hasPrefix:@"/"];
  });
}

CFStringRef CFURLCopyNetLocation(CFURLRef url) {
  return owned([&]() -> id {
    NSURLComponents *parts = partsOf(cf(ns(url).absoluteURL));
    parts.scheme = parts.path = parts.query = parts.fragment = nil;
    return parts.string.length > 2 ? [parts.string substringFromIndex:2] : nil;
  });
}

CFStringRef CFURLCopyResourceSpecifier(CFURLRef url) {
  return owned([&]() -> id {
    if (!CFURLCanBeDecomposed(url))
      return ns(url).resourceSpecifier;
    NSString *text = ns(url).relativeString;
    NSUInteger start = [text rangeOfCharacterFromSet:setOf(@"?#")].location;
    return start == NSNotFound ? nil : [text substringFromIndex:start];
  });
}

CFStringRef CFURLCopyStrictPath(CFURLRef url, Boolean *isAbsolute) {
  return owned([&]() -> id {
    NSString *path = partsOf(url).percentEncodedPath;
    bool hasSlash = [path hasPrefix:@"/"];
    if (isAbsolute)
      *isAbsolute = hasSlash;
    return path.length > hasSlash ? [path substringFromIndex:hasSlash] : nil;
  });
}
