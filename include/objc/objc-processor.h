/* All that the headers need to know of the processor. */
#ifndef _OBJC_PROCESSOR_H
#define _OBJC_PROCESSOR_H

#if defined(__x86_64__)
#define _OBJC_PAUSE() __builtin_ia32_pause()
#define _OBJC_DEBUG_TRAP() __asm__ __volatile__("int3")
#elif defined(__aarch64__)
#define _OBJC_PAUSE() __asm__ __volatile__("isb")
#define _OBJC_DEBUG_TRAP() __asm__ __volatile__("brk #0xf000")
#else
#define _OBJC_PAUSE() ((void)0)
#define _OBJC_DEBUG_TRAP() __builtin_trap()
#endif

/* In WebAssembly, code has no addresses, and a call must have exactly its
 * function's type. */
#if defined(__wasm__)
#define _OBJC_RETURN_ADDRESS() ((void *)0)
#define _OBJC_CALLS_ARE_CHECKED 1
#else
#define _OBJC_RETURN_ADDRESS() __builtin_return_address(0)
#define _OBJC_CALLS_ARE_CHECKED 0
#endif

#endif
