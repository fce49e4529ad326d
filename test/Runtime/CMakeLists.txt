add_unit_tests(RuntimeTests
  Unit/AllocTest.cpp
  Unit/AssociationTest.cpp
  Unit/AutoreleaseTest.cpp
  Unit/BlockTest.cpp
  Unit/ClassTest.cpp
  Unit/DispatchTest.cpp
  Unit/ExceptionTest.cpp
  Unit/IntrospectionTest.cpp
  Unit/PointerMapTest.cpp
  Unit/RefCountTest.cpp
  Unit/ThreadTest.cpp
  Unit/WeakTest.cpp
  ${PROJECT_SOURCE_DIR}/lib/Runtime/Support/Diagnostics.cpp)
target_link_libraries(RuntimeTests PRIVATE ObjCRuntime ObjCRuntimeInternals)
target_compile_options(RuntimeTests PRIVATE -fblocks)
set_target_properties(RuntimeTests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Optimising GoogleTest's macros would double the time that they take to build.
target_compile_options(RuntimeTests PRIVATE -O0)
