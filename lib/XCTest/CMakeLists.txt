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
  ARC
    Assertions.m
    Conditions.m
    JUnit.m
    Journal.m
    Log.m
    Main.m
    Measuring.m
    Options.m
    Recorder.m
    Selection.m
    SenTestCase.m
    Supervisor.m
    Waiting.m
    XCTAttachment.m
    XCTExpectedFailure.m
    XCTIssue.m
    XCTWaiter.m
    XCTestCase.m
    XCTestObservationCenter.m
    XCTestRun.m
    XCTestSuite.m)
