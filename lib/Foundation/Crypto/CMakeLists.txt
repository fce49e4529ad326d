# Only Nettle's headers are needed here; Nettle.cpp loads its code on first use.
find_path(NETTLE_INCLUDE_DIR nettle/nettle-meta.h REQUIRED)
add_foundation_component(Crypto
  CXX Ciphers.cpp Digests.cpp Nettle.cpp
  LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(FoundationCrypto SYSTEM PRIVATE ${NETTLE_INCLUDE_DIR})
