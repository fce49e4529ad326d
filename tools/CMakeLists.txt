# Adds the program in NAME/Main.cpp.
function(add_tool name)
  add_executable(${name} ${name}/Main.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  # It uses the precompiled headers that its first library uses.
  get_target_property(precompiled ${ARGV1} PRECOMPILE_HEADERS_REUSE_FROM)
  target_precompile_headers(${name} REUSE_FROM ${precompiled})
  install(TARGETS ${name} DESTINATION bin COMPONENT tools)
endfunction()

add_tool(objc-build ObjCRewriteXcode)
add_tool(objc-inspect ObjCRewriteFrontend ObjCRewriteInspect)
add_tool(objc-rewrite ObjCRewriteCc ObjCRewriteInspect)
target_sources(objc-rewrite PRIVATE objc-rewrite/PageForm.cpp)
add_tool(objc-rewrite-cc ObjCRewriteCc)

# For `tools/dev lint`. clang-tidy itself supplies Clang's symbols.
add_library(TidyScope MODULE EXCLUDE_FROM_ALL tidy-scope/TidyScope.cpp)
target_link_libraries(TidyScope PRIVATE ClangHeaders)
set_target_properties(TidyScope PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
