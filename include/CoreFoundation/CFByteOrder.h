// Conversions between the host's byte order and a fixed one.
#pragma once

#include <CoreFoundation/CFBase.h>

#define CFSwapInt16(number) ((uint16_t)__builtin_bswap16(number))
#define CFSwapInt32(number) ((uint32_t)__builtin_bswap32(number))
#define CFSwapInt64(number) ((uint64_t)__builtin_bswap64(number))

// Every supported host is little-endian.
#define CFSwapInt16HostToBig(number) CFSwapInt16(number)
#define CFSwapInt16BigToHost(number) CFSwapInt16(number)
#define CFSwapInt16HostToLittle(number) ((uint16_t)(number))
#define CFSwapInt16LittleToHost(number) ((uint16_t)(number))
#define CFSwapInt32HostToBig(number) CFSwapInt32(number)
#define CFSwapInt32BigToHost(number) CFSwapInt32(number)
#define CFSwapInt32HostToLittle(number) ((uint32_t)(number))
#define CFSwapInt32LittleToHost(number) ((uint32_t)(number))
#define CFSwapInt64HostToBig(number) CFSwapInt64(number)
#define CFSwapInt64BigToHost(number) CFSwapInt64(number)
#define CFSwapInt64HostToLittle(number) ((uint64_t)(number))
#define CFSwapInt64LittleToHost(number) ((uint64_t)(number))

enum { CFByteOrderUnknown, CFByteOrderLittleEndian, CFByteOrderBigEndian };
typedef CFIndex CFByteOrder;

CF_INLINE CFByteOrder CFByteOrderGetCurrent(void) {
  return CFByteOrderLittleEndian;
}

// A swapped number is big-endian.
typedef struct {
  uint32_t v;
} CFSwappedFloat32;
typedef struct {
  uint64_t v;
} CFSwappedFloat64;

CF_INLINE CFSwappedFloat32 CFConvertFloat32HostToSwapped(Float32 number) {
  CFSwappedFloat32 swapped;
  __builtin_memcpy(&swapped.v, &number, sizeof number);
  swapped.v = CFSwapInt32(swapped.v);
  return swapped;
}

CF_INLINE Float32 CFConvertFloat32SwappedToHost(CFSwappedFloat32 swapped) {
  Float32 number;
  swapped.v = CFSwapInt32(swapped.v);
  __builtin_memcpy(&number, &swapped.v, sizeof number);
  return number;
}

CF_INLINE CFSwappedFloat64 CFConvertFloat64HostToSwapped(Float64 number) {
  CFSwappedFloat64 swapped;
  __builtin_memcpy(&swapped.v, &number, sizeof number);
  swapped.v = CFSwapInt64(swapped.v);
  return swapped;
}

CF_INLINE Float64 CFConvertFloat64SwappedToHost(CFSwappedFloat64 swapped) {
  Float64 number;
  swapped.v = CFSwapInt64(swapped.v);
  __builtin_memcpy(&number, &swapped.v, sizeof number);
  return number;
}

#define CFConvertFloatHostToSwapped CFConvertFloat32HostToSwapped
#define CFConvertFloatSwappedToHost CFConvertFloat32SwappedToHost
#define CFConvertDoubleHostToSwapped CFConvertFloat64HostToSwapped
#define CFConvertDoubleSwappedToHost CFConvertFloat64SwappedToHost
