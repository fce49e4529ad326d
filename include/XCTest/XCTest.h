// Unit tests in the shape of Apple's XCTest. Link with `-framework XCTest`.

#import <Foundation/Foundation.h>
#import <XCTest/XCTIssue.h>
#import <XCTest/XCTestAssertions.h>
#import <XCTest/XCTestCase.h>
