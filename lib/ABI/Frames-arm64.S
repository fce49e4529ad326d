// From a saved call to a real one, and back. CallFrame.h declares these.
#include "ABI/Assembly.inc"
#include "ABI/Registers.h"

.macro OPEN_FRAME
        stp     x29, x30, [sp, #-32]!
        .cfi_def_cfa_offset 32
        .cfi_offset x29, -32
        .cfi_offset x30, -24
        mov     x29, sp
        .cfi_def_cfa_register x29
.endm

.macro CLOSE_FRAME
        mov     sp, x29
        ldp     x29, x30, [sp], #32
        .cfi_def_cfa sp, 0
        .cfi_restore x29
        .cfi_restore x30
        ret
.endm

.macro MOVE_ARGUMENTS one, pair, base
        \pair   x0, x1, [\base, #REGISTERS_INTEGERS]
        \pair   x2, x3, [\base, #REGISTERS_INTEGERS + 16]
        \pair   x4, x5, [\base, #REGISTERS_INTEGERS + 32]
        \pair   x6, x7, [\base, #REGISTERS_INTEGERS + 48]
        \one    x8, [\base, #REGISTERS_X8]
        \pair   q0, q1, [\base, #REGISTERS_VECTORS]
        \pair   q2, q3, [\base, #REGISTERS_VECTORS + 32]
        \pair   q4, q5, [\base, #REGISTERS_VECTORS + 64]
        \pair   q6, q7, [\base, #REGISTERS_VECTORS + 96]
.endm

.macro MOVE_RESULTS pair, base
        \pair   x0, x1, [\base, #REGISTERS_RESULTS]
        \pair   q0, q1, [\base, #REGISTERS_RESULT_VECTORS]
        \pair   q2, q3, [\base, #REGISTERS_RESULT_VECTORS + 32]
.endm

// (registers, size of the stack arguments after them, function)
HIDDEN_ENTRY objcabi_callWithFrame
        OPEN_FRAME
        str     x0, [x29, #16]
        mov     x9, x0
        mov     x17, x2
        sub     x10, sp, x1
        and     sp, x10, #-16
        add     x11, x9, #REGISTERS_SIZE
        b       2f
1:      ldr     x10, [x11, x1]
        str     x10, [sp, x1]
2:      subs    x1, x1, #8
        b.hs    1b
        MOVE_ARGUMENTS ldr, ldp, x9
        blr     x17
        ldr     x9, [x29, #16]
        MOVE_RESULTS stp, x9
        CLOSE_FRAME
END_ENTRY objcabi_callWithFrame

// Jumped to in place of any function, with a handler in x9.
HIDDEN_ENTRY objcabi_receiveCall
        OPEN_FRAME
        sub     sp, sp, #REGISTERS_SIZE
        MOVE_ARGUMENTS str, stp, sp
        mov     x0, sp
        add     x1, x29, #32
        mov     x2, #0
        blr     x9
        MOVE_RESULTS ldp, sp
        CLOSE_FRAME
END_ENTRY objcabi_receiveCall
