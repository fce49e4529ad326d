#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSValue.h>
#include <objc/objc-processor.h>

/// Where the current function returns to.
#define CALLER_ADDRESS _OBJC_RETURN_ADDRESS()

/// The return addresses of this thread's frames, from `innermost` outwards.
NSArray<NSNumber *> *_NSCallStack(void *innermost);

/// One line for each address, naming its image and function in Apple's columns.
NSArray<NSString *> *_NSCallStackSymbols(NSArray<NSNumber *> *addresses);
