// Apple's older atomic operations. Each is also a full barrier, so the forms
// whose names end in `Barrier` are the same.
#pragma once

#include <os/base.h>
#include <stdbool.h>
#include <stdint.h>

#define OSMemoryBarrier() __atomic_thread_fence(__ATOMIC_SEQ_CST)

#define __OS_ATOMIC(result, name, parameters, ...)                             \
  OS_INLINE result OSAtomic##name parameters { return __VA_ARGS__; }           \
  OS_INLINE result OSAtomic##name##Barrier parameters { return __VA_ARGS__; }

// OSAtomicAdd32, OSAtomicIncrement64 and their kin give the new value.
#define __OS_ATOMIC_COUNTER(bits, type)                                        \
  __OS_ATOMIC(type, Add##bits, (type amount, volatile type * value),           \
              __atomic_add_fetch(value, amount, __ATOMIC_SEQ_CST))             \
  __OS_ATOMIC(type, Increment##bits, (volatile type * value),                  \
              OSAtomicAdd##bits(1, value))                                     \
  __OS_ATOMIC(type, Decrement##bits, (volatile type * value),                  \
              OSAtomicAdd##bits(-1, value))
__OS_ATOMIC_COUNTER(32, int32_t)
__OS_ATOMIC_COUNTER(64, int64_t)

// OSAtomicOr32 gives the new value, and OSAtomicOr32Orig the old.
#define __OS_ATOMIC_MASK(name, after, before)                                  \
  __OS_ATOMIC(int32_t, name, (uint32_t mask, volatile uint32_t *value),        \
              (int32_t)after(value, mask, __ATOMIC_SEQ_CST))                   \
  __OS_ATOMIC(int32_t, name##Orig, (uint32_t mask, volatile uint32_t *value),  \
              (int32_t)before(value, mask, __ATOMIC_SEQ_CST))
__OS_ATOMIC_MASK(Or32, __atomic_or_fetch, __atomic_fetch_or)
__OS_ATOMIC_MASK(And32, __atomic_and_fetch, __atomic_fetch_and)
__OS_ATOMIC_MASK(Xor32, __atomic_xor_fetch, __atomic_fetch_xor)

#define __OS_ATOMIC_SWAP(suffix, type)                                         \
  __OS_ATOMIC(bool, CompareAndSwap##suffix,                                    \
              (type expected, type wanted, type volatile * value),             \
              __sync_bool_compare_and_swap(value, expected, wanted))
__OS_ATOMIC_SWAP(32, int32_t)
__OS_ATOMIC_SWAP(64, int64_t)
__OS_ATOMIC_SWAP(Int, int)
__OS_ATOMIC_SWAP(Long, long)
__OS_ATOMIC_SWAP(Ptr, void *)

// These give the bit's old value. Bit 0 is the highest of the first byte.
#define __OS_BYTE(bit, bits) ((volatile uint8_t *)(bits) + (bit) / 8)
#define __OS_BIT(bit) ((uint8_t)(0x80 >> (bit) % 8))
__OS_ATOMIC(bool, TestAndSet, (uint32_t bit, volatile void *bits),
            __sync_fetch_and_or(__OS_BYTE(bit, bits), __OS_BIT(bit)) &
                __OS_BIT(bit))
__OS_ATOMIC(bool, TestAndClear, (uint32_t bit, volatile void *bits),
            __sync_fetch_and_and(__OS_BYTE(bit, bits),
                                 (uint8_t)~__OS_BIT(bit)) &
                __OS_BIT(bit))
