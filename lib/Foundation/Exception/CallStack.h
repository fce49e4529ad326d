#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSValue.h>

/// Where the current function returns to, from its frame record.
#define CALLER_ADDRESS (((void **)__builtin_frame_address(0))[1])

/// The return addresses of this thread's frames, from `innermost` outwards.
NSArray<NSNumber *> *_NSCallStack(void *innermost);

/// One line for each address, naming its image and function in Apple's columns.
NSArray<NSString *> *_NSCallStackSymbols(NSArray<NSNumber *> *addresses);
