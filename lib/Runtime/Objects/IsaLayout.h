// The three layouts of an isa word, as in objc4-818. Assembly reads this too.
#pragma once

#if defined(__x86_64__)

#define ISA_MASK 0x00007ffffffffff8
#define ISA_MAGIC_MASK 0x001f800000000001
#define ISA_MAGIC_VALUE 0x001d800000000001
#define ISA_HAS_CXX_DTOR_BIT 1
#define ISA_BITFIELD                                                           \
  uintptr_t nonpointer : 1;                                                    \
  uintptr_t has_assoc : 1;                                                     \
  uintptr_t has_cxx_dtor : 1;                                                  \
  uintptr_t shiftcls : 44;                                                     \
  uintptr_t magic : 6;                                                         \
  uintptr_t weakly_referenced : 1;                                             \
  uintptr_t unused : 1;                                                        \
  uintptr_t has_sidetable_rc : 1;                                              \
  uintptr_t extra_rc : 8
#define RC_ONE (1UL << 56)
#define RC_HALF (1UL << 7)

#elif defined(__aarch64__) && defined(OBJC_ISA_LAYOUT_ARM64)

// An iPhone's layout before pointer authentication. Classes must lie in the
// first 64 GiB.
#define ISA_MASK 0x0000000ffffffff8
#define ISA_MAGIC_MASK 0x000003f000000001
#define ISA_MAGIC_VALUE 0x000001a000000001
#define ISA_HAS_CXX_DTOR_BIT 1
#define ISA_BITFIELD                                                           \
  uintptr_t nonpointer : 1;                                                    \
  uintptr_t has_assoc : 1;                                                     \
  uintptr_t has_cxx_dtor : 1;                                                  \
  uintptr_t shiftcls : 33;                                                     \
  uintptr_t magic : 6;                                                         \
  uintptr_t weakly_referenced : 1;                                             \
  uintptr_t unused : 1;                                                        \
  uintptr_t has_sidetable_rc : 1;                                              \
  uintptr_t extra_rc : 19
#define RC_ONE (1UL << 45)
#define RC_HALF (1UL << 18)

#elif defined(__aarch64__)

// The arm64e layout, with no signature: it holds any Linux address.
#define ISA_MASK 0x007ffffffffffff8
#define ISA_MAGIC_MASK 0x0000000000000001
#define ISA_MAGIC_VALUE 0x0000000000000001
#define ISA_HAS_CXX_DTOR_BIT 0
#define ISA_BITFIELD                                                           \
  uintptr_t nonpointer : 1;                                                    \
  uintptr_t has_assoc : 1;                                                     \
  uintptr_t weakly_referenced : 1;                                             \
  uintptr_t shiftcls_and_sig : 52;                                             \
  uintptr_t has_sidetable_rc : 1;                                              \
  uintptr_t extra_rc : 8
#define RC_ONE (1UL << 56)
#define RC_HALF (1UL << 7)

#else
#error "the runtime supports x86-64 and arm64"
#endif

#define RC_MAX (2 * RC_HALF - 1)
