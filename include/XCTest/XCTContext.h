#import <XCTest/XCTAttachment.h>

NS_ASSUME_NONNULL_BEGIN

@protocol XCTActivity <NSObject>
@property(readonly, copy) NSString *name;
- (void)addAttachment:(XCTAttachment *)attachment;
@end

@interface XCTContext : NSObject
/// Names a part of a test in the report.
+ (void)runActivityNamed:(NSString *)name
                   block:(NS_NOESCAPE void (^)(id<XCTActivity> activity))block;
@end

NS_ASSUME_NONNULL_END
