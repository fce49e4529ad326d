# What the runtime and Foundation both know of the binary interface. Each links
# its own hidden copy.
add_library(ObjCABI STATIC TypeEncoding.cpp)
set_target_properties(ObjCABI PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(ObjCABI PUBLIC ${PROJECT_SOURCE_DIR}/lib)
