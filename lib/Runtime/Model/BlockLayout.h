// Clang's Blocks ABI.
#pragma once

#include "Model/Object.h"

#include <Block.h>

constexpr uint32_t BLOCK_NEEDS_FREE = 1 << 24;
constexpr uint32_t BLOCK_HAS_COPY_DISPOSE = 1 << 25;
constexpr uint32_t BLOCK_IS_GLOBAL = 1 << 28;
constexpr uint32_t BLOCK_USE_STRET = 1 << 29;
constexpr uint32_t BLOCK_HAS_SIGNATURE = 1 << 30;

struct Block_layout;

/// The helpers follow it if the block has them, and then the signature.
struct Block_descriptor {
  uintptr_t reserved;
  uintptr_t size;
};

struct Block_helpers {
  void (*copy)(Block_layout *to, const Block_layout *from);
  void (*dispose)(const Block_layout *block);
};

/// The captured variables follow it.
struct Block_layout : objc_object {
  uint32_t flags;
  /// The ABI's `reserved` word. Apple keeps a heap block's count in 15 bits of
  /// the flags, where it sticks if it overflows.
  std::atomic<uint32_t> retainCount;
  void (*invoke)(Block_layout *);
  Block_descriptor *descriptor;

  Block_helpers *helpers() const {
    return reinterpret_cast<Block_helpers *>(descriptor + 1);
  }
};

constexpr uint32_t BLOCK_BYREF_COUNT_MASK = (1 << 24) - 1;
constexpr uint32_t BLOCK_BYREF_NEEDS_FREE = 1 << 24;
constexpr uint32_t BLOCK_BYREF_HAS_COPY_DISPOSE = 1 << 25;

struct Block_byref;

struct Block_byref_helpers {
  void (*keep)(Block_byref *to, Block_byref *from);
  void (*destroy)(Block_byref *byref);
};

/// A __block variable follows it, after the helpers if it has them.
struct Block_byref {
  void *isa;
  Block_byref *forwarding;
  std::atomic<uint32_t> flags;
  uint32_t size;

  Block_byref_helpers *helpers() {
    return reinterpret_cast<Block_byref_helpers *>(this + 1);
  }
};

// What a helper tells _Block_object_assign and _Block_object_dispose.
constexpr int BLOCK_FIELD_IS_OBJECT = 3;
constexpr int BLOCK_FIELD_IS_BLOCK = 7;
constexpr int BLOCK_FIELD_IS_BYREF = 8;
constexpr int BLOCK_FIELD_IS_WEAK = 16;
