/* The blocks runtime. */
#ifndef _Block_H_
#define _Block_H_

#include <stdbool.h>

#ifdef __cplusplus
#define BLOCK_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define BLOCK_EXPORT extern __attribute__((visibility("default")))
#endif

/* Moves a stack block to the heap, or counts a reference to a heap block. */
BLOCK_EXPORT void *_Block_copy(const void *block);
BLOCK_EXPORT void _Block_release(const void *block);

#define Block_copy(...)                                                        \
  ((__typeof(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

/* The block's type encoding, or NULL if it carries none. */
BLOCK_EXPORT const char *_Block_signature(void *block);
BLOCK_EXPORT bool _Block_has_signature(void *block);
/* Whether the result is returned through a hidden first argument. */
BLOCK_EXPORT bool _Block_use_stret(void *block);

/* For the compiler: the copy and dispose helpers call these. */
BLOCK_EXPORT void _Block_object_assign(void *dest, const void *object,
                                       int flags);
BLOCK_EXPORT void _Block_object_dispose(const void *object, int flags);

/* For the compiler: the classes of blocks. */
BLOCK_EXPORT void *_NSConcreteGlobalBlock[32];
BLOCK_EXPORT void *_NSConcreteStackBlock[32];
BLOCK_EXPORT void *_NSConcreteMallocBlock[32];

#endif
