// A list that threads share, last in, first out. Each element has a pointer to
// the next at `offset`.
#pragma once

#include <os/base.h>
#include <stddef.h>
#include <stdint.h>

typedef volatile struct {
  void *_first;
  int32_t _lock;
} OSQueueHead;

#define OS_ATOMIC_QUEUE_INIT {NULL, 0}

OS_EXPORT void OSAtomicEnqueue(OSQueueHead *list, void *element, size_t offset);
/// NULL if the list is empty.
OS_EXPORT void *OSAtomicDequeue(OSQueueHead *list, size_t offset);
