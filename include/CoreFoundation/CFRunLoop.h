// A thread's run loop, and the sources, timers and observers that it serves.
// Any thread may call these functions on any loop.
#pragma once

#include <CoreFoundation/CFArray.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef CFStringRef CFRunLoopMode;
typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFRunLoop *CFRunLoopRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(id)
    __CFRunLoopSource *CFRunLoopSourceRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(id)
    __CFRunLoopObserver *CFRunLoopObserverRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSTimer)
    __CFRunLoopTimer *CFRunLoopTimerRef;

typedef CF_ENUM(SInt32, CFRunLoopRunResult) {
  kCFRunLoopRunFinished = 1,
  kCFRunLoopRunStopped = 2,
  kCFRunLoopRunTimedOut = 3,
  kCFRunLoopRunHandledSource = 4,
};

typedef CF_OPTIONS(CFOptionFlags, CFRunLoopActivity) {
  kCFRunLoopEntry = 1UL << 0,
  kCFRunLoopBeforeTimers = 1UL << 1,
  kCFRunLoopBeforeSources = 1UL << 2,
  kCFRunLoopBeforeWaiting = 1UL << 5,
  kCFRunLoopAfterWaiting = 1UL << 6,
  kCFRunLoopExit = 1UL << 7,
  kCFRunLoopAllActivities = 0x0FFFFFFFU,
};

CF_EXPORT const CFRunLoopMode kCFRunLoopDefaultMode;
/// Not a mode to run in: it stands for each of a loop's common modes.
CF_EXPORT const CFRunLoopMode kCFRunLoopCommonModes;

CF_EXPORT CFTypeID CFRunLoopGetTypeID(void);
CF_EXPORT CFRunLoopRef CFRunLoopGetCurrent(void);
CF_EXPORT CFRunLoopRef CFRunLoopGetMain(void);
CF_EXPORT CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef loop);
CF_EXPORT CFArrayRef CFRunLoopCopyAllModes(CFRunLoopRef loop);
CF_EXPORT void CFRunLoopAddCommonMode(CFRunLoopRef loop, CFRunLoopMode mode);
/// 0 if the mode has no timer.
CF_EXPORT CFAbsoluteTime CFRunLoopGetNextTimerFireDate(CFRunLoopRef loop,
                                                       CFRunLoopMode mode);

/// Runs the default mode, until it is stopped or has nothing to wait for.
CF_EXPORT void CFRunLoopRun(void);
CF_EXPORT CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode,
                                                CFTimeInterval seconds,
                                                Boolean returnAfterSource);
CF_EXPORT Boolean CFRunLoopIsWaiting(CFRunLoopRef loop);
CF_EXPORT void CFRunLoopWakeUp(CFRunLoopRef loop);
/// Ends the innermost run, if there is one.
CF_EXPORT void CFRunLoopStop(CFRunLoopRef loop);

// Sources

/// Only version 0 exists: a source that its owner signals.
typedef struct {
  CFIndex version;
  void *info;
  const void *(*retain)(const void *info);
  void (*release)(const void *info);
  CFStringRef (*copyDescription)(const void *info);
  Boolean (*equal)(const void *first, const void *second);
  CFHashCode (*hash)(const void *info);
  void (*schedule)(void *info, CFRunLoopRef loop, CFRunLoopMode mode);
  void (*cancel)(void *info, CFRunLoopRef loop, CFRunLoopMode mode);
  void (*perform)(void *info);
} CFRunLoopSourceContext;

CF_EXPORT CFTypeID CFRunLoopSourceGetTypeID(void);
CF_EXPORT CFRunLoopSourceRef CFRunLoopSourceCreate(
    CFAllocatorRef allocator, CFIndex order, CFRunLoopSourceContext *context);
CF_EXPORT CFIndex CFRunLoopSourceGetOrder(CFRunLoopSourceRef source);
CF_EXPORT void CFRunLoopSourceGetContext(CFRunLoopSourceRef source,
                                         CFRunLoopSourceContext *context);
CF_EXPORT Boolean CFRunLoopSourceIsValid(CFRunLoopSourceRef source);
CF_EXPORT void CFRunLoopSourceInvalidate(CFRunLoopSourceRef source);
/// Does not wake the loop: follow it with CFRunLoopWakeUp.
CF_EXPORT void CFRunLoopSourceSignal(CFRunLoopSourceRef source);
CF_EXPORT Boolean CFRunLoopContainsSource(CFRunLoopRef loop,
                                          CFRunLoopSourceRef source,
                                          CFRunLoopMode mode);
CF_EXPORT void CFRunLoopAddSource(CFRunLoopRef loop, CFRunLoopSourceRef source,
                                  CFRunLoopMode mode);
CF_EXPORT void CFRunLoopRemoveSource(CFRunLoopRef loop,
                                     CFRunLoopSourceRef source,
                                     CFRunLoopMode mode);

// Observers

