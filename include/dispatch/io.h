// Reading and writing in the background.
#pragma once

#include "data.h"
#include <fcntl.h>
#include <sys/types.h>

DISPATCH_DECL(dispatch_io);

typedef int dispatch_fd_t;

typedef unsigned long dispatch_io_type_t;
#define DISPATCH_IO_STREAM 0
#define DISPATCH_IO_RANDOM 1

typedef unsigned long dispatch_io_close_flags_t;
#define DISPATCH_IO_STOP 0x1

typedef unsigned long dispatch_io_interval_flags_t;
#define DISPATCH_IO_STRICT_INTERVAL 0x1

DISPATCH_EXPORT void dispatch_io_close(dispatch_io_t channel,
                                       dispatch_io_close_flags_t flags)
    DISPATCH_WRAPS(io_close);
DISPATCH_EXPORT dispatch_fd_t dispatch_io_get_descriptor(dispatch_io_t channel)
    DISPATCH_WRAPS(io_get_descriptor);
DISPATCH_EXPORT void dispatch_io_set_high_water(dispatch_io_t channel,
                                                size_t size)
    DISPATCH_WRAPS(io_set_high_water);
DISPATCH_EXPORT void dispatch_io_set_low_water(dispatch_io_t channel,
                                               size_t size)
    DISPATCH_WRAPS(io_set_low_water);
DISPATCH_EXPORT void
dispatch_io_set_interval(dispatch_io_t channel, uint64_t interval,
                         dispatch_io_interval_flags_t flags)
    DISPATCH_WRAPS(io_set_interval);

#ifdef __BLOCKS__
DISPATCH_EXPORT void
dispatch_read(dispatch_fd_t file, size_t length, dispatch_queue_t queue,
              void (^handler)(dispatch_data_t data, int error))
    DISPATCH_WRAPS(read);
DISPATCH_EXPORT void
dispatch_write(dispatch_fd_t file, dispatch_data_t data, dispatch_queue_t queue,
               void (^handler)(dispatch_data_t unwritten, int error))
    DISPATCH_WRAPS(write);

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_io_t dispatch_io_create(
    dispatch_io_type_t type, dispatch_fd_t file, dispatch_queue_t queue,
    void (^cleanup)(int error)) DISPATCH_WRAPS(io_create);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_io_t
dispatch_io_create_with_path(dispatch_io_type_t type, const char *path,
                             int flags, mode_t mode, dispatch_queue_t queue,
                             void (^cleanup)(int error))
    DISPATCH_WRAPS(io_create_with_path);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_io_t
dispatch_io_create_with_io(dispatch_io_type_t type, dispatch_io_t channel,
                           dispatch_queue_t queue, void (^cleanup)(int error))
    DISPATCH_WRAPS(io_create_with_io);

typedef void (^dispatch_io_handler_t)(bool done, dispatch_data_t data,
                                      int error);
DISPATCH_EXPORT void dispatch_io_read(dispatch_io_t channel, off_t offset,
                                      size_t length, dispatch_queue_t queue,
                                      dispatch_io_handler_t handler)
    DISPATCH_WRAPS(io_read);
DISPATCH_EXPORT void
dispatch_io_write(dispatch_io_t channel, off_t offset, dispatch_data_t data,
                  dispatch_queue_t queue, dispatch_io_handler_t handler)
    DISPATCH_WRAPS(io_write);
DISPATCH_EXPORT void dispatch_io_barrier(dispatch_io_t channel,
                                         dispatch_block_t barrier)
    DISPATCH_WRAPS(io_barrier);
#endif
