add_clang_based_library(ObjCRewriteLower
  Query/Callees.cpp
  Query/ControlFlow.cpp
  Query/DeducedOwners.cpp
  Query/Effects.cpp
  Query/Encodings.cpp
  Query/Expansions.cpp
  Query/Groups.cpp
  Query/Metadata.cpp
  Query/Moves.cpp
  Query/Ownership.cpp
  Query/ParsedFile.cpp
  Query/Parts.cpp
  Query/Patterns.cpp
  Query/Precedence.cpp
  Query/ResultPlace.cpp
  Query/Verdicts.cpp
  Query/Written.cpp
  Spell/Attributes.cpp
  Spell/Casts.cpp
  Spell/LinkNames.cpp
  Spell/Names.cpp
  Spell/Packing.cpp
  Spell/Respell.cpp
  Spell/Signatures.cpp
  Spell/Stems.cpp
  Spell/Types.cpp
  Spell/Value.cpp
  Spell/WrittenTypes.cpp
  Context/DeclarationState.cpp
  Context/Edits.cpp
  Context/FunctionScope.cpp
  Context/Lowering.cpp
  Context/Order.cpp
  Context/PackElements.cpp
  Symbols/PortableCalls.cpp
  Symbols/References.cpp
  Symbols/Send.cpp
  Symbols/Strings.cpp
  Symbols/Symbols.cpp
  ARC/OwnershipSurvey.cpp
  ARC/RawVariables.cpp
  ARC/Returns.cpp
  ARC/Structs.cpp
  ARC/Values.cpp
  ARC/Writeback.cpp
  C/Bounds.cpp
  C/Builtins.cpp
  C/Constants.cpp
  C/Initializers.cpp
  C/Operators.cpp
  C/OwningStructs.cpp
  C/Prototypes.cpp
  C/Storage.cpp
  C/Survey.cpp
  C/Tags.cpp
  C/Typing.cpp
  Blocks/BlockLiterals.cpp
  Blocks/CapturedVariables.cpp
  Blocks/Captures.cpp
  Cxx/Arguments.cpp
  Cxx/Braces.cpp
  Cxx/ByAddress.cpp
  Cxx/Classes.cpp
  Cxx/Conditions.cpp
  Cxx/Constructions.cpp
  Cxx/Deduction.cpp
  Cxx/DefaultArguments.cpp
  Cxx/Detection.cpp
  Cxx/Functors.cpp
  Cxx/Instantiations.cpp
  Cxx/Lambdas.cpp
  Cxx/Library.cpp
  Cxx/Objects.cpp
  Cxx/OperatorCalls.cpp
  Cxx/Overloads.cpp
  Cxx/Owners.cpp
  Cxx/Packs.cpp
  Cxx/Specializations.cpp
  Cxx/TemplateArguments.cpp
  Cxx/TemplateOrder.cpp
  Cxx/Templates.cpp
  ObjC/Accessors.cpp
  ObjC/Exceptions.cpp
  ObjC/Finally.cpp
  ObjC/ForIn.cpp
  ObjC/Ivars.cpp
  ObjC/Layout.cpp
  ObjC/Literals.cpp
  ObjC/Messages.cpp
  ObjC/Methods.cpp
  ObjC/Properties.cpp
  ObjC/Tables.cpp
  Walk/BuiltinOperators.cpp
  Walk/Calls.cpp
  Walk/Children.cpp
  Walk/Conversions.cpp
  Walk/Declarations.cpp
  Walk/Declarators.cpp
  Walk/Expressions.cpp
  Walk/Functions.cpp
  Walk/NestedSends.cpp
  Walk/Statements.cpp
  Walk/TreeWalker.cpp
  File/Collisions.cpp
  File/Containers.cpp
  File/DeclarationScope.cpp
  File/File.cpp
  File/Glossary.cpp
  File/Pieces.cpp
  File/Pragmas.cpp
  File/Preamble.cpp
  File/RewriteAction.cpp
  File/UnusedHeaders.cpp)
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
set_property(SOURCE Spell/Names.cpp PROPERTY
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
