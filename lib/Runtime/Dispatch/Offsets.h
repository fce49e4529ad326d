// The layouts that the assembly reads. Static assertions in the C++ check them.
#pragma once

#define CLASS_SUPERCLASS 8
#define CLASS_CACHE_BUCKETS 16
#define CLASS_CACHE_MASK 24

#define BUCKET_IMP 8
#define BUCKET_SIZE 16

#define METHOD_IMP 16
#define SUPER_CLASS 8
#define BLOCK_INVOKE 16

// A block trampoline finds its slot this far before itself. It is a multiple
// of every page size that arm64 Linux has.
#define TRAMPOLINE_AREA_SIZE 0x10000
#define TRAMPOLINE_SIZE 16
#define TRAMPOLINE_SLOT_ENTRY 8
