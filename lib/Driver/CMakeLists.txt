add_clang_based_library(ObjCRewriteDriver
  Archives.cpp
  Build.cpp
  ClangDriver.cpp
  CommandLine.cpp
  Compile.cpp
  CxxCompiler.cpp
  Frontend.cpp
  Hints.cpp
  Installation.cpp
  Link.cpp
  ModuleHeaders.cpp
  ModuleImports.cpp
  Output.cpp
  Platform.cpp
  Process.cpp
  Project.cpp
  Rewrite.cpp
  SourceLoader.cpp
  Survey.cpp
  Tool.cpp)
set_property(SOURCE Tool.cpp PROPERTY
  COMPILE_DEFINITIONS OBJC_REWRITE_VERSION="${PROJECT_VERSION}")
set_property(SOURCE ClangDriver.cpp PROPERTY
  COMPILE_DEFINITIONS OBJC_REWRITE_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang")

target_link_libraries(ObjCRewriteDriver PUBLIC ObjCRewriteLower)
