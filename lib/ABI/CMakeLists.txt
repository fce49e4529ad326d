# The binary interface: type encodings, and calls made from them. The runtime and
# Foundation each link a hidden copy of what they use.

if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(processor arm64)
else()
  set(processor x86_64)
  set(only_here Vectors-x86_64.cpp)
endif()
set(OBJC_REWRITE_PROCESSOR ${processor} PARENT_SCOPE)

add_library(ObjCABI STATIC
  CallFrame.cpp
  CallLayout.cpp
  Convention-${processor}.cpp
  Frames-${processor}.S
  MethodEncoding.cpp
  TypeEncoding.cpp
  ${only_here})
set_target_properties(ObjCABI PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(ObjCABI PUBLIC ${PROJECT_SOURCE_DIR}/lib)
