#import "CF/Bridge.h"
#import <Foundation/NSPropertyList.h>

using namespace foundation;

CFPropertyListRef CFPropertyListCreateWithData(CFAllocatorRef, CFDataRef data,
                                               CFOptionFlags options,
                                               CFPropertyListFormat *format,
                                               CFErrorRef *error) {
  return owned(error, [&](NSError **failure) {
    NSPropertyListFormat found;
    id value = [NSPropertyListSerialization propertyListWithData:ns(data)
                                                         options:options
                                                          format:&found
                                                           error:failure];
    if (value && format)
      *format = CFPropertyListFormat(found);
    return value;
  });
}

CFDataRef CFPropertyListCreateData(CFAllocatorRef, CFPropertyListRef value,
                                   CFPropertyListFormat format,
                                   CFOptionFlags options, CFErrorRef *error) {
  return owned(error, [&](NSError **failure) {
    return [NSPropertyListSerialization
        dataWithPropertyList:(id)value
                      format:NSPropertyListFormat(format)
                     options:options
                       error:failure];
  });
}

CFPropertyListRef CFPropertyListCreateDeepCopy(CFAllocatorRef allocator,
                                               CFPropertyListRef value,
                                               CFOptionFlags options) {
  // The binary form loses nothing.
  CFDataRef data = CFPropertyListCreateData(
      allocator, value, kCFPropertyListBinaryFormat_v1_0, 0, nullptr);
  if (!data)
    return nullptr;
  CFPropertyListRef copy =
      CFPropertyListCreateWithData(allocator, data, options, nullptr, nullptr);
  CFRelease(data);
  return copy;
}

Boolean CFPropertyListIsValid(CFPropertyListRef value,
                              CFPropertyListFormat format) {
  return pooled([&] {
    return
        [NSPropertyListSerialization propertyList:(id)value
                                 isValidForFormat:NSPropertyListFormat(format)];
  });
}

CFDataRef CFPropertyListCreateXMLData(CFAllocatorRef allocator,
                                      CFPropertyListRef value) {
  return CFPropertyListCreateData(allocator, value,
                                  kCFPropertyListXMLFormat_v1_0, 0, nullptr);
}

CFPropertyListRef CFPropertyListCreateFromXMLData(CFAllocatorRef allocator,
                                                  CFDataRef data,
                                                  CFOptionFlags options,
                                                  CFStringRef *failure) {
  CFErrorRef error = nullptr;
  CFPropertyListRef value =
      CFPropertyListCreateWithData(allocator, data, options, nullptr, &error);
  if (failure)
    *failure =
        cf([[(NSError *)error userInfo][NSDebugDescriptionErrorKey] retain]);
  [(id)error release];
  return value;
}
