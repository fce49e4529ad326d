#import <Foundation/NSException.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSRunLoop.h>

@class NSData, NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSFileHandleOperationException;

FOUNDATION_EXPORT NSNotificationName const
    NSFileHandleReadCompletionNotification,
    NSFileHandleReadToEndOfFileCompletionNotification,
    NSFileHandleConnectionAcceptedNotification,
    NSFileHandleDataAvailableNotification;
FOUNDATION_EXPORT NSString *const NSFileHandleNotificationDataItem;
FOUNDATION_EXPORT NSString *const NSFileHandleNotificationFileHandleItem;

/// An open file, pipe or socket. A method with no `error` raises
/// NSFileHandleOperationException instead.
@interface NSFileHandle : NSObject
@property(class, readonly, strong) NSFileHandle *fileHandleWithStandardInput;
@property(class, readonly, strong) NSFileHandle *fileHandleWithStandardOutput;
@property(class, readonly, strong) NSFileHandle *fileHandleWithStandardError;
@property(class, readonly, strong) NSFileHandle *fileHandleWithNullDevice;
+ (nullable instancetype)fileHandleForReadingAtPath:(NSString *)path;
+ (nullable instancetype)fileHandleForWritingAtPath:(NSString *)path;
+ (nullable instancetype)fileHandleForUpdatingAtPath:(NSString *)path;
+ (nullable instancetype)fileHandleForReadingFromURL:(NSURL *)url
                                               error:(NSError **)error;
+ (nullable instancetype)fileHandleForWritingToURL:(NSURL *)url
                                             error:(NSError **)error;
+ (nullable instancetype)fileHandleForUpdatingURL:(NSURL *)url
                                            error:(NSError **)error;
- (instancetype)initWithFileDescriptor:(int)descriptor;
- (instancetype)initWithFileDescriptor:(int)descriptor
                        closeOnDealloc:(BOOL)closes;
@property(readonly) int fileDescriptor;

- (nullable NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error;
- (nullable NSData *)readDataUpToLength:(NSUInteger)length
                                  error:(out NSError **)error;
- (BOOL)writeData:(NSData *)data error:(out NSError **)error;
- (BOOL)getOffset:(out unsigned long long *)offset error:(out NSError **)error;
- (BOOL)seekToEndReturningOffset:(out unsigned long long *_Nullable)offset
                           error:(out NSError **)error;
- (BOOL)seekToOffset:(unsigned long long)offset error:(out NSError **)error;
- (BOOL)truncateAtOffset:(unsigned long long)offset error:(out NSError **)error;
- (BOOL)synchronizeAndReturnError:(out NSError **)error;
- (BOOL)closeAndReturnError:(out NSError **)error;

/// The rest of a file; or what a pipe holds, once it holds anything.
@property(readonly, copy) NSData *availableData;
- (NSData *)readDataToEndOfFile;
- (NSData *)readDataOfLength:(NSUInteger)length;
- (void)writeData:(NSData *)data;
@property(readonly) unsigned long long offsetInFile;
- (unsigned long long)seekToEndOfFile;
- (void)seekToFileOffset:(unsigned long long)offset;
- (void)truncateFileAtOffset:(unsigned long long)offset;
- (void)synchronizeFile;
- (void)closeFile;

/// Each is called on a thread of its own for as long as the handle is ready,
/// and keeps the handle alive until it is set to nil.
@property(nullable, copy) void (^readabilityHandler)(NSFileHandle *);
@property(nullable, copy) void (^writeabilityHandler)(NSFileHandle *);

/// Each posts one notification from the current thread's run loop.
- (void)readInBackgroundAndNotify;
- (void)readInBackgroundAndNotifyForModes:
    (nullable NSArray<NSRunLoopMode> *)modes;
- (void)readToEndOfFileInBackgroundAndNotify;
- (void)readToEndOfFileInBackgroundAndNotifyForModes:
    (nullable NSArray<NSRunLoopMode> *)modes;
- (void)waitForDataInBackgroundAndNotify;
- (void)waitForDataInBackgroundAndNotifyForModes:
    (nullable NSArray<NSRunLoopMode> *)modes;
- (void)acceptConnectionInBackgroundAndNotify;
- (void)acceptConnectionInBackgroundAndNotifyForModes:
    (nullable NSArray<NSRunLoopMode> *)modes;
@end

@interface NSPipe : NSObject
+ (NSPipe *)pipe;
@property(readonly, retain) NSFileHandle *fileHandleForReading;
@property(readonly, retain) NSFileHandle *fileHandleForWriting;
@end

NS_ASSUME_NONNULL_END
