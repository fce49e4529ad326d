// What can be asked of any object.

#import "Base/CFType.h"
#import <Foundation/NSString.h>
#include <mutex>
#include <stdio.h>
#include <string>
#include <unordered_map>

@implementation NSObject (CFType)

- (CFTypeID)_cfTypeID {
  static const char name[] = "CFType";
  return (CFTypeID)name;
}

@end

CFTypeID CFGetTypeID(CFTypeRef object) { return [(id)object _cfTypeID]; }

CFStringRef CFCopyTypeIDDescription(CFTypeID type) {
  return (CFStringRef)[[NSString alloc] initWithUTF8String:(const char *)type];
}

CFStringRef CFCopyDescription(CFTypeRef object) {
  @autoreleasepool {
    return (CFStringRef)[[(id)object description] copy];
  }
}

void CFShow(CFTypeRef object) {
  @autoreleasepool {
    fprintf(stderr, "%s\n", [(id)object description].UTF8String ?: "(null)");
  }
}

CFStringRef __CFStringMakeConstantString(const char *text) {
  static std::mutex mutex;
  static auto &strings = *new std::unordered_map<std::string, NSString *>;
  std::lock_guard lock(mutex);
  NSString *&string = strings[text];
  if (!string)
    string = [[NSString alloc] initWithUTF8String:text];
  return (CFStringRef)string;
}
