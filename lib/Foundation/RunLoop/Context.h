#pragma once

#import <Foundation/NSRunLoop.h>

/// Holds the `info` of a source, timer or observer, by the user's callbacks.
@interface __CFRunLoopInfo : NSObject
- (instancetype)initWithInfo:(void *)info
                      retain:(const void *(*)(const void *))retain
                     release:(void (*)(const void *))release
                    describe:(CFStringRef (*)(const void *))describe;
@property(readonly) void *info;
@property(readonly) const void *(*retainInfo)(const void *);
@property(readonly) void (*releaseInfo)(const void *);
@property(readonly) CFStringRef (*describeInfo)(const void *);
@end

namespace runloop {

/// The three kinds of context start with the same fields.
template <class Context> __CFRunLoopInfo *infoFrom(const Context *context) {
  if (!context)
    return nil;
  return [[__CFRunLoopInfo alloc] initWithInfo:context->info
                                        retain:context->retain
                                       release:context->release
                                      describe:context->copyDescription];
}

template <class Context> Context contextFrom(__CFRunLoopInfo *holder) {
  return {0, holder.info, holder.retainInfo, holder.releaseInfo,
          holder.describeInfo};
}

} // namespace runloop
