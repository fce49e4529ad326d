// Conversions between byte orders. Every supported host is little-endian.
#pragma once

#include <os/base.h>
#include <stdint.h>

enum { OSUnknownByteOrder, OSLittleEndian, OSBigEndian };

OS_INLINE int32_t OSHostByteOrder(void) { return OSLittleEndian; }

// OSReadBigInt32(base, offset), OSWriteLittleInt16(base, offset, number) and
// their kin. The address need not be aligned.
#define __OS_BYTE_ACCESS(name, type, convert)                                  \
  OS_INLINE type OSRead##name(const volatile void *base, uintptr_t offset) {   \
    type number;                                                               \
    __builtin_memcpy(&number, (const char *)base + offset, sizeof number);     \
    return convert(number);                                                    \
  }                                                                            \
  OS_INLINE void OSWrite##name(volatile void *base, uintptr_t offset,          \
                               type number) {                                  \
    number = convert(number);                                                  \
    __builtin_memcpy((char *)base + offset, &number, sizeof number);           \
  }

#define OSSwapInt16(number) ((uint16_t)__builtin_bswap16(number))
#define OSSwapConstInt16(number) OSSwapInt16(number)
#define OSSwapHostToBigInt16(number) OSSwapInt16(number)
#define OSSwapBigToHostInt16(number) OSSwapInt16(number)
#define OSSwapHostToLittleInt16(number) ((uint16_t)(number))
#define OSSwapLittleToHostInt16(number) ((uint16_t)(number))
#define OSSwapHostToBigConstInt16(number) OSSwapInt16(number)
#define OSSwapBigToHostConstInt16(number) OSSwapInt16(number)
#define OSSwapHostToLittleConstInt16(number) ((uint16_t)(number))
#define OSSwapLittleToHostConstInt16(number) ((uint16_t)(number))
__OS_BYTE_ACCESS(SwapInt16, uint16_t, OSSwapInt16)
__OS_BYTE_ACCESS(BigInt16, uint16_t, OSSwapInt16)
__OS_BYTE_ACCESS(LittleInt16, uint16_t, OSSwapHostToLittleInt16)

#define OSSwapInt32(number) ((uint32_t)__builtin_bswap32(number))
#define OSSwapConstInt32(number) OSSwapInt32(number)
#define OSSwapHostToBigInt32(number) OSSwapInt32(number)
#define OSSwapBigToHostInt32(number) OSSwapInt32(number)
#define OSSwapHostToLittleInt32(number) ((uint32_t)(number))
#define OSSwapLittleToHostInt32(number) ((uint32_t)(number))
#define OSSwapHostToBigConstInt32(number) OSSwapInt32(number)
#define OSSwapBigToHostConstInt32(number) OSSwapInt32(number)
#define OSSwapHostToLittleConstInt32(number) ((uint32_t)(number))
#define OSSwapLittleToHostConstInt32(number) ((uint32_t)(number))
__OS_BYTE_ACCESS(SwapInt32, uint32_t, OSSwapInt32)
__OS_BYTE_ACCESS(BigInt32, uint32_t, OSSwapInt32)
__OS_BYTE_ACCESS(LittleInt32, uint32_t, OSSwapHostToLittleInt32)

#define OSSwapInt64(number) ((uint64_t)__builtin_bswap64(number))
#define OSSwapConstInt64(number) OSSwapInt64(number)
#define OSSwapHostToBigInt64(number) OSSwapInt64(number)
#define OSSwapBigToHostInt64(number) OSSwapInt64(number)
#define OSSwapHostToLittleInt64(number) ((uint64_t)(number))
#define OSSwapLittleToHostInt64(number) ((uint64_t)(number))
#define OSSwapHostToBigConstInt64(number) OSSwapInt64(number)
#define OSSwapBigToHostConstInt64(number) OSSwapInt64(number)
#define OSSwapHostToLittleConstInt64(number) ((uint64_t)(number))
#define OSSwapLittleToHostConstInt64(number) ((uint64_t)(number))
__OS_BYTE_ACCESS(SwapInt64, uint64_t, OSSwapInt64)
__OS_BYTE_ACCESS(BigInt64, uint64_t, OSSwapInt64)
__OS_BYTE_ACCESS(LittleInt64, uint64_t, OSSwapHostToLittleInt64)
