#import "Running.h"
#import <XCTest/XCTest.h>

@implementation XCTSourceCodeLocation

- (instancetype)initWithFilePath:(NSString *)filePath
                      lineNumber:(NSInteger)lineNumber {
  if ((self = [super init])) {
    _filePath = [filePath copy];
    _fileURL = filePath ? [NSURL fileURLWithPath:filePath isDirectory:NO] : nil;
    _lineNumber = lineNumber;
  }
  return self;
}

- (instancetype)initWithFileURL:(NSURL *)fileURL
                     lineNumber:(NSInteger)lineNumber {
  return [self initWithFilePath:fileURL.path lineNumber:lineNumber];
}

@end

@implementation XCTSourceCodeContext

- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location {
  if ((self = [super init]))
    _location = location;
  return self;
}

@end

@implementation XCTIssue

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription {
  return [self initWithType:type
         compactDescription:compactDescription
        detailedDescription:nil
          sourceCodeContext:[XCTSourceCodeContext new]
            associatedError:nil
                attachments:@[]];
}

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(NSError *)associatedError
                 attachments:(NSArray *)attachments {
  if ((self = [super init])) {
    _type = type;
    _compactDescription = [compactDescription copy];
    _detailedDescription = [detailedDescription copy];
    _sourceCodeContext = sourceCodeContext;
    _associatedError = associatedError;
    _attachments = [attachments copy];
  }
  return self;
}

@end
