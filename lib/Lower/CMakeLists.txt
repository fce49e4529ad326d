file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_clang_based_library(ObjCRewriteLower ${sources})
target_link_libraries(ObjCRewriteLower PUBLIC ObjCRewriteSource)

file(GLOB support_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/objc/rewrite/*.h)
set(names ${CMAKE_CURRENT_BINARY_DIR}/SupportNames.inc)
set(script ${PROJECT_SOURCE_DIR}/cmake/ListSupportNames.cmake)
add_custom_command(OUTPUT ${names}
  COMMAND ${CMAKE_COMMAND} -DCLANG=${LLVM_TOOLS_BINARY_DIR}/clang++
    -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DOUTPUT=${names} -P ${script}
  DEPENDS ${script} ${support_headers}
  VERBATIM)
target_sources(ObjCRewriteLower PRIVATE ${names})
set_property(SOURCE Names.cpp PROPERTY
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
