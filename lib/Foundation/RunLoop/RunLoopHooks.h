// What the rest of Foundation needs of run loops, beyond their public API.
#pragma once

#import <Foundation/NSRunLoop.h>

@class NSThread;

/// A source whose handler gets poll's `revents` whenever the descriptor is
/// ready for `events`, and 0 when the source is signalled. The descriptor may
/// be -1. Invalidate the source before closing it.
FOUNDATION_EXTERN CFRunLoopSourceRef _CFRunLoopSourceCreateWithDescriptor(
    int descriptor, short events,
    void (^handler)(short revents)) CF_RETURNS_RETAINED;

/// With 0 the source waits for nothing, but still keeps its modes running.
FOUNDATION_EXTERN void _CFRunLoopSourceSetEvents(CFRunLoopSourceRef source,
                                                 short events);

/// Signals the source, and wakes each loop that has it.
FOUNDATION_EXTERN void _CFRunLoopSourceSignalAndWake(CFRunLoopSourceRef source);

/// Has the thread's loop run the block as it would a source. If the thread ends
/// first, the block is released without being run.
FOUNDATION_EXTERN void _NSThreadPerform(NSThread *thread,
                                        NSArray<NSRunLoopMode> *modes,
                                        void (^block)(void));

/// A timer that is overdue, and fires before all that have a higher order.
FOUNDATION_EXTERN NSTimer *_NSTimerWithOrder(NSUInteger order,
                                             void (^block)(NSTimer *timer));
