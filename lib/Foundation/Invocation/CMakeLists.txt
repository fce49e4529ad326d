if(OBJC_REWRITE_SENDS STREQUAL "assembly")
  set(receivers Receivers-assembly.S)
else()
  set(receivers Receivers-portable.cpp)
endif()
add_foundation_component(Invocation
  MANUAL Forwarding.mm NSInvocation.mm NSMethodSignature.mm NSProxy.m
  CXX ${receivers})
