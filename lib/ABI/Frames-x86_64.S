// From a saved call to a real one, and back. CallFrame.h declares these.
#include "ABI/Assembly.inc"
#include "ABI/Registers.h"
#include "ABI/Vectors-x86_64.inc"

.macro OPEN_FRAME
        pushq   %rbp
        .cfi_def_cfa_offset 16
        .cfi_offset %rbp, -16
        movq    %rsp, %rbp
        .cfi_def_cfa_register %rbp
.endm

.macro CLOSE_FRAME
        leave
        .cfi_def_cfa %rsp, 8
        retq
.endm

// (registers, size of the stack arguments after them, function)
HIDDEN_ENTRY objcabi_callWithFrame
        OPEN_FRAME
        pushq   %rbx
        .cfi_offset %rbx, -24
        movq    %rdi, %rbx
        movq    %rdx, %r11
        // A vector on the stack may need this alignment.
        movq    %rsp, %rcx
        subq    %rsi, %rcx
        andq    $-64, %rcx
        movq    %rcx, %rsp
        jmp     2f
1:      movq    REGISTERS_SIZE(%rbx,%rsi), %rax
        movq    %rax, (%rsp,%rsi)
2:      subq    $8, %rsi
        jae     1b

        LOAD_VECTORS REGISTERS_VECTOR_STATE, REGISTERS_VECTORS, %rbx, 8
        .set    .Loffset, REGISTERS_INTEGERS
.irp reg, rdi, rsi, rdx, rcx, r8, r9, rax
        movq    .Loffset(%rbx), %\reg
        .set    .Loffset, .Loffset + 8
.endr
        callq   *%r11

        movq    %rax, REGISTERS_RESULTS(%rbx)
        movq    %rdx, REGISTERS_RESULTS + 8(%rbx)
        SAVE_VECTORS REGISTERS_RESULT_VECTOR_STATE, REGISTERS_RESULT_VECTORS, %rbx, 4
        // The x87 stack was empty, so its top counts the results on it.
        fnstsw  %ax
        shrl    $11, %eax
        negl    %eax
        andl    $7, %eax
        cmpl    $2, %eax
        jbe     3f
        xorl    %eax, %eax
3:      movq    %rax, REGISTERS_X87_COUNT(%rbx)
        cmpl    $1, %eax
        jb      4f
        fstpt   REGISTERS_X87(%rbx)
        je      4f
        fstpt   REGISTERS_X87 + 16(%rbx)
4:      movq    -8(%rbp), %rbx
        .cfi_restore %rbx
        CLOSE_FRAME
END_ENTRY objcabi_callWithFrame

// Jumped to in place of any function, with a handler in r11 and `isStret` in r10.
HIDDEN_ENTRY objcabi_receiveCall
        OPEN_FRAME
        subq    $REGISTERS_SIZE, %rsp
        .set    .Loffset, REGISTERS_INTEGERS
.irp reg, rdi, rsi, rdx, rcx, r8, r9, rax
        movq    %\reg, .Loffset(%rsp)
        .set    .Loffset, .Loffset + 8
.endr
        SAVE_VECTORS REGISTERS_VECTOR_STATE, REGISTERS_VECTORS, %rsp, 8
        movq    %rsp, %rdi
        leaq    16(%rbp), %rsi
        movl    %r10d, %edx
        callq   *%r11

        LOAD_VECTORS REGISTERS_RESULT_VECTOR_STATE, REGISTERS_RESULT_VECTORS, %rsp, 4
        cmpq    $1, REGISTERS_X87_COUNT(%rsp)
        jb      2f
        je      1f
        fldt    REGISTERS_X87 + 16(%rsp)
1:      fldt    REGISTERS_X87(%rsp)
2:      movq    REGISTERS_RESULTS(%rsp), %rax
        movq    REGISTERS_RESULTS + 8(%rsp), %rdx
        CLOSE_FRAME
END_ENTRY objcabi_receiveCall
