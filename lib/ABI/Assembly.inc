// What all the assembly shares.

        .section .note.GNU-stack, "", %progbits
        .text

.macro ENTRY name
        .globl \name
        .type \name, %function
        .p2align 6
\name:
        .cfi_startproc
.endm

.macro HIDDEN_ENTRY name
        .hidden \name
        ENTRY \name
.endm

.macro END_ENTRY name
        .cfi_endproc
        .size \name, . - \name
.endm
