/* The part of Apple's allocator interface that shows an object's size. */
#ifndef _MALLOC_MALLOC_H_
#define _MALLOC_MALLOC_H_

#include <objc/objc-api.h>
#include <stddef.h>
#include <stdlib.h>

/* The size of the allocation at ptr, in Apple's 16-byte steps. ptr is NULL,
 * an object, or memory from malloc. */
OBJC_EXPORT size_t malloc_size(const void *ptr);

/* What a request for `size` bytes is rounded up to. */
OBJC_EXPORT size_t malloc_good_size(size_t size);

#endif
