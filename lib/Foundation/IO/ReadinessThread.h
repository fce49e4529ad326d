#pragma once

#import <Foundation/NSObject.h>

/// Calls a block on a thread of its own whenever a descriptor is ready.
@interface _NSReadinessThread : NSObject
/// `events` are poll's. Gives nil, and sets errno, if it cannot start.
- (instancetype)initWithDescriptor:(int)descriptor
                            events:(short)events
                             block:(void (^)(void))block;
/// Does not wait for a call that has begun.
- (void)cancel;
@end
