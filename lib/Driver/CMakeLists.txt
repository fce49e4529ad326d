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
  Tool.cpp)
set_property(SOURCE Tool.cpp PROPERTY
  COMPILE_DEFINITIONS OBJC_REWRITE_VERSION="${PROJECT_VERSION}")
set_property(SOURCE ClangDriver.cpp PROPERTY
  COMPILE_DEFINITIONS OBJC_REWRITE_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang")

# Linked statically, a tool starts several times faster. Clang's own targets
# would bring the shared LLVM with them, so the archives are named as files.
set(archives
  clangTooling clangDriver clangFrontend clangOptions clangParse clangSema
  clangSerialization clangAnalysis clangAnalysisLifetimeSafety clangASTMatchers
  clangAPINotes clangEdit clangAST clangLex clangBasic clangSupport)
list(TRANSFORM archives REPLACE ".+" "$<TARGET_FILE:\\0>")
llvm_map_components_to_libnames(llvm_libraries
  FrontendDriver FrontendHLSL FrontendOpenMP Object Option ProfileData Support
  TargetParser WindowsDriver)
target_link_libraries(ObjCRewriteDriver PRIVATE
  ObjCRewriteLower "$<LINK_GROUP:RESCAN,${archives}>" ${llvm_libraries})
target_link_options(ObjCRewriteDriver INTERFACE
  LINKER:--as-needed LINKER:--gc-sections)
