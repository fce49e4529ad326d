// What Apple's C library has and glibc lacks.

#include <CoreFoundation/CoreFoundation.h>

void *reallocf(void *memory, size_t size) {
  // For a size of 0, realloc would free the memory itself and give NULL.
  void *resized = realloc(memory, size ?: 1);
  if (!resized)
    free(memory);
  return resized;
}
