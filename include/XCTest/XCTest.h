// Unit tests in the shape of Apple's XCTest. Link with `-framework XCTest`.

#import <Foundation/Foundation.h>
#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTAttachment.h>
#import <XCTest/XCTContext.h>
#import <XCTest/XCTDarwinNotificationExpectation.h>
#import <XCTest/XCTExpectedFailure.h>
#import <XCTest/XCTIssue.h>
#import <XCTest/XCTKVOExpectation.h>
#import <XCTest/XCTMetric.h>
#import <XCTest/XCTNSNotificationExpectation.h>
#import <XCTest/XCTNSPredicateExpectation.h>
#import <XCTest/XCTWaiter.h>
#import <XCTest/XCTestAssertions.h>
#import <XCTest/XCTestCase.h>
#import <XCTest/XCTestCaseRun.h>
#import <XCTest/XCTestErrors.h>
#import <XCTest/XCTestExpectation.h>
#import <XCTest/XCTestObservation.h>
#import <XCTest/XCTestObservationCenter.h>
#import <XCTest/XCTestRun.h>
#import <XCTest/XCTestSuite.h>
#import <XCTest/XCTestSuiteRun.h>

// Tests rely on this, as Apple's header does it.
#if TARGET_OS_IPHONE
#import <UIKit/UIKit.h>
#else
#import <AppKit/AppKit.h>
#endif
