// On Linux, libdispatch has no sources for files and processes. Each of those
// is a source that collects flags, fed by a watcher of a descriptor.

#import "Dispatch/Objects.h"
#include <stdio.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace dispatch;

@interface OS_dispatch_source : OS_dispatch_object <OS_dispatch_source> {
@public
  uintptr_t _subject, _mask;
  dispatch_source_t _watcher;
}
@end

@implementation OS_dispatch_source
- (void)dealloc {
  if (_watcher)
    dispatch_source_cancel(_watcher);
  [_watcher release];
  [super dealloc];
}
@end

namespace {

/// Null for an unknown type.
void *engineTypeOf(dispatch_source_type_t type) {
  if (type == DISPATCH_SOURCE_TYPE_DATA_OR ||
      type == DISPATCH_SOURCE_TYPE_VNODE || type == DISPATCH_SOURCE_TYPE_PROC)
    return ENGINE_SYMBOL(_dispatch_source_type_data_or);
  if (type == DISPATCH_SOURCE_TYPE_DATA_ADD)
    return ENGINE_SYMBOL(_dispatch_source_type_data_add);
  if (type == DISPATCH_SOURCE_TYPE_DATA_REPLACE)
    return ENGINE_SYMBOL(_dispatch_source_type_data_replace);
  if (type == DISPATCH_SOURCE_TYPE_READ)
    return ENGINE_SYMBOL(_dispatch_source_type_read);
  if (type == DISPATCH_SOURCE_TYPE_WRITE)
    return ENGINE_SYMBOL(_dispatch_source_type_write);
  if (type == DISPATCH_SOURCE_TYPE_SIGNAL)
    return ENGINE_SYMBOL(_dispatch_source_type_signal);
  return type == DISPATCH_SOURCE_TYPE_TIMER
             ? ENGINE_SYMBOL(_dispatch_source_type_timer)
             : nullptr;
}

/// Whenever `descriptor` is readable, `readEvents` gives the source's flags.
/// The watcher closes the descriptor.
void watch(OS_dispatch_source *source, int descriptor,
           uintptr_t (^readEvents)(dispatch_source_t watcher)) {
  Handle target = source->_handle;
  uintptr_t mask = source->_mask;
  ENGINE(void, dispatch_retain, target);
  dispatch_source_t watcher =
      dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, descriptor, 0, nil);
  dispatch_source_set_event_handler(watcher, ^{
    if (uintptr_t events = readEvents(watcher) & mask)
      ENGINE(void, dispatch_source_merge_data, target, events);
  });
  dispatch_source_set_cancel_handler(watcher, ^{
    close(descriptor);
    ENGINE(void, dispatch_release, target);
  });
  dispatch_activate(watcher);
  source->_watcher = watcher;
}

bool watchProcess(OS_dispatch_source *source) {
  int process = int(syscall(SYS_pidfd_open, source->_subject, 0));
  if (process < 0)
    return false;
  watch(source, process, ^uintptr_t(dispatch_source_t watcher) {
    dispatch_source_cancel(watcher);
    return DISPATCH_PROC_EXIT;
  });
  return true;
}

struct Status : stat {};

constexpr uint32_t ChangesOfContents =
    IN_MODIFY | IN_CREATE | IN_DELETE | IN_MOVE;

uintptr_t vnodeFlags(const inotify_event &event, const Status &before,
                     const Status &now) {
  // An event with a name is about a folder's entry, and only the list counts.
  if (event.len)
    return event.mask & ChangesOfContents & ~IN_MODIFY ? DISPATCH_VNODE_WRITE
                                                       : 0;
  if (event.mask & IN_MODIFY)
    return DISPATCH_VNODE_WRITE |
           (now.st_size > before.st_size ? DISPATCH_VNODE_EXTEND : 0);
  if (event.mask & IN_MOVE_SELF)
    return DISPATCH_VNODE_RENAME;
  if (event.mask & IN_UNMOUNT)
    return DISPATCH_VNODE_REVOKE;
  // While a file is open, its removal shows only in its count of links.
  if (now.st_nlink != before.st_nlink)
    return DISPATCH_VNODE_LINK |
           (now.st_nlink < before.st_nlink ? DISPATCH_VNODE_DELETE : 0);
  return event.mask & IN_ATTRIB ? DISPATCH_VNODE_ATTRIB : 0;
}

