// The numbers and characters of the classic Mac OS.
#pragma once

#include <stdint.h>

enum { noErr = 0 };
enum { kNilOptions = 0 };

typedef unsigned char Boolean;
typedef uint8_t Byte;
typedef int8_t SignedByte;
typedef uint8_t UInt8;
typedef int8_t SInt8;
typedef uint16_t UInt16;
typedef int16_t SInt16;
typedef uint32_t UInt32;
typedef int32_t SInt32;
typedef unsigned long long UInt64;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;
typedef unsigned long ByteCount;
typedef unsigned long ItemCount;
typedef UInt32 OptionBits;

typedef SInt16 OSErr;
typedef SInt32 OSStatus;
typedef UInt32 FourCharCode;
typedef FourCharCode OSType;

typedef UInt16 UniChar;
typedef unsigned long UniCharCount;
typedef UInt8 UTF8Char;
typedef UInt16 UTF16Char;
typedef UInt32 UTF32Char;
