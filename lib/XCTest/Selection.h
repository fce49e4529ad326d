// From the options to the suite that a launch runs.

#import "Journal.h"
#import "Options.h"

/// Gives nil, after an error, if an option asks for a test that is not there.
XCTestSuite *selectTests(_XCTOptions *options);

/// Takes out the tests that earlier launches have begun.
void leaveOutEarlierTests(XCTestSuite *suite, NSArray<_XCTResult *> *earlier);

/// Prints `Class/testName` for each.
void listTests(XCTestSuite *suite);
