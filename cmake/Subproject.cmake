# For FetchContent and add_subdirectory(). We need Clang and flags of our own,
# whatever the parent uses, so we build in a separate tree and import from it.

include(ExternalProject)
include(${CMAKE_CURRENT_LIST_DIR}/package/ObjCRewriteFunctions.cmake)

set(tree ${PROJECT_BINARY_DIR}/tree)
set(table ${PROJECT_SOURCE_DIR}/lib/frameworks.txt)
_objc_rewrite_read_frameworks(${table})
list(REMOVE_DUPLICATES libraries)
list(TRANSFORM libraries TOLOWER)
list(TRANSFORM libraries REPLACE ".+" "${tree}/lib/libobjc-rewrite-\\0.so")

ExternalProject_Add(ObjCRewriteTree
  SOURCE_DIR ${PROJECT_SOURCE_DIR}
  BINARY_DIR ${tree}
  CONFIGURE_COMMAND ${CMAKE_COMMAND} --preset default -S <SOURCE_DIR> -B <BINARY_DIR>
    -DOBJC_REWRITE_BUILD_TESTS=OFF
  BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR>
  BUILD_ALWAYS ON
  USES_TERMINAL_BUILD ON
  INSTALL_COMMAND ""
  BUILD_BYPRODUCTS
    ${tree}/bin/objc-rewrite
    ${tree}/bin/objc-rewrite-cc
    ${libraries}
    ${tree}/lib/objc-rewrite/start.o)

# An imported target's headers must be there before anything is built.
file(MAKE_DIRECTORY ${tree}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include ${tree}/include/objc-rewrite SYMBOLIC)
_objc_rewrite_import(${tree} ${table})
foreach(target IN ITEMS objc-rewrite objc-rewrite-cc Runtime)
  add_dependencies(ObjCRewrite::${target} ObjCRewriteTree)
endforeach()
