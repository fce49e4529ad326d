cmake_minimum_required(VERSION 3.25)
project(ObjCRewrite VERSION 0.1.0 LANGUAGES C CXX ASM)

option(OBJC_REWRITE_BUILD_TOOLS "Build the rewriter and the other programs" ON)
option(OBJC_REWRITE_BUILD_FOUNDATION "Build Foundation" ON)
option(OBJC_REWRITE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
set(OBJC_REWRITE_EXECUTABLE "" CACHE FILEPATH
  "A rewriter to use when OBJC_REWRITE_BUILD_TOOLS is off")
set(OBJC_REWRITE_SANITIZE "" CACHE STRING
  "Sanitizers for the libraries and the test programs, as in -fsanitize=")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(BuildSettings)
if(OBJC_REWRITE_BUILD_TOOLS)
  include(ClangLibraries)
elseif(OBJC_REWRITE_EXECUTABLE)
  include(BorrowedRewriter)
endif()

add_subdirectory(lib)
if(TARGET ObjCRewriteDriver)
  add_subdirectory(tools)
endif()
if(OBJC_REWRITE_BUILD_TESTS)
  add_subdirectory(test)
endif()
include(Packaging)
