# Finds LLVM and Clang, and defines add_clang_based_library() and
# add_llvm_based_library().

find_package(LLVM ${OBJC_REWRITE_CLANG_VERSION} REQUIRED CONFIG
  HINTS /usr/lib/llvm-${OBJC_REWRITE_CLANG_MAJOR}/lib/cmake/llvm)
find_package(Clang REQUIRED CONFIG HINTS ${LLVM_DIR}/../clang)

add_library(ClangHeaders INTERFACE)
target_include_directories(ClangHeaders SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_include_directories(ClangHeaders INTERFACE ${PROJECT_SOURCE_DIR}/lib)
target_compile_options(ClangHeaders INTERFACE
  "$<$<CXX_COMPILER_ID:Clang>:-fpch-instantiate-templates;SHELL:-Xclang -fno-pch-timestamp>")
# libstdc++ 12's std::stable_sort calls a function that it has itself deprecated.
target_compile_options(ClangHeaders INTERFACE -Wno-deprecated-declarations)

# Clang's headers take 20 s to parse, so all libraries share one precompiled copy.
# The lowest layer's own headers seldom change, and would cost each file 0.4 s.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/ClangPrecompiled.cpp CONTENT "")
add_library(ClangPrecompiled OBJECT ${PROJECT_BINARY_DIR}/ClangPrecompiled.cpp)
target_link_libraries(ClangPrecompiled PRIVATE ClangHeaders)
target_precompile_headers(ClangPrecompiled PRIVATE
  <clang/AST/ASTConsumer.h> <clang/AST/ASTContext.h> <clang/AST/Attr.h>
  <clang/AST/DeclObjC.h> <clang/AST/DeclTemplate.h>
  <clang/AST/DynamicRecursiveASTVisitor.h> <clang/AST/ExprCXX.h>
  <clang/AST/ExprObjC.h> <clang/AST/RecordLayout.h> <clang/AST/StmtCXX.h>
  <clang/AST/StmtObjC.h> <clang/AST/TypeLoc.h> <clang/Basic/TargetInfo.h>
  <clang/Frontend/CompilerInstance.h> <clang/Frontend/FrontendAction.h>
  <clang/Lex/Preprocessor.h> <llvm/Support/FormatVariadic.h>
  <Source/Printer.h> <Source/Source.h>)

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
add_library(ClangLibraries INTERFACE)
target_link_libraries(ClangLibraries INTERFACE
  ClangHeaders "$<LINK_GROUP:RESCAN,${archives}>" ${llvm_libraries})
target_link_options(ClangLibraries INTERFACE LINKER:--as-needed LINKER:--gc-sections)

function(add_clang_based_library name)
  add_library(${name} STATIC ${ARGN})
  target_link_libraries(${name} PUBLIC ClangLibraries)
  target_precompile_headers(${name} REUSE_FROM ClangPrecompiled)
endfunction()

# Code that needs only LLVM's Support library builds and links much faster.
add_library(LLVMSupportOnly INTERFACE)
target_include_directories(LLVMSupportOnly SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_include_directories(LLVMSupportOnly INTERFACE ${PROJECT_SOURCE_DIR}/lib)
target_compile_options(LLVMSupportOnly INTERFACE
  "$<$<CXX_COMPILER_ID:Clang>:-fpch-instantiate-templates;SHELL:-Xclang -fno-pch-timestamp>")
target_link_libraries(LLVMSupportOnly INTERFACE LLVMSupport)
target_link_options(LLVMSupportOnly INTERFACE LINKER:--as-needed LINKER:--gc-sections)

add_library(LLVMPrecompiled OBJECT ${PROJECT_BINARY_DIR}/ClangPrecompiled.cpp)
target_link_libraries(LLVMPrecompiled PRIVATE LLVMSupportOnly)
target_precompile_headers(LLVMPrecompiled PRIVATE
  <llvm/ADT/StringExtras.h> <llvm/ADT/StringSet.h> <llvm/Support/Error.h>
  <llvm/Support/FileSystem.h> <llvm/Support/MemoryBuffer.h> <llvm/Support/Path.h>
  <map> <set>)

function(add_llvm_based_library name)
  add_library(${name} STATIC ${ARGN})
  target_link_libraries(${name} PUBLIC LLVMSupportOnly)
  target_precompile_headers(${name} REUSE_FROM LLVMPrecompiled)
endfunction()
