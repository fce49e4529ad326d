// objc_msgSend and its relatives. Each finds an implementation and jumps to it
// with the caller's arguments untouched, using only x9 to x17. A large result's
// address travels in x8, so the _stret forms are the plain ones under another
// name. Model/Cache.h explains the probe.
#include "Dispatch/Assembly.inc"

.macro ALIAS name, target
        .globl \name
        .set \name, \target
.endm

// Jumps to the cached implementation for the class in x16, or looks it up.
.macro CACHE_LOOKUP
        add     x9, x16, #CLASS_CACHE_MASK
        ldar    w9, [x9]                // before the buckets
        ldr     x10, [x16, #CLASS_CACHE_BUCKETS]
        and     x9, x1, x9, lsl #4
        add     x10, x10, x9
1:      ldar    x9, [x10]               // before the IMP
        cmp     x9, x1
        b.ne    2f
        ldr     x17, [x10, #BUCKET_IMP]
        br      x17
2:      add     x10, x10, #BUCKET_SIZE
        cmp     x9, #1
        b.hi    1b
        b.lo    _objc_msgSend_uncached
        ldur    x10, [x10, #BUCKET_IMP - BUCKET_SIZE] // the end marker leads to the start
        b       1b
.endm

// x17 = \function(self, _cmd, x16), with every argument kept.
.macro CALL_RUNTIME function
        stp     x29, x30, [sp, #-224]!
        .cfi_def_cfa_offset 224
        .cfi_offset x29, -224
        .cfi_offset x30, -216
        mov     x29, sp
        stp     x0, x1, [sp, #16]
        stp     x2, x3, [sp, #32]
        stp     x4, x5, [sp, #48]
        stp     x6, x7, [sp, #64]
        str     x8, [sp, #80]
        stp     q0, q1, [sp, #96]
        stp     q2, q3, [sp, #128]
        stp     q4, q5, [sp, #160]
        stp     q6, q7, [sp, #192]
        mov     x2, x16
        bl      \function
        mov     x17, x0
        ldp     x0, x1, [sp, #16]
        ldp     x2, x3, [sp, #32]
        ldp     x4, x5, [sp, #48]
        ldp     x6, x7, [sp, #64]
        ldr     x8, [sp, #80]
        ldp     q0, q1, [sp, #96]
        ldp     q2, q3, [sp, #128]
        ldp     q4, q5, [sp, #160]
        ldp     q6, q7, [sp, #192]
        ldp     x29, x30, [sp], #224
        .cfi_def_cfa_offset 0
        .cfi_restore x29
        .cfi_restore x30
.endm

ENTRY objc_msgSend
        cmp     x0, #0
        b.le    4f                      // nil, or tagged
        ldr     x16, [x0]
        and     x16, x16, #ISA_MASK
3:      CACHE_LOOKUP
4:      b.eq    5f
        adrp    x10, :got:objc_debug_taggedpointer_classes
        ldr     x10, [x10, :got_lo12:objc_debug_taggedpointer_classes]
        lsr     x9, x0, #60
        cmp     x9, #15
        b.eq    7f
6:      ldr     x16, [x10, x9, lsl #3]
        b       3b
7:      adrp    x10, :got:objc_debug_taggedpointer_ext_classes
        ldr     x10, [x10, :got_lo12:objc_debug_taggedpointer_ext_classes]
        ubfx    x9, x0, #52, #8
        b       6b
5:      mov     x1, #0
.irp n, 0, 1, 2, 3
        movi    v\n\().2d, #0
.endr
        ret
END_ENTRY objc_msgSend

ENTRY objc_msgSendSuper
        ldp     x0, x16, [x0]
        CACHE_LOOKUP
END_ENTRY objc_msgSendSuper

ENTRY objc_msgSendSuper2
        ldp     x0, x16, [x0]
        ldr     x16, [x16, #CLASS_SUPERCLASS]
        CACHE_LOOKUP
END_ENTRY objc_msgSendSuper2

HIDDEN_ENTRY _objc_msgSend_uncached
        CALL_RUNTIME lookUpImpOrForward
        cbz     x17, .Lforward
        br      x17
END_ENTRY _objc_msgSend_uncached

ENTRY _objc_msgForward
.Lforward:
        CALL_RUNTIME findForwardingTarget
        cbz     x17, 1f
        mov     x0, x17
        b       objc_msgSend
1:      adrp    x17, _objc_forward_handler
        ldr     x17, [x17, :lo12:_objc_forward_handler]
        br      x17
END_ENTRY _objc_msgForward

ENTRY method_invoke
        ldr     x17, [x1, #METHOD_IMP]
        ldr     x1, [x1]
        br      x17
END_ENTRY method_invoke

// Turns method(self, _cmd, ...) into block(block, self, ...). x16 is the
// trampoline's slot, which starts with the block.
HIDDEN_ENTRY _objc_callBlock
        mov     x1, x0
        ldr     x0, [x16]
        ldr     x17, [x0, #BLOCK_INVOKE]
        br      x17
END_ENTRY _objc_callBlock

ALIAS objc_msgSend_stret, objc_msgSend
ALIAS objc_msgSend_fpret, objc_msgSend
ALIAS objc_msgSend_fp2ret, objc_msgSend
ALIAS objc_msgSendSuper_stret, objc_msgSendSuper
ALIAS objc_msgSendSuper2_stret, objc_msgSendSuper2
ALIAS _objc_msgForward_stret, _objc_msgForward
ALIAS method_invoke_stret, method_invoke
ALIAS _objc_callBlock_stret, _objc_callBlock
        .hidden _objc_callBlock_stret

// The code that Blocks/Trampolines.cpp copies.
        .section .rodata
        .globl  _objc_blockTrampoline
        .hidden _objc_blockTrampoline
        .balign TRAMPOLINE_SIZE
_objc_blockTrampoline:
        adr     x16, #-TRAMPOLINE_AREA_SIZE
        ldr     x17, [x16, #TRAMPOLINE_SLOT_ENTRY]
        br      x17
        brk     #1
