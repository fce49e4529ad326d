find_package(GTest REQUIRED)

# add_unit_tests(NAME SOURCE...) defines the GoogleTest program NAME. lit runs
# it if NAME ends in "Tests".
function(add_unit_tests name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE GTest::gmock_main)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test/Unit)
endfunction()

list(JOIN OBJC_REWRITE_SANITIZER_FLAGS " " flags)
file(CONFIGURE OUTPUT sanitizer-flags.txt CONTENT "${flags}")

add_subdirectory(Runtime)
if(TARGET ObjCRewriteSource)
  add_subdirectory(Source)
  add_subdirectory(Lower)
endif()
