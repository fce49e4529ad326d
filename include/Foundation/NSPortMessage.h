#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSDate, NSPort;

NS_ASSUME_NONNULL_BEGIN

/// In a message that has arrived, `receivePort` is the port that it came to,
/// and `sendPort` the one to answer on.
@interface NSPortMessage : NSObject
- (instancetype)initWithSendPort:(nullable NSPort *)sendPort
                     receivePort:(nullable NSPort *)replyPort
                      components:(nullable NSArray *)components;
@property(nullable, readonly, retain) NSPort *sendPort;
@property(nullable, readonly, retain) NSPort *receivePort;
@property(nullable, readonly, copy) NSArray *components;
@property uint32_t msgid;
- (BOOL)sendBeforeDate:(NSDate *)limit;
@end

NS_ASSUME_NONNULL_END
