// Goes on to objcabi_receiveCall, with the arguments untouched.
.macro RECEIVE_CALL handler, isStret
        leaq    \handler(%rip), %r11
        movl    $\isStret, %r10d
        jmp     objcabi_receiveCall
.endm
