/* The three layouts of an isa word, as in objc4-818. The runtime, the inlined
 * fast paths, the debugger commands and objc-inspect all take them from here.
 * Each field is FIELD(name, lowest bit, width). */
#ifndef _OBJC_ISA_H
#define _OBJC_ISA_H

/* clang-format off */

/* An Intel Mac. */
#define _OBJC_ISA_X86_64_FIELDS(FIELD) \
  FIELD(nonpointer, 0, 1) \
  FIELD(has_assoc, 1, 1) \
  FIELD(has_cxx_dtor, 2, 1) \
  FIELD(shiftcls, 3, 44) \
  FIELD(magic, 47, 6) \
  FIELD(weakly_referenced, 53, 1) \
  FIELD(unused, 54, 1) \
  FIELD(has_sidetable_rc, 55, 1) \
  FIELD(extra_rc, 56, 8)
#define _OBJC_ISA_X86_64_MASK 0x00007ffffffffff8
#define _OBJC_ISA_X86_64_MAGIC_MASK 0x001f800000000001
#define _OBJC_ISA_X86_64_MAGIC_VALUE 0x001d800000000001
#define _OBJC_ISA_X86_64_RC_SHIFT 56

/* An iPhone before pointer authentication. Classes lie in the first 64 GiB. */
#define _OBJC_ISA_ARM64_FIELDS(FIELD) \
  FIELD(nonpointer, 0, 1) \
  FIELD(has_assoc, 1, 1) \
  FIELD(has_cxx_dtor, 2, 1) \
  FIELD(shiftcls, 3, 33) \
  FIELD(magic, 36, 6) \
  FIELD(weakly_referenced, 42, 1) \
  FIELD(unused, 43, 1) \
  FIELD(has_sidetable_rc, 44, 1) \
  FIELD(extra_rc, 45, 19)
#define _OBJC_ISA_ARM64_MASK 0x0000000ffffffff8
#define _OBJC_ISA_ARM64_MAGIC_MASK 0x000003f000000001
#define _OBJC_ISA_ARM64_MAGIC_VALUE 0x000001a000000001
#define _OBJC_ISA_ARM64_RC_SHIFT 45

/* A later one. With no signature in it, this holds any Linux address. */
#define _OBJC_ISA_ARM64E_FIELDS(FIELD) \
  FIELD(nonpointer, 0, 1) \
  FIELD(has_assoc, 1, 1) \
  FIELD(weakly_referenced, 2, 1) \
  FIELD(shiftcls_and_sig, 3, 52) \
  FIELD(has_sidetable_rc, 55, 1) \
  FIELD(extra_rc, 56, 8)
#define _OBJC_ISA_ARM64E_MASK 0x007ffffffffffff8
#define _OBJC_ISA_ARM64E_MAGIC_MASK 0x0000000000000001
#define _OBJC_ISA_ARM64E_MAGIC_VALUE 0x0000000000000001
#define _OBJC_ISA_ARM64E_RC_SHIFT 56

/* clang-format on */

#endif
