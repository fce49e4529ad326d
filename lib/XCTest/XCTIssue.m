#import "Running.h"

@interface XCTSourceCodeLocation ()
/// As the compiler was given it: the tests may run in another folder.
@property(readonly, copy) NSString *filePath;
@end

@implementation XCTSourceCodeLocation

- (instancetype)initWithFilePath:(NSString *)filePath
                      lineNumber:(NSInteger)lineNumber {
  if ((self = [super init])) {
    _filePath = [filePath copy];
    _fileURL =
        filePath.length ? [NSURL fileURLWithPath:filePath isDirectory:NO] : nil;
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

@interface XCTIssue ()
@property XCTIssueType type;
@property(copy) NSString *compactDescription;
@property(copy) NSString *detailedDescription;
@property(strong) XCTSourceCodeContext *sourceCodeContext;
@property(strong) NSError *associatedError;
@property(copy) NSArray *attachments;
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

static id copyAs(Class cls, XCTIssue *issue) {
  return [[cls alloc] initWithType:issue.type
                compactDescription:issue.compactDescription
               detailedDescription:issue.detailedDescription
                 sourceCodeContext:issue.sourceCodeContext
                   associatedError:issue.associatedError
                       attachments:issue.attachments];
}

- (id)copyWithZone:(NSZone *)zone {
  return copyAs(XCTIssue.class, self);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return copyAs(XCTMutableIssue.class, self);
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"%@: %@", self.xct_place, self.compactDescription];
}

- (NSString *)xct_filePath {
  return self.sourceCodeContext.location.filePath;
}

- (NSUInteger)xct_line {
  return (NSUInteger)self.sourceCodeContext.location.lineNumber;
}

- (NSString *)xct_place {
  NSString *path = self.xct_filePath;
  return
      [NSString stringWithFormat:@"%@:%lu", path.length ? path : @"<unknown>",
                                 self.xct_line];
}

- (BOOL)xct_isUnexpected {
  return self.type != XCTIssueTypeAssertionFailure &&
         self.type != XCTIssueTypePerformanceRegression &&
         self.type != XCTIssueTypeUnmatchedExpectedFailure;
}

@end

@implementation XCTMutableIssue
@dynamic type, compactDescription, detailedDescription, sourceCodeContext,
    associatedError, attachments;
@end

XCTMutableIssue *makeIssue(XCTIssueType type, NSString *description,
                           NSString *filePath, NSUInteger line) {
  XCTMutableIssue *issue = [[XCTMutableIssue alloc] initWithType:type
                                              compactDescription:description];
  if (filePath)
    issue.sourceCodeContext = [[XCTSourceCodeContext alloc]
        initWithLocation:[[XCTSourceCodeLocation alloc]
                             initWithFilePath:filePath
                                   lineNumber:(NSInteger)line]];
  return issue;
}

XCTIssue *issueFromFailure(NSString *description, NSString *filePath,
                           NSUInteger line, BOOL expected) {
  return makeIssue(expected ? XCTIssueTypeAssertionFailure
                            : XCTIssueTypeUncaughtException,
                   description, filePath, line);
}