typedef struct {
  CFIndex version;
  void *info;
  const void *(*retain)(const void *info);
  void (*release)(const void *info);
  CFStringRef (*copyDescription)(const void *info);
} CFRunLoopObserverContext;

typedef void (*CFRunLoopObserverCallBack)(CFRunLoopObserverRef observer,
                                          CFRunLoopActivity activity,
                                          void *info);

CF_EXPORT CFTypeID CFRunLoopObserverGetTypeID(void);
CF_EXPORT CFRunLoopObserverRef CFRunLoopObserverCreate(
    CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats,
    CFIndex order, CFRunLoopObserverCallBack callout,
    CFRunLoopObserverContext *context);
CF_EXPORT CFOptionFlags
CFRunLoopObserverGetActivities(CFRunLoopObserverRef observer);
CF_EXPORT Boolean CFRunLoopObserverDoesRepeat(CFRunLoopObserverRef observer);
CF_EXPORT CFIndex CFRunLoopObserverGetOrder(CFRunLoopObserverRef observer);
CF_EXPORT void CFRunLoopObserverGetContext(CFRunLoopObserverRef observer,
                                           CFRunLoopObserverContext *context);
CF_EXPORT Boolean CFRunLoopObserverIsValid(CFRunLoopObserverRef observer);
CF_EXPORT void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer);
CF_EXPORT Boolean CFRunLoopContainsObserver(CFRunLoopRef loop,
                                            CFRunLoopObserverRef observer,
                                            CFRunLoopMode mode);
CF_EXPORT void CFRunLoopAddObserver(CFRunLoopRef loop,
                                    CFRunLoopObserverRef observer,
                                    CFRunLoopMode mode);
CF_EXPORT void CFRunLoopRemoveObserver(CFRunLoopRef loop,
                                       CFRunLoopObserverRef observer,
                                       CFRunLoopMode mode);

// Timers

typedef struct {
  CFIndex version;
  void *info;
  const void *(*retain)(const void *info);
  void (*release)(const void *info);
  CFStringRef (*copyDescription)(const void *info);
} CFRunLoopTimerContext;

typedef void (*CFRunLoopTimerCallBack)(CFRunLoopTimerRef timer, void *info);

CF_EXPORT CFTypeID CFRunLoopTimerGetTypeID(void);
/// It repeats if `interval` is above 0.
CF_EXPORT CFRunLoopTimerRef CFRunLoopTimerCreate(
    CFAllocatorRef allocator, CFAbsoluteTime fireDate, CFTimeInterval interval,
    CFOptionFlags flags, CFIndex order, CFRunLoopTimerCallBack callout,
    CFRunLoopTimerContext *context);
CF_EXPORT CFAbsoluteTime CFRunLoopTimerGetNextFireDate(CFRunLoopTimerRef timer);
CF_EXPORT void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer,
                                             CFAbsoluteTime fireDate);
CF_EXPORT CFTimeInterval CFRunLoopTimerGetInterval(CFRunLoopTimerRef timer);
CF_EXPORT Boolean CFRunLoopTimerDoesRepeat(CFRunLoopTimerRef timer);
CF_EXPORT CFIndex CFRunLoopTimerGetOrder(CFRunLoopTimerRef timer);
CF_EXPORT CFTimeInterval CFRunLoopTimerGetTolerance(CFRunLoopTimerRef timer);
CF_EXPORT void CFRunLoopTimerSetTolerance(CFRunLoopTimerRef timer,
                                          CFTimeInterval tolerance);
CF_EXPORT void CFRunLoopTimerGetContext(CFRunLoopTimerRef timer,
                                        CFRunLoopTimerContext *context);
CF_EXPORT Boolean CFRunLoopTimerIsValid(CFRunLoopTimerRef timer);
CF_EXPORT void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer);
CF_EXPORT Boolean CFRunLoopContainsTimer(CFRunLoopRef loop,
                                         CFRunLoopTimerRef timer,
                                         CFRunLoopMode mode);
CF_EXPORT void CFRunLoopAddTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer,
                                 CFRunLoopMode mode);
CF_EXPORT void CFRunLoopRemoveTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer,
                                    CFRunLoopMode mode);

#ifdef __BLOCKS__
/// `modes` is a mode or an array of them. Does not wake the loop.
CF_EXPORT void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modes,
                                     void (^block)(void));
CF_EXPORT CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(
    CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats,
    CFIndex order,
    void (^handler)(CFRunLoopObserverRef observer, CFRunLoopActivity activity));
CF_EXPORT CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(
    CFAllocatorRef allocator, CFAbsoluteTime fireDate, CFTimeInterval interval,
    CFOptionFlags flags, CFIndex order,
    void (^handler)(CFRunLoopTimerRef timer));
#endif

/// For the dispatch library. Whenever this eventfd is readable in a common mode
/// of the main loop, the loop clears it and calls `drain`, never re-entrantly.
CF_EXPORT void _CFRunLoopServeMainQueue(int descriptor, void (*drain)(void));

CF_IMPLICIT_BRIDGING_DISABLED
