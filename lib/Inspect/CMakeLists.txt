add_clang_based_library(ObjCRewriteInspect
  Boxes.cpp
  Classes.cpp
  Dot.cpp
  Graph.cpp
  Isa.cpp
  IsaReport.cpp
  Layout.cpp
  Lookup.cpp
  Page/Definitions.cpp
  Page/Diagram.cpp
  Page/Glossary.cpp
  Page/Highlight.cpp
  Page/Listing.cpp
  Page/Page.cpp
  Page/Panes.cpp
  ReadClasses.cpp
  Text.cpp
  Word.cpp)
target_link_libraries(ObjCRewriteInspect PRIVATE ObjCRewriteLower)

foreach(asset IN ITEMS glossary.txt page.css page.html page.js)
  string(MAKE_C_IDENTIFIER ${asset} variable)
  file(READ Page/${asset} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Page/${asset})
endforeach()
configure_file(Page/PageAssets.inc.in PageAssets.inc @ONLY)
target_include_directories(ObjCRewriteInspect PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(Isa.cpp PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/include)
