#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTAttachmentLifetime) {
  XCTAttachmentLifetimeKeepAlways,
  XCTAttachmentLifetimeDeleteOnSuccess,
};

/// Data that explains a test. If it is to be kept, it is saved in the temporary
/// folder when the test ends, and the report gives its path.
@interface XCTAttachment : NSObject
+ (instancetype)
    attachmentWithUniformTypeIdentifier:(nullable NSString *)identifier
                                   name:(nullable NSString *)name
                                payload:(nullable NSData *)payload
                               userInfo:(nullable NSDictionary *)userInfo;
- (instancetype)initWithUniformTypeIdentifier:(nullable NSString *)identifier
                                         name:(nullable NSString *)name
                                      payload:(nullable NSData *)payload
                                     userInfo:(nullable NSDictionary *)userInfo;
+ (instancetype)attachmentWithData:(NSData *)payload;
+ (instancetype)attachmentWithData:(NSData *)payload
             uniformTypeIdentifier:(NSString *)identifier;
+ (instancetype)attachmentWithString:(NSString *)string;
+ (instancetype)attachmentWithPlistObject:(id)object;
+ (instancetype)attachmentWithArchivableObject:(id<NSSecureCoding>)object;
+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url;

@property(readonly, copy) NSString *uniformTypeIdentifier;
@property(nullable, copy) NSString *name;
@property(nullable, copy) NSDictionary *userInfo;
/// At first, it is deleted on success.
@property XCTAttachmentLifetime lifetime;
@end

NS_ASSUME_NONNULL_END
