#pragma once

namespace foundation {

/// The start of every block, from Clang's Block ABI.
struct BlockHeader {
  void *isa;
  int flags, reserved;
  /// The block's own parameters follow the block.
  void (*invoke)(void *block);
};

} // namespace foundation
