#import <Foundation/NSArray.h>
#import <Foundation/NSString.h>
#import <XCTest/XCTIssue.h>

@implementation XCTSourceCodeLocation

- (instancetype)initWithFilePath:(NSString *)filePath
                      lineNumber:(NSInteger)lineNumber {
  if ((self = [super init])) {
    _filePath = [filePath copy];
    _lineNumber = lineNumber;
  }
  return self;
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
