#import "CF/Bridge.h"
#import "String/Encoding.h"
#import "String/StringView.h"
#import "String/SystemText.h"
#import <Foundation/NSPathUtilities.h>
#include <string.h>
#include <vector>

using namespace foundation;

static constexpr std::pair<CFStringEncoding, NSStringEncoding> Counterparts[] =
    {
        {kCFStringEncodingUTF8, NSUTF8StringEncoding},
        {kCFStringEncodingASCII, NSASCIIStringEncoding},
        {kCFStringEncodingMacRoman, NSMacOSRomanStringEncoding},
        {kCFStringEncodingUTF16, NSUTF16StringEncoding},
        {kCFStringEncodingISOLatin1, NSISOLatin1StringEncoding},
        {kCFStringEncodingISOLatin2, NSISOLatin2StringEncoding},
        {kCFStringEncodingWindowsLatin1, NSWindowsCP1252StringEncoding},
        {kCFStringEncodingWindowsLatin2, NSWindowsCP1250StringEncoding},
        {kCFStringEncodingWindowsCyrillic, NSWindowsCP1251StringEncoding},
        {kCFStringEncodingWindowsGreek, NSWindowsCP1253StringEncoding},
        {kCFStringEncodingWindowsLatin5, NSWindowsCP1254StringEncoding},
        {kCFStringEncodingDOSJapanese, NSShiftJISStringEncoding},
        {kCFStringEncodingEUC_JP, NSJapaneseEUCStringEncoding},
        {kCFStringEncodingISO_2022_JP, NSISO2022JPStringEncoding},
        {kCFStringEncodingNonLossyASCII, NSNonLossyASCIIStringEncoding},
};

static constexpr UInt32 UnnamedBit = Encoding::UnnamedBit;

static const Encoding *find(CFStringEncoding encoding) {
  return Encoding::find(CFStringConvertEncodingToNSStringEncoding(encoding));
}

unsigned long
CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding) {
  for (auto [ours, theirs] : Counterparts)
    if (ours == encoding)
      return theirs;
  return encoding | UnnamedBit;
}

CFStringEncoding
CFStringConvertNSStringEncodingToEncoding(unsigned long encoding) {
  for (auto [ours, theirs] : Counterparts)
    if (theirs == encoding)
      return ours;
  bool isUnnamed =
      (encoding & UnnamedBit) && encoding != kCFStringEncodingInvalidId;
  return isUnnamed ? encoding & ~UnnamedBit : kCFStringEncodingInvalidId;
}

CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef name) {
  const Encoding *found =
      pooled([&] { return Encoding::named(ns(name).UTF8String ?: ""); });
  return CFStringConvertNSStringEncodingToEncoding(found ? found->identifier
                                                         : 0);
}

CFStringRef
CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding) {
  const Encoding *found = find(encoding);
  if (!found || !found->charset)
    return nullptr;
  std::string name = found->charset;
  for (char &letter : name)
    letter = char(lowerASCII(letter));
  return __CFStringMakeConstantString(name.c_str());
}

Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding) {
  return find(encoding) != nullptr;
}

CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding) {
  const Encoding *found = find(encoding);
  return found ? __CFStringMakeConstantString(found->name) : nullptr;
}

const CFStringEncoding *CFStringGetListOfAvailableEncodings(void) {
  static const auto *const list = [] {
    auto *all = new std::vector<CFStringEncoding>;
    for (const NSStringEncoding *each = Encoding::identifiers(); *each; each++)
      all->push_back(CFStringConvertNSStringEncodingToEncoding(*each));
    all->push_back(kCFStringEncodingInvalidId);
    return all;
  }();
  return list->data();
}

CFStringEncoding CFStringGetFastestEncoding(CFStringRef string) {
  return CFStringConvertNSStringEncodingToEncoding(
      pooled([&] { return ns(string).fastestEncoding; }));
}

CFStringEncoding CFStringGetSmallestEncoding(CFStringRef string) {
  return CFStringConvertNSStringEncodingToEncoding(
      pooled([&] { return ns(string).smallestEncoding; }));
}

CFStringEncoding CFStringGetSystemEncoding(void) {
  return kCFStringEncodingUTF8;
}

CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length,
                                          CFStringEncoding encoding) {
  const Encoding *found = find(encoding);
  CFIndex size;
  return !found || __builtin_mul_overflow(length, found->maxBytesPerUnit, &size)
             ? kCFNotFound
             : size;
}

CFStringRef CFStringCreateWithBytes(CFAllocatorRef, const UInt8 *bytes,
                                    CFIndex length, CFStringEncoding encoding,
                                    Boolean isExternal) {
  // In memory, units have no byte-order mark and are in the host's order.
  if (!isExternal && encoding == kCFStringEncodingUTF16)
    encoding = kCFStringEncodingUTF16LE;
  if (!isExternal && encoding == kCFStringEncodingUTF32)
    encoding = kCFStringEncodingUTF32LE;
  const Encoding *found = find(encoding);
  std::optional<std::u16string> units;
  if (found)
    units =
        found->decode({reinterpret_cast<const char *>(bytes), size_t(length)});
  return cf(units ? newString(*units) : nil);
}

CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator,
                                          const UInt8 *bytes, CFIndex length,
                                          CFStringEncoding encoding,
                                          Boolean isExternal,
                                          CFAllocatorRef deallocator) {
  CFStringRef string =
      CFStringCreateWithBytes(allocator, bytes, length, encoding, isExternal);
  if (string)
    CFAllocatorDeallocate(deallocator, const_cast<UInt8 *>(bytes));
  return string;
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator,
                                      const char *text,
                                      CFStringEncoding encoding) {
  return CFStringCreateWithCStringNoCopy(allocator, text, encoding,
                                         kCFAllocatorNull);
}

CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef allocator,
                                            const char *text,
                                            CFStringEncoding encoding,
                                            CFAllocatorRef deallocator) {
  return CFStringCreateWithBytesNoCopy(
      allocator, reinterpret_cast<const UInt8 *>(text), strlen(text), encoding,
      false, deallocator);
}

CFStringRef CFStringCreateFromExternalRepresentation(
    CFAllocatorRef allocator, CFDataRef data, CFStringEncoding encoding) {
  return CFStringCreateWithBytes(allocator, CFDataGetBytePtr(data),
                                 CFDataGetLength(data), encoding, true);
}

CFIndex CFStringGetBytes(CFStringRef string, CFRange range,
                         CFStringEncoding encoding, UInt8 lossByte,
                         Boolean isExternal, UInt8 *buffer, CFIndex capacity,
                         CFIndex *usedLength) {
  size_t used = 0, converted = 0;
  auto put = [&](std::string_view bytes) {
    if (buffer && bytes.size() > capacity - used)
      return false;
    if (buffer)
      bytes.copy(reinterpret_cast<char *>(buffer) + used, bytes.size());
    used += bytes.size();
    return true;
  };
  const Encoding *found = find(encoding);
  if (found && (!isExternal || put(found->byteOrderMark))) {
    StringView units(ns(string), ns(range), @selector(getCharacters:range:));
    // Each unit takes a byte at least, so a longer text cannot fit.
    if (!buffer || range.length <= capacity)
      if (auto whole = found->encode(units, false); whole && put(*whole))
        converted = units.size();
    for (size_t next = converted; next < units.size(); converted = next) {
      nextCodePoint(units, next);
      auto bytes = found->encode(slice(units, {converted, next}), false);
      if (!(bytes || lossByte) ||
          !put(bytes.value_or(std::string(1, char(lossByte)))))
        break;
    }
  }
  if (usedLength)
    *usedLength = used;
  return converted;
}

CFDataRef CFStringCreateExternalRepresentation(CFAllocatorRef allocator,
                                               CFStringRef string,
                                               CFStringEncoding encoding,
                                               UInt8 lossByte) {
  CFRange whole = {0, CFStringGetLength(string)};
  CFIndex size;
  if (CFStringGetBytes(string, whole, encoding, lossByte, true, nullptr, 0,
                       &size) != whole.length)
    return nullptr;
  std::string bytes(size, 0);
  auto *buffer = reinterpret_cast<UInt8 *>(bytes.data());
  CFStringGetBytes(string, whole, encoding, lossByte, true, buffer, size,
                   nullptr);
  return CFDataCreate(allocator, buffer, size);
}

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex capacity,
                           CFStringEncoding encoding) {
  if (capacity < 1)
    return false;
  CFIndex length = CFStringGetLength(string), used;
  bool fits = CFStringGetBytes(string, {0, length}, encoding, 0, false,
                               reinterpret_cast<UInt8 *>(buffer), capacity - 1,
                               &used) == length;
  buffer[fits ? used : 0] = 0;
  return fits;
}

const char *CFStringGetCStringPtr(CFStringRef string,
                                  CFStringEncoding encoding) {
  const Encoding *found = find(encoding);
  if (!found || found->terminatorSize != 1 ||
      [ns(string) isKindOfClass:[NSMutableString class]])
    return nullptr;
  return pooled([&] {
    // Only bytes that the string keeps are at the same address twice.
    const char *bytes = ns(string).UTF8String;
    return bytes && bytes == ns(string).UTF8String &&
                   strlen(bytes) == ns(string).length &&
                   isASCII(StringView(ns(string)))
               ? bytes
               : nullptr;
  });
}

void CFStringAppendCString(CFMutableStringRef string, const char *text,
                           CFStringEncoding encoding) {
  if (CFStringRef appended =
          CFStringCreateWithCString(nullptr, text, encoding)) {
    CFStringAppend(string, appended);
    CFRelease(appended);
  }
}

CFStringRef CFStringCreateWithFileSystemRepresentation(CFAllocatorRef,
                                                       const char *path) {
  return owned([&] { return stringFromSystemText(path); });
}

Boolean CFStringGetFileSystemRepresentation(CFStringRef string, char *buffer,
                                            CFIndex capacity) {
  return capacity > 0 && pooled([&] {
           return [ns(string) getFileSystemRepresentation:buffer
                                                maxLength:capacity];
         });
}

CFIndex CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string) {
  return CFStringGetMaximumSizeForEncoding(CFStringGetLength(string),
                                           kCFStringEncodingUTF8) +
         1;
}
