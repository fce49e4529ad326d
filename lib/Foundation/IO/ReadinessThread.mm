#import "IO/ReadinessThread.h"

#include "Support/Descriptor.h"
#import <Foundation/NSThread.h>
#include <poll.h>
#include <sys/eventfd.h>

using namespace foundation;

@implementation _NSReadinessThread {
  Descriptor _cancelled;
}

- (instancetype)initWithDescriptor:(int)descriptor
                            events:(short)events
                             block:(void (^)(void))block {
  if (!(self = [super init]) ||
      !(_cancelled = Descriptor(eventfd(0, EFD_CLOEXEC))))
    return nil;
  [NSThread detachNewThreadWithBlock:^{
    pollfd watched[] = {{self->_cancelled.get(), POLLIN, 0},
                        {descriptor, events, 0}};
    while (uninterrupted([&] { return poll(watched, 2, -1); }) > 0 &&
           !watched[0].revents && !(watched[1].revents & POLLNVAL))
      @autoreleasepool {
        block();
      }
  }];
  return self;
}

- (void)cancel {
  eventfd_write(_cancelled.get(), 1);
}

@end
