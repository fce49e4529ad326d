// objc_msgSend and its relatives. Each finds an implementation and jumps to it
// with the caller's arguments untouched, so only r10 and r11 are free to use.
// A _stret form has the result's address in rdi, which moves self and _cmd
// along by one register. Model/Cache.h explains the probe.
#include "ABI/Vectors-x86_64.inc"
#include "Dispatch/Assembly.inc"

// Jumps to the cached implementation for the class in r10, or to \miss.
.macro CACHE_LOOKUP sel, miss
        imull   $BUCKET_SIZE, CLASS_CACHE_MASK(%r10), %r11d
        andq    \sel, %r11
        addq    CLASS_CACHE_BUCKETS(%r10), %r11
1:      cmpq    \sel, (%r11)
        jne     2f
        jmpq    *BUCKET_IMP(%r11)
2:      cmpq    $1, (%r11)
        jbe     6f
        addq    $BUCKET_SIZE, %r11
        jmp     1b
6:      jb      \miss
        movq    BUCKET_IMP(%r11), %r11  // the end marker leads to the start
        jmp     1b
.endm

// Sends the message, or falls through if \self is nil.
.macro SEND self, sel, miss
        testq   \self, \self
        jle     4f                      // nil, or tagged
        movabsq $ISA_MASK, %r10
        andq    (\self), %r10
3:      CACHE_LOOKUP \sel, \miss
4:      je      5f
        movq    \self, %r11
        shrq    $60, %r11
        movq    objc_debug_taggedpointer_classes@GOTPCREL(%rip), %r10
        cmpl    $15, %r11d
        je      7f
8:      movq    (%r10,%r11,8), %r10
        jmp     3b
7:      movq    \self, %r11             // an extended tag
        shrq    $52, %r11
        movzbl  %r11b, %r11d
        movq    objc_debug_taggedpointer_ext_classes@GOTPCREL(%rip), %r10
        jmp     8b
5:
.endm

// Replaces the struct objc_super in \self by its receiver, and sends.
.macro SEND_SUPER self, sel, miss, skip_class
        movq    SUPER_CLASS(\self), %r10
        movq    (\self), \self
.if \skip_class
        movq    CLASS_SUPERCLASS(%r10), %r10
.endif
        CACHE_LOOKUP \sel, \miss
.endm

// Opens a frame and saves the argument registers. al counts a variadic call's
// vector arguments.
.macro SAVE_ARGUMENTS
        pushq   %rbp
        .cfi_def_cfa_offset 16
        .cfi_offset %rbp, -16
        movq    %rsp, %rbp
        .cfi_def_cfa_register %rbp
.irp reg, rdi, rsi, rdx, rcx, r8, r9, rax
        pushq   %\reg
.endr
        subq    $8 * 64 + 8, %rsp
        SAVE_VECTORS 0, 8, %rsp, 8
        movq    -24(%rbp), %rdx
.endm

.macro RESTORE_ARGUMENTS
        LOAD_VECTORS 0, 8, %rsp, 8
        addq    $8 * 64 + 8, %rsp
.irp reg, rax, r9, r8, rcx, rdx, rsi, rdi
        popq    %\reg
.endr
        popq    %rbp
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbp
.endm

// r11 = \function(self, _cmd, r10), with every argument kept.
.macro CALL_RUNTIME function, self, sel
        SAVE_ARGUMENTS
        movq    \self, %rdi
        movq    \sel, %rsi
        movq    %r10, %rdx
        callq   \function
        movq    %rax, %r11
        RESTORE_ARGUMENTS
.endm

ENTRY objc_msgSend
        SEND    %rdi, %rsi, _objc_msgSend_uncached
        xorl    %eax, %eax
        xorl    %edx, %edx
        xorps   %xmm0, %xmm0
        xorps   %xmm1, %xmm1
        retq
END_ENTRY objc_msgSend

ENTRY objc_msgSend_fpret
        SEND    %rdi, %rsi, _objc_msgSend_uncached
        fldz
        retq
END_ENTRY objc_msgSend_fpret

ENTRY objc_msgSend_fp2ret
        SEND    %rdi, %rsi, _objc_msgSend_uncached
        fldz
        fldz
        retq
END_ENTRY objc_msgSend_fp2ret

// For nil, the caller zeroes the result: only it knows the size.
ENTRY objc_msgSend_stret
        SEND    %rsi, %rdx, _objc_msgSend_uncached_stret
        movq    %rdi, %rax
        retq
END_ENTRY objc_msgSend_stret

// Everything else is the same for both conventions.
.macro MESSENGERS self, sel, suffix

ENTRY objc_msgSendSuper\suffix
        SEND_SUPER \self, \sel, _objc_msgSend_uncached\suffix, 0
END_ENTRY objc_msgSendSuper\suffix

ENTRY objc_msgSendSuper2\suffix
        SEND_SUPER \self, \sel, _objc_msgSend_uncached\suffix, 1
END_ENTRY objc_msgSendSuper2\suffix

HIDDEN_ENTRY _objc_msgSend_uncached\suffix
        CALL_RUNTIME lookUpImpOrForward, \self, \sel
        testq   %r11, %r11
        jz      .Lforward\suffix
        jmpq    *%r11
END_ENTRY _objc_msgSend_uncached\suffix

ENTRY _objc_msgForward\suffix
.Lforward\suffix:
        CALL_RUNTIME findForwardingTarget, \self, \sel
        testq   %r11, %r11
        jz      1f
        movq    %r11, \self
        jmp     objc_msgSend\suffix@PLT
1:      jmpq    *_objc_forward\suffix\()_handler(%rip)
END_ENTRY _objc_msgForward\suffix

ENTRY method_invoke\suffix
        movq    METHOD_IMP(\sel), %r11
        movq    (\sel), \sel
        jmpq    *%r11
END_ENTRY method_invoke\suffix

// Turns method(self, _cmd, ...) into block(block, self, ...). r11 is the
// trampoline's slot, which starts with the block.
HIDDEN_ENTRY _objc_callBlock\suffix
        movq    \self, \sel
        movq    (%r11), \self
        jmpq    *BLOCK_INVOKE(\self)
END_ENTRY _objc_callBlock\suffix

.endm

MESSENGERS %rdi, %rsi
MESSENGERS %rsi, %rdx, _stret

// The code that Blocks/Trampolines.cpp copies.
        .section .rodata
        .globl  _objc_blockTrampoline
        .hidden _objc_blockTrampoline
        .balign TRAMPOLINE_SIZE
_objc_blockTrampoline:
1:      leaq    1b - TRAMPOLINE_AREA_SIZE(%rip), %r11
        jmpq    *TRAMPOLINE_SLOT_ENTRY(%r11)
        .balign TRAMPOLINE_SIZE, 0xcc
