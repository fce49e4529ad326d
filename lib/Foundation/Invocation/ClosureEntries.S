// Entry points that stand in for a method of any signature.
//
// Each saves the argument registers, calls `ffi_go_closure *choose(id, SEL)`,
// restores them, and jumps to that closure, which decodes the arguments. Unlike
// libffi's ordinary closures, its "Go" closures need no memory that is writable
// and executable: their address travels in the static chain register.

#if defined(__x86_64__)

.macro CLOSURE_ENTRY name, choose, stret=0
  .text
  .globl \name
  .hidden \name
  .type \name, @function
  .p2align 4
\name:
  .cfi_startproc
  push %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  mov %rsp, %rbp
  .cfi_def_cfa_register %rbp
  .irp register, rdi, rsi, rdx, rcx, r8, r9
    push %\register
  .endr
  sub $128, %rsp
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\n, 16 * \n(%rsp)
  .endr
  .if \stret
    mov %rsi, %rdi
    mov %rdx, %rsi
  .endif
  call \choose
  mov %rax, %r10
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps 16 * \n(%rsp), %xmm\n
  .endr
  add $128, %rsp
  .irp register, r9, r8, rcx, rdx, rsi, rdi
    pop %\register
  .endr
  pop %rbp
  .cfi_def_cfa %rsp, 8
  jmp *(%r10)
  .cfi_endproc
  .size \name, . - \name
.endm

#elif defined(__aarch64__)

// The address of a struct result is in x8, so `stret` changes nothing.
.macro CLOSURE_ENTRY name, choose, stret=0
  .text
  .globl \name
  .hidden \name
  .type \name, %function
  .p2align 4
\name:
  .cfi_startproc
  stp x29, x30, [sp, #-224]!
  .cfi_def_cfa_offset 224
  .cfi_offset x29, -224
  .cfi_offset x30, -216
  mov x29, sp
  stp x0, x1, [sp, #16]
  stp x2, x3, [sp, #32]
  stp x4, x5, [sp, #48]
  stp x6, x7, [sp, #64]
  str x8, [sp, #80]
  stp q0, q1, [sp, #96]
  stp q2, q3, [sp, #128]
  stp q4, q5, [sp, #160]
  stp q6, q7, [sp, #192]
  bl \choose
  mov x18, x0
  ldp q6, q7, [sp, #192]
  ldp q4, q5, [sp, #160]
  ldp q2, q3, [sp, #128]
  ldp q0, q1, [sp, #96]
  ldr x8, [sp, #80]
  ldp x6, x7, [sp, #64]
  ldp x4, x5, [sp, #48]
  ldp x2, x3, [sp, #32]
  ldp x0, x1, [sp, #16]
  ldp x29, x30, [sp], #224
  .cfi_def_cfa_offset 0
  .cfi_restore x29
  .cfi_restore x30
  ldr x16, [x18]
  br x16
  .cfi_endproc
  .size \name, . - \name
.endm

#else
#error "Foundation supports x86-64 and arm64"
#endif

CLOSURE_ENTRY _NSForward, _NSChooseForwardingClosure
CLOSURE_ENTRY _NSForward_stret, _NSChooseForwardingClosure, 1
CLOSURE_ENTRY _NSSetValueAndNotify, _NSChooseNotifyingClosure

.section .note.GNU-stack, "", %progbits
