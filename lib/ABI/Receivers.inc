// RECEIVER name, handler defines `name` and `name_stret`, which can stand in for a
// method of any signature. They save the call and give it to the handler, as
// CallFrame.h describes.
#include "ABI/Assembly.inc"

.macro ONE_RECEIVER name, handler, isStret
HIDDEN_ENTRY \name
#ifdef __x86_64__
        leaq    \handler(%rip), %r11
        movl    $\isStret, %r10d
        jmp     objcabi_receiveCall
#else
        adrp    x9, \handler
        add     x9, x9, :lo12:\handler
        b       objcabi_receiveCall
#endif
END_ENTRY \name
.endm

.macro RECEIVER name, handler
        ONE_RECEIVER \name, \handler, 0
        ONE_RECEIVER \name\()_stret, \handler, 1
.endm
