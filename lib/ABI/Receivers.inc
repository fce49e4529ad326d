// RECEIVER name, handler defines `name` and `name_stret`, which can stand in for a
// method of any signature. They save the call and give it to the handler, as
// CallFrame.h describes.
#include "ABI/Assembly.inc"
#include "ABI/Receive.inc"

.macro ONE_RECEIVER name, handler, isStret
HIDDEN_ENTRY \name
        RECEIVE_CALL \handler, \isStret
END_ENTRY \name
.endm

.macro RECEIVER name, handler
        ONE_RECEIVER \name, \handler, 0
        ONE_RECEIVER \name\()_stret, \handler, 1
.endm
