// The registers that carry a call's arguments and results, as the assembly
// saves them. The assembly reads this file too.
#pragma once

#if defined(__x86_64__)

#define REGISTERS_INTEGERS 0 // rdi, rsi, rdx, rcx, r8, r9
#define REGISTERS_RAX 48     // counts a variadic call's vector registers
#define REGISTERS_VECTOR_STATE 56
#define REGISTERS_VECTORS 64
#define REGISTERS_RESULTS 576 // rax, rdx
#define REGISTERS_RESULT_VECTOR_STATE 592
#define REGISTERS_X87_COUNT 600
#define REGISTERS_X87 608
#define REGISTERS_RESULT_VECTORS 640
#define REGISTERS_SIZE 896
#define VECTOR_SIZE 64

#elif defined(__aarch64__)

#define REGISTERS_INTEGERS 0 // x0 to x7
#define REGISTERS_X8 64      // the address of a result in memory
#define REGISTERS_VECTORS 80
#define REGISTERS_RESULTS 208 // x0, x1
#define REGISTERS_RESULT_VECTORS 224
#define REGISTERS_SIZE 288
#define VECTOR_SIZE 16

#else
#error "the calling conventions are those of x86-64 and arm64"
#endif
