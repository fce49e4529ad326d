// Conversions between the host's byte order and a fixed one.
#pragma once

#include <stdint.h>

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
