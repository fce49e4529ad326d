// Goes on to objcabi_receiveCall, with the arguments untouched.
.macro RECEIVE_CALL handler, isStret
        adrp    x9, \handler
        add     x9, x9, :lo12:\handler
        b       objcabi_receiveCall
.endm
