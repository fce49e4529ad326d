# Only Nettle's headers are needed here; its code is loaded on first use.
find_path(NETTLE_INCLUDE_DIR nettle/nettle-meta.h REQUIRED)
add_foundation_component(Crypto
  CXX Ciphers.cpp Digests.cpp
  LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(FoundationCrypto SYSTEM PRIVATE ${NETTLE_INCLUDE_DIR})
