include(FoundationComponents)
include(PublicAPI)

add_library(ObjCXCTest SHARED)
set_target_properties(ObjCXCTest PROPERTIES
  OUTPUT_NAME objc-rewrite-xctest
  LINKER_LANGUAGE CXX
  INSTALL_RPATH $ORIGIN)
target_link_libraries(ObjCXCTest PUBLIC ObjCFoundation PRIVATE ObjCStart)
export_public_api(ObjCXCTest)
add_foundation_component(XCTest OF ObjCXCTest
  ARC Assertions.m Runner.m XCTIssue.m XCTestCase.m)
