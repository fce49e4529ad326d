find_path(FFI_INCLUDE_DIR ffi.h REQUIRED)
find_library(FFI_LIBRARY ffi REQUIRED)
add_library(FFI INTERFACE IMPORTED GLOBAL)
target_include_directories(FFI INTERFACE ${FFI_INCLUDE_DIR})
target_link_libraries(FFI INTERFACE ${FFI_LIBRARY})

add_foundation_component(Invocation
  MANUAL Forwarding.mm NSInvocation.mm NSMethodSignature.mm NSProxy.m
  CXX CallLayout.cpp ClosureEntries.S
  LIBRARIES FFI)
