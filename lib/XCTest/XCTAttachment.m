#import "Log.h"
#import "Running.h"

@implementation XCTAttachment {
  NSData *_payload;
}

- (instancetype)initWithUniformTypeIdentifier:(NSString *)identifier
                                         name:(NSString *)name
                                      payload:(NSData *)payload
                                     userInfo:(NSDictionary *)userInfo {
  if ((self = [super init])) {
    _uniformTypeIdentifier = [identifier copy] ?: @"public.data";
    _name = [name copy];
    _payload = [payload copy] ?: [NSData data];
    _userInfo = [userInfo copy];
    _lifetime = XCTAttachmentLifetimeDeleteOnSuccess;
  }
  return self;
}

+ (instancetype)attachmentWithUniformTypeIdentifier:(NSString *)identifier
                                               name:(NSString *)name
                                            payload:(NSData *)payload
                                           userInfo:(NSDictionary *)userInfo {
  return [[self alloc] initWithUniformTypeIdentifier:identifier
                                                name:name
                                             payload:payload
                                            userInfo:userInfo];
}

+ (instancetype)attachmentWithData:(NSData *)payload
             uniformTypeIdentifier:(NSString *)identifier {
  return [self attachmentWithUniformTypeIdentifier:identifier
                                              name:nil
                                           payload:payload
                                          userInfo:nil];
}

+ (instancetype)attachmentWithData:(NSData *)payload {
  return [self attachmentWithData:payload uniformTypeIdentifier:@"public.data"];
}

+ (instancetype)attachmentWithString:(NSString *)string {
  return
      [self attachmentWithData:[string dataUsingEncoding:NSUTF8StringEncoding]
          uniformTypeIdentifier:@"public.plain-text"];
}

+ (instancetype)attachmentWithPlistObject:(id)object {
  NSData *list = [NSPropertyListSerialization
      dataWithPropertyList:object
                    format:NSPropertyListXMLFormat_v1_0
                   options:0
                     error:NULL];
  return [self attachmentWithData:list
            uniformTypeIdentifier:@"com.apple.xml-property-list"];
}

+ (instancetype)attachmentWithArchivableObject:(id<NSSecureCoding>)object {
  return [self
      attachmentWithData:[NSKeyedArchiver archivedDataWithRootObject:object]];
}

+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url {
  NSString *type;
  [url getResourceValue:&type forKey:NSURLTypeIdentifierKey error:NULL];
  return [self
      attachmentWithUniformTypeIdentifier:type
                                     name:url.lastPathComponent
                                  payload:[NSData dataWithContentsOfURL:url]
                                 userInfo:nil];
}

- (void)xct_save {
  NSString *path = [NSTemporaryDirectory()
      stringByAppendingFormat:@"attachment-%@", NSUUID.UUID.UUIDString];
  NSError *error;
  [_payload writeToFile:path
                options:NSDataWritingWithoutOverwriting
                  error:&error];
  printLine(@"Attachment '%@': %@", self.name ?: _uniformTypeIdentifier,
            error.localizedDescription ?: path);
}

- (void)xct_attachTo:(XCTest *)test {
  if (![test isKindOfClass:XCTestCase.class])
    return [self xct_save];
  XCTestRun *run = test.testRun;
  [(XCTestCase *)test addTeardownBlock:^{
    if (self.lifetime == XCTAttachmentLifetimeKeepAlways ||
        run.totalFailureCount)
      [self xct_save];
  }];
}

@end
