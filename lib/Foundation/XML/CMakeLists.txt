# Only Expat's headers are needed here; its code is loaded on first use.
find_path(EXPAT_INCLUDE_DIR expat.h REQUIRED)
add_foundation_component(XML
  ARC Entities.m NSXMLDocument.m NSXMLElement.m NSXMLNode.m NSXMLParser.mm
  LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(FoundationXML SYSTEM PRIVATE ${EXPAT_INCLUDE_DIR})
