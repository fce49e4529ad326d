# Settings that every target shares. The build tree has the shape of an install
# tree, so the programs find their headers and libraries the same way in both.

file(STRINGS ${PROJECT_SOURCE_DIR}/tools/clang-version.txt OBJC_REWRITE_CLANG_VERSION)
string(REGEX MATCH "^[0-9]+" OBJC_REWRITE_CLANG_MAJOR ${OBJC_REWRITE_CLANG_VERSION})

if(NOT CMAKE_CXX_COMPILER AND "$ENV{CXX}" STREQUAL "")
  set(CMAKE_C_COMPILER clang-${OBJC_REWRITE_CLANG_MAJOR})
  set(CMAKE_CXX_COMPILER clang++-${OBJC_REWRITE_CLANG_MAJOR})
  set(CMAKE_ASM_COMPILER clang-${OBJC_REWRITE_CLANG_MAJOR})
endif()
set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or None")
enable_language(C CXX ASM)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  message(FATAL_ERROR "The project itself is built by Clang: use `cmake --preset default`")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Wall$<SEMICOLON>-Wextra$<SEMICOLON>-Werror>)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include
     ${PROJECT_BINARY_DIR}/include/objc-rewrite SYMBOLIC)

if(OBJC_REWRITE_SANITIZE)
  # Casting an IMP is the language's own idiom, so `function` stays off.
  set(OBJC_REWRITE_SANITIZER_FLAGS
    -fsanitize=${OBJC_REWRITE_SANITIZE} -fno-sanitize=function
    -fno-sanitize-recover=all -gline-tables-only)
  add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:${OBJC_REWRITE_SANITIZER_FLAGS}>")
  add_link_options(${OBJC_REWRITE_SANITIZER_FLAGS})
endif()
