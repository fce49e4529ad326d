// BYTE_ORDER, and the conversions to and from the network's order.
#pragma once

#include <arpa/inet.h>
#include <endian.h>
#include <libkern/OSByteOrder.h>

#define htonll(number) OSSwapHostToBigInt64(number)
#define ntohll(number) OSSwapBigToHostInt64(number)