bool watchFile(OS_dispatch_source *source) {
  int file = int(source->_subject),
      changes = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  if (changes < 0)
    return false;
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  __block Status before;
  if (fstat(file, &before) != 0 ||
      inotify_add_watch(changes, path,
                        ChangesOfContents | IN_ATTRIB | IN_MOVE_SELF) < 0) {
    close(changes);
    return false;
  }
  watch(source, changes, ^(dispatch_source_t) {
    alignas(inotify_event) char buffer[4096];
    ssize_t size = read(changes, buffer, sizeof buffer);
    Status now = before;
    fstat(file, &now);
    uintptr_t flags = 0;
    for (ssize_t at = 0; at < size;) {
      const auto *event = reinterpret_cast<const inotify_event *>(buffer + at);
      flags |= vnodeFlags(*event, before, now);
      at += sizeof *event + event->len;
    }
    // A change whose event is still to be read must still show then.
    if (flags & DISPATCH_VNODE_EXTEND || now.st_size < before.st_size)
      before.st_size = now.st_size;
    if (flags & DISPATCH_VNODE_LINK)
      before.st_nlink = now.st_nlink;
    return flags;
  });
  return true;
}

} // namespace

dispatch_source_t dispatch_source_create(dispatch_source_type_t type,
                                         uintptr_t handle, uintptr_t mask,
                                         dispatch_queue_t queue) {
  void *engineType = engineTypeOf(type);
  if (!engineType)
    return nil;
  bool isFile = type == DISPATCH_SOURCE_TYPE_VNODE,
       isWatched = isFile || type == DISPATCH_SOURCE_TYPE_PROC;
  OS_dispatch_source *source = [OS_dispatch_source
      newWithHandle:ENGINE(Handle, dispatch_source_create, engineType,
                           isWatched ? 0 : handle, isWatched ? 0 : mask,
                           handleOf(queue))];
  if (!source)
    return nil;
  source->_subject = handle;
  source->_mask = mask;
  if (!isWatched || (isFile ? watchFile(source) : watchProcess(source)))
    return source;
  // An inactive source may not be released.
  dispatch_activate(source);
  [source release];
  return nil;
}

void dispatch_source_cancel(dispatch_source_t source) {
  if (dispatch_source_t watcher = ((OS_dispatch_source *)source)->_watcher)
    dispatch_source_cancel(watcher);
  ENGINE(void, dispatch_source_cancel, handleOf(source));
}

intptr_t dispatch_source_testcancel(dispatch_source_t source) {
  return ENGINE(intptr_t, dispatch_source_testcancel, handleOf(source));
}

uintptr_t dispatch_source_get_handle(dispatch_source_t source) {
  return ((OS_dispatch_source *)source)->_subject;
}
uintptr_t dispatch_source_get_mask(dispatch_source_t source) {
  return ((OS_dispatch_source *)source)->_mask;
}

uintptr_t dispatch_source_get_data(dispatch_source_t source) {
  return ENGINE(uintptr_t, dispatch_source_get_data, handleOf(source));
}

void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value) {
  ENGINE(void, dispatch_source_merge_data, handleOf(source), value);
}

void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start,
                               uint64_t interval, uint64_t leeway) {
  ENGINE(void, dispatch_source_set_timer, handleOf(source), start, interval,
         leeway);
}

#define DEFINE_HANDLER(name)                                                   \
  void name(dispatch_source_t source, dispatch_block_t handler) {              \
    ENGINE(void, name, handleOf(source), handler);                             \
  }                                                                            \
  void name##_f(dispatch_source_t source, dispatch_function_t handler) {       \
    ENGINE(void, name##_f, handleOf(source), handler);                         \
  }

DEFINE_HANDLER(dispatch_source_set_event_handler)
DEFINE_HANDLER(dispatch_source_set_cancel_handler)
DEFINE_HANDLER(dispatch_source_set_registration_handler)
