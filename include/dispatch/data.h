// Immutable bytes, perhaps in several regions. With Foundation, each is an
// NSData.
#pragma once

#include "base.h"

DISPATCH_DECL(dispatch_data);

DISPATCH_EXPORT dispatch_data_t dispatch_data_get_empty(void)
    DISPATCH_WRAPS(data_get_empty);
#define dispatch_data_empty dispatch_data_get_empty()

DISPATCH_EXPORT size_t dispatch_data_get_size(dispatch_data_t data)
    DISPATCH_WRAPS(data_get_size);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t
dispatch_data_create_map(dispatch_data_t data, const void **bytes, size_t *size)
    DISPATCH_WRAPS(data_create_map);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t
dispatch_data_create_concat(dispatch_data_t first, dispatch_data_t second)
    DISPATCH_WRAPS(data_create_concat);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t
dispatch_data_create_subrange(dispatch_data_t data, size_t offset,
                              size_t length)
    DISPATCH_WRAPS(data_create_subrange);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t
dispatch_data_copy_region(dispatch_data_t data, size_t location, size_t *offset)
    DISPATCH_WRAPS(data_copy_region);

#ifdef __BLOCKS__
DISPATCH_EXPORT dispatch_block_t dispatch_data_destructor_free(void)
    DISPATCH_WRAPS(data_destructor_free);
DISPATCH_EXPORT dispatch_block_t dispatch_data_destructor_munmap(void)
    DISPATCH_WRAPS(data_destructor_munmap);
/// The bytes are copied.
#define DISPATCH_DATA_DESTRUCTOR_DEFAULT NULL
#define DISPATCH_DATA_DESTRUCTOR_FREE dispatch_data_destructor_free()
#define DISPATCH_DATA_DESTRUCTOR_MUNMAP dispatch_data_destructor_munmap()

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t
dispatch_data_create(const void *bytes, size_t size, dispatch_queue_t queue,
                     dispatch_block_t destructor) DISPATCH_WRAPS(data_create);

typedef bool (^dispatch_data_applier_t)(dispatch_data_t region, size_t offset,
                                        const void *bytes, size_t size);
DISPATCH_EXPORT bool
dispatch_data_apply(dispatch_data_t data,
                    DISPATCH_NOESCAPE dispatch_data_applier_t applier)
    DISPATCH_WRAPS(data_apply);
#endif
