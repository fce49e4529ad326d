// Data, and the channels that read and write it.

#import "Dispatch/Objects.h"
#import <objc/runtime.h>

using namespace dispatch;

/// With Foundation this becomes a subclass of NSData, which has no variables.
/// So it is no OS_dispatch_object, but has its handle in the same place.
@interface OS_dispatch_data : NSObject <OS_dispatch_data> {
@public
  Handle _handle;
  /// The same bytes in one region, once they have been asked for.
  Handle _contiguous;
  const void *_bytes;
}
@end

@implementation OS_dispatch_data

- (void)dealloc {
  ENGINE(void, dispatch_release, _handle);
  if (_contiguous)
    ENGINE(void, dispatch_release, _contiguous);
  [super dealloc];
}

- (NSUInteger)length {
  return dispatch_data_get_size(self);
}

- (const void *)bytes {
  @synchronized(self) {
    if (!_contiguous)
      _contiguous =
          ENGINE(Handle, dispatch_data_create_map, _handle, &_bytes, nullptr);
    return _bytes;
  }
}

- (id)copyWithZone:(struct _NSZone *)zone {
  return [self retain];
}

@end

namespace {

/// Takes over the caller's reference.
OS_dispatch_data *newObjectFor(Handle handle) {
  static const Class cls = [] {
    Class ours = objc_getClass("OS_dispatch_data");
    if (Class base = objc_getClass("NSData"))
      class_setSuperclass(ours, base);
    return ours;
  }();
  OS_dispatch_data *data = [cls alloc];
  data->_handle = handle;
  return data;
}

/// Programs compare with dispatch_data_empty by address.
dispatch_data_t newData(Handle handle) {
  if (handle == ENGINE_SYMBOL(_dispatch_data_empty))
    return [dispatch_data_empty retain];
  return handle ? newObjectFor(handle) : nil;
}

/// For what libdispatch lends to a handler.
dispatch_data_t borrowData(Handle handle) {
  if (handle)
    ENGINE(void, dispatch_retain, handle);
  return [newData(handle) autorelease];
}

using DataHandler = void (^)(dispatch_data_t, int);

/// For dispatch_read and dispatch_write, whose arguments have the same sizes.
void transfer(void *function, dispatch_fd_t file, uintptr_t what,
              dispatch_queue_t queue, DataHandler handler) {
  call<void>(function, file, what, handleOf(queue), ^(Handle data, int error) {
    @autoreleasepool {
      handler(borrowData(data), error);
    }
  });
}

/// The same, for dispatch_io_read and dispatch_io_write.
void transfer(void *function, dispatch_io_t channel, off_t offset,
              uintptr_t what, dispatch_queue_t queue,
              dispatch_io_handler_t handler) {
  call<void>(function, handleOf(channel), offset, what, handleOf(queue),
             ^(bool done, Handle data, int error) {
               @autoreleasepool {
                 handler(done, borrowData(data), error);
               }
             });
}

} // namespace

dispatch_data_t dispatch_data_get_empty() {
  static dispatch_data_t const empty =
      newObjectFor(ENGINE_SYMBOL(_dispatch_data_empty));
  return empty;
}

dispatch_block_t dispatch_data_destructor_free() {
  return *static_cast<dispatch_block_t *>(
      ENGINE_SYMBOL(_dispatch_data_destructor_free));
}

dispatch_block_t dispatch_data_destructor_munmap() {
  return *static_cast<dispatch_block_t *>(
      ENGINE_SYMBOL(_dispatch_data_destructor_munmap));
}

dispatch_data_t dispatch_data_create(const void *bytes, size_t size,
                                     dispatch_queue_t queue,
                                     dispatch_block_t destructor) {
  return newData(ENGINE(Handle, dispatch_data_create, bytes, size,
                        handleOf(queue), destructor));
}

size_t dispatch_data_get_size(dispatch_data_t data) {
  return ENGINE(size_t, dispatch_data_get_size, handleOf(data));
}

dispatch_data_t dispatch_data_create_map(dispatch_data_t data,
                                         const void **bytes, size_t *size) {
  return newData(
      ENGINE(Handle, dispatch_data_create_map, handleOf(data), bytes, size));
}

dispatch_data_t dispatch_data_create_concat(dispatch_data_t first,
                                            dispatch_data_t second) {
  return newData(ENGINE(Handle, dispatch_data_create_concat, handleOf(first),
                        handleOf(second)));
}

