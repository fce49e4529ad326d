# Cross-builds for arm64 Linux with Clang and Debian's cross libraries, and runs
# the results under qemu. `tools/dev cross` unpacks the other libraries.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)
foreach(language IN ITEMS C CXX OBJC OBJCXX ASM)
  set(CMAKE_${language}_COMPILER_TARGET aarch64-linux-gnu)
endforeach()

cmake_path(SET unpacked NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/arm64-packages)
set(CMAKE_FIND_ROOT_PATH ${unpacked})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind IN ITEMS INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu
  -E LD_LIBRARY_PATH=${unpacked}/usr/lib/aarch64-linux-gnu)
if(OBJC_REWRITE_ARM64_ISA STREQUAL "arm64")
  # Keeps every address within the 33-bit layout's reach.
  list(APPEND CMAKE_CROSSCOMPILING_EMULATOR -R 0x1000000000)
endif()
