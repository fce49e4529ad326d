// How a class becomes a type of Core Foundation.
#pragma once

#import <Foundation/NSObject.h>

@interface NSObject (CFType)
- (CFTypeID)_cfTypeID;
@end

/// Defines `Name##GetTypeID`, and has CFGetTypeID give it for `Class` and its
/// subclasses. An ID is the address of the name, so nothing is registered.
// clang-format off
#define DEFINE_CF_TYPE(Name, Class)                                            \
  CFTypeID Name##GetTypeID(void) {                                             \
    static const char name[] = #Name;                                          \
    return (CFTypeID)name;                                                     \
  }                                                                            \
  @implementation Class (CFType)                                               \
  - (CFTypeID)_cfTypeID { return Name##GetTypeID(); }                          \
  @end
// clang-format on