dispatch_data_t dispatch_data_create_subrange(dispatch_data_t data,
                                              size_t offset, size_t length) {
  return newData(ENGINE(Handle, dispatch_data_create_subrange, handleOf(data),
                        offset, length));
}

dispatch_data_t dispatch_data_copy_region(dispatch_data_t data, size_t location,
                                          size_t *offset) {
  return newData(ENGINE(Handle, dispatch_data_copy_region, handleOf(data),
                        location, offset));
}

bool dispatch_data_apply(dispatch_data_t data,
                         DISPATCH_NOESCAPE dispatch_data_applier_t applier) {
  auto forward =
      ^(Handle handle, size_t offset, const void *bytes, size_t size) {
        ENGINE(void, dispatch_retain, handle);
        dispatch_data_t region = newData(handle);
        bool goesOn = applier(region, offset, bytes, size);
        [region release];
        return goesOn;
      };
  return ENGINE(bool, dispatch_data_apply, handleOf(data), forward);
}

void dispatch_read(dispatch_fd_t file, size_t length, dispatch_queue_t queue,
                   DataHandler handler) {
  transfer(ENGINE_SYMBOL(dispatch_read), file, length, queue, handler);
}

void dispatch_write(dispatch_fd_t file, dispatch_data_t data,
                    dispatch_queue_t queue, DataHandler handler) {
  transfer(ENGINE_SYMBOL(dispatch_write), file, uintptr_t(handleOf(data)),
           queue, handler);
}

@interface OS_dispatch_io : OS_dispatch_object <OS_dispatch_io>
@end
@implementation OS_dispatch_io
@end

dispatch_io_t dispatch_io_create(dispatch_io_type_t type, dispatch_fd_t file,
                                 dispatch_queue_t queue, void (^cleanup)(int)) {
  return [OS_dispatch_io newWithHandle:ENGINE(Handle, dispatch_io_create, type,
                                              file, handleOf(queue), cleanup)];
}

dispatch_io_t dispatch_io_create_with_path(dispatch_io_type_t type,
                                           const char *path, int flags,
                                           mode_t mode, dispatch_queue_t queue,
                                           void (^cleanup)(int)) {
  return [OS_dispatch_io
      newWithHandle:ENGINE(Handle, dispatch_io_create_with_path, type, path,
                           flags, mode, handleOf(queue), cleanup)];
}

dispatch_io_t dispatch_io_create_with_io(dispatch_io_type_t type,
                                         dispatch_io_t channel,
                                         dispatch_queue_t queue,
                                         void (^cleanup)(int)) {
  return [OS_dispatch_io
      newWithHandle:ENGINE(Handle, dispatch_io_create_with_io, type,
                           handleOf(channel), handleOf(queue), cleanup)];
}

void dispatch_io_read(dispatch_io_t channel, off_t offset, size_t length,
                      dispatch_queue_t queue, dispatch_io_handler_t handler) {
  transfer(ENGINE_SYMBOL(dispatch_io_read), channel, offset, length, queue,
           handler);
}

void dispatch_io_write(dispatch_io_t channel, off_t offset,
                       dispatch_data_t data, dispatch_queue_t queue,
                       dispatch_io_handler_t handler) {
  transfer(ENGINE_SYMBOL(dispatch_io_write), channel, offset,
           uintptr_t(handleOf(data)), queue, handler);
}

void dispatch_io_close(dispatch_io_t channel, dispatch_io_close_flags_t flags) {
  ENGINE(void, dispatch_io_close, handleOf(channel), flags);
}

void dispatch_io_barrier(dispatch_io_t channel, dispatch_block_t barrier) {
  ENGINE(void, dispatch_io_barrier, handleOf(channel), barrier);
}

dispatch_fd_t dispatch_io_get_descriptor(dispatch_io_t channel) {
  return ENGINE(dispatch_fd_t, dispatch_io_get_descriptor, handleOf(channel));
}

void dispatch_io_set_high_water(dispatch_io_t channel, size_t size) {
  ENGINE(void, dispatch_io_set_high_water, handleOf(channel), size);
}

void dispatch_io_set_low_water(dispatch_io_t channel, size_t size) {
  ENGINE(void, dispatch_io_set_low_water, handleOf(channel), size);
}

void dispatch_io_set_interval(dispatch_io_t channel, uint64_t interval,
                              dispatch_io_interval_flags_t flags) {
  ENGINE(void, dispatch_io_set_interval, handleOf(channel), interval, flags);
}
