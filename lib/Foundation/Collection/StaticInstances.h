// Collections that exist before any code runs, and are never freed.
#pragma once

#include <objc/objc.h>

extern "C" {
/// Clang compiles the literals @[] and @{} to loads of these.
extern const id __NSArray0__;
extern const id __NSDictionary0__;
/// What +[NSArray alloc] returns, since only -init... knows the size.
extern const id __NSPlaceholderArray__;
}
