// How a thread keeps its run loop, of which this layer knows nothing.
#pragma once

#import <Foundation/NSThread.h>

@protocol _NSThreadResident <NSObject>
- (void)_threadDidEnd;
@end

@interface NSThread ()
/// Makes it the first time. Any thread may ask, before or after this one runs.
- (id)_residentMadeBy:(NS_NOESCAPE id<_NSThreadResident> (^)(void))make;
@end
