// The way between Core Foundation's references and Foundation's objects.
#pragma once

#import "Base/CFType.h"
#include <CoreFoundation/CoreFoundation.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSString.h>

namespace foundation {

inline NSString *ns(CFStringRef string) { return (NSString *)string; }
inline NSMutableString *ns(CFMutableStringRef string) {
  return (NSMutableString *)string;
}
inline NSData *ns(CFDataRef data) { return (NSData *)data; }
inline NSMutableData *ns(CFMutableDataRef data) {
  return (NSMutableData *)data;
}
inline NSArray *ns(CFArrayRef array) { return (NSArray *)array; }
inline NSMutableArray *ns(CFMutableArrayRef array) {
  return (NSMutableArray *)array;
}
inline NSDictionary *ns(CFDictionaryRef dictionary) {
  return (NSDictionary *)dictionary;
}
inline NSMutableDictionary *ns(CFMutableDictionaryRef dictionary) {
  return (NSMutableDictionary *)dictionary;
}
inline NSCharacterSet *ns(CFCharacterSetRef set) {
  return (NSCharacterSet *)set;
}
inline NSMutableCharacterSet *ns(CFMutableCharacterSetRef set) {
  return (NSMutableCharacterSet *)set;
}
inline NSRange ns(CFRange range) {
  return NSMakeRange(range.location, range.length);
}

inline CFRange cf(NSRange range) {
  return range.location == NSNotFound
             ? CFRangeMake(kCFNotFound, 0)
             : CFRangeMake(range.location, range.length);
}

/// An object that becomes whichever reference a function returns.
struct Reference {
  id object;
  template <class Opaque> operator Opaque *() const { return (Opaque *)object; }
};
inline Reference cf(id object) { return {object}; }

// C code has no autorelease pool, so these bring their own.
template <class Work> auto pooled(Work work) {
  @autoreleasepool {
    return work();
  }
}

/// The result of a Create or Copy function, from an autoreleased object.
template <class Make> Reference owned(Make make) {
  return {pooled([&] { return (id)[make() retain]; })};
}

/// The same, where `make` takes an NSError **. The caller owns the error too.
template <class Make> Reference owned(CFErrorRef *error, Make make) {
  return owned([&] {
    NSError *failure = nil;
    id result = make(&failure);
    if (error)
      *error = (CFErrorRef)[failure retain];
    return result;
  });
}

} // namespace foundation
