// Saving vector registers whole. A register is 16, 32 or 64 bytes wide, and loading
// more of one than was in use would slow all later SSE code. So the processor is
// asked, and its answer, the `state`, is kept with the registers.

#define STATE_YMM (1 << 2)
#define STATE_ZMM (1 << 6)

.macro MOVE_EACH_VECTOR move, name, toMemory, offset, base, count
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
.if \n < \count
.if \toMemory
        \move   %\name\n, \offset + 64 * \n(\base)
.else
        \move   \offset + 64 * \n(\base), %\name\n
.endif
.endif
.endr
.endm

.macro MOVE_VECTORS toMemory, state, offset, base, count
        testb   $STATE_YMM | STATE_ZMM, \state(\base)
        jnz     .Lwide\@
        MOVE_EACH_VECTOR movups, xmm, \toMemory, \offset, \base, \count
        jmp     .Ldone\@
.Lwide\@:
        testb   $STATE_ZMM, \state(\base)
        jnz     .Lwidest\@
        MOVE_EACH_VECTOR vmovups, ymm, \toMemory, \offset, \base, \count
        jmp     .Lmoved\@
.Lwidest\@:
        MOVE_EACH_VECTOR vmovups, zmm, \toMemory, \offset, \base, \count
.Lmoved\@:
.if \toMemory
        vzeroupper
.endif
.Ldone\@:
.endm

// Stores the first \count registers 64 bytes apart. Changes rax, rcx and rdx.
.macro SAVE_VECTORS state, offset, base, count
        xorl    %eax, %eax
        movl    objcabi_vectorQuery(%rip), %ecx
        testl   %ecx, %ecx
        js      .Lanswered\@
        xgetbv
.Lanswered\@:
        movq    %rax, \state(\base)
        MOVE_VECTORS 1, \state, \offset, \base, \count
.endm

.macro LOAD_VECTORS state, offset, base, count
        MOVE_VECTORS 0, \state, \offset, \base, \count
.endm
