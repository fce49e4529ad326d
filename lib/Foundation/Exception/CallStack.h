#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSValue.h>

/// The return addresses of this thread's innermost frames.
NSArray<NSNumber *> *_NSCallStack(void);

/// One line for each address, naming its image and the nearest symbol.
NSArray<NSString *> *_NSCallStackSymbols(NSArray<NSNumber *> *addresses);
