add_clang_based_library(ObjCRewriteLower
  Calls.cpp
  Children.cpp
  Collisions.cpp
  Conversions.cpp
  Declarations.cpp
  Declarators.cpp
  Expressions.cpp
  File.cpp
  Functions.cpp
  Lowering.cpp
  Names.cpp
  Order.cpp
  Pieces.cpp
  Respell.cpp
  RewriteAction.cpp
  Statements.cpp
  Types.cpp
  WrittenTypes.cpp
  ARC/Returns.cpp
  ARC/Structs.cpp
  ARC/Values.cpp
  ARC/Variables.cpp
  ARC/Writeback.cpp
  Blocks/Captures.cpp
  Blocks/Literals.cpp
  Blocks/Variables.cpp
  C/Builtins.cpp
  C/Conversions.cpp
  C/Expressions.cpp
  C/Functions.cpp
  C/Initializers.cpp
  C/OwningStructs.cpp
  C/Survey.cpp
  C/Tags.cpp
  C/Variables.cpp
  Cxx/Braces.cpp
  Cxx/Classes.cpp
  Cxx/Conditions.cpp
  Cxx/Functors.cpp
  Cxx/Instantiations.cpp
  Cxx/Lambdas.cpp
  Cxx/Library.cpp
  Cxx/Objects.cpp
  Cxx/Overloads.cpp
  Cxx/Owners.cpp
  Cxx/Packs.cpp
  Cxx/Signatures.cpp
  Cxx/TemplateArguments.cpp
  Cxx/Templates.cpp
  ObjC/Accessors.cpp
  ObjC/Containers.cpp
  ObjC/Exceptions.cpp
  ObjC/Finally.cpp
  ObjC/ForIn.cpp
  ObjC/Ivars.cpp
  ObjC/Layout.cpp
  ObjC/Literals.cpp
  ObjC/Messages.cpp
  ObjC/Metadata.cpp
  ObjC/Methods.cpp
  ObjC/Properties.cpp
  ObjC/References.cpp
  ObjC/Send.cpp
  ObjC/Symbols.cpp
  ObjC/Tables.cpp)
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
