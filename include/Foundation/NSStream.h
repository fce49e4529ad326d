#import <Foundation/NSRunLoop.h>

@class NSData, NSError, NSInputStream, NSOutputStream, NSStream, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSStreamStatus) {
  NSStreamStatusNotOpen,
  NSStreamStatusOpening,
  NSStreamStatusOpen,
  NSStreamStatusReading,
  NSStreamStatusWriting,
  NSStreamStatusAtEnd,
  NSStreamStatusClosed,
  NSStreamStatusError,
};

typedef NS_OPTIONS(NSUInteger, NSStreamEvent) {
  NSStreamEventNone = 0,
  NSStreamEventOpenCompleted = 1 << 0,
  NSStreamEventHasBytesAvailable = 1 << 1,
  NSStreamEventHasSpaceAvailable = 1 << 2,
  NSStreamEventErrorOccurred = 1 << 3,
  NSStreamEventEndEncountered = 1 << 4,
};

typedef NSString *NSStreamPropertyKey;
FOUNDATION_EXPORT NSStreamPropertyKey const
    NSStreamDataWrittenToMemoryStreamKey;
FOUNDATION_EXPORT NSStreamPropertyKey const NSStreamFileCurrentOffsetKey;

@protocol NSStreamDelegate <NSObject>
@optional
- (void)stream:(NSStream *)stream handleEvent:(NSStreamEvent)event;
@end

/// A subclass overrides every method that it needs, but those of `delegate`. A
/// run loop keeps a scheduled stream alive until that is closed or removed.
@interface NSStream : NSObject
+ (void)getBoundStreamsWithBufferSize:(NSUInteger)size
                          inputStream:(NSInputStream *_Nullable *_Nullable)input
                         outputStream:
                             (NSOutputStream *_Nullable *_Nullable)output;

- (void)open;
- (void)close;
@property(readonly) NSStreamStatus streamStatus;
@property(nullable, readonly, copy) NSError *streamError;
- (nullable id)propertyForKey:(NSStreamPropertyKey)key;
- (BOOL)setProperty:(nullable id)value forKey:(NSStreamPropertyKey)key;

/// With none, the stream is its own delegate.
@property(nullable, weak) id<NSStreamDelegate> delegate;
- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
@end

@interface NSInputStream : NSStream
+ (nullable instancetype)inputStreamWithData:(NSData *)data;
+ (nullable instancetype)inputStreamWithFileAtPath:(NSString *)path;
+ (nullable instancetype)inputStreamWithURL:(NSURL *)url;
- (instancetype)initWithData:(NSData *)data;
- (nullable instancetype)initWithFileAtPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)length;
/// The built-in streams lend no buffer, and give NO.
- (BOOL)getBuffer:(uint8_t *_Nullable *_Nonnull)buffer
           length:(NSUInteger *)length;
@property(readonly) BOOL hasBytesAvailable;
@end

@interface NSOutputStream : NSStream
+ (instancetype)outputStreamToMemory;
+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer
                            capacity:(NSUInteger)capacity;
+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)appends;
+ (nullable instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends;
- (instancetype)initToMemory;
- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity;
- (nullable instancetype)initToFileAtPath:(NSString *)path append:(BOOL)appends;
- (nullable instancetype)initWithURL:(NSURL *)url append:(BOOL)appends;

- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)length;
@property(readonly) BOOL hasSpaceAvailable;
@end

NS_ASSUME_NONNULL_END
