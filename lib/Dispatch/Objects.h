// libdispatch's handles have no isa, so an object stands for each. It owns one
// reference to its handle.
#pragma once

#include "Dispatch/Engine.h"
#import <dispatch/dispatch.h>

@interface OS_dispatch_object : NSObject <OS_dispatch_object> {
@public
  dispatch::Handle _handle;
}
/// Takes over the caller's reference. Gives nil for no handle.
+ (id)newWithHandle:(dispatch::Handle)handle;
/// Follows the class in the description, as a queue's label does.
- (const char *)nickname;
@end

@interface OS_dispatch_queue : OS_dispatch_object <OS_dispatch_queue> {
@public
  /// Whether libdispatch makes no pool for each work item, so that the work
  /// brings its own.
  bool _lacksPools;
  qos_class_t _qos;
}
@end

namespace dispatch {

inline Handle handleOf(id object) {
  return object ? ((OS_dispatch_object *)object)->_handle : nullptr;
}

} // namespace dispatch
