#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTaskTerminationReason) {
  NSTaskTerminationReasonExit = 1,
  NSTaskTerminationReasonUncaughtSignal = 2,
};

/// Posted by the run loop of the launching thread, unless there is a handler.
FOUNDATION_EXPORT NSNotificationName const NSTaskDidTerminateNotification;

/// Another program, in a process group of its own. No shell reads its
/// arguments, and it inherits only the three standard descriptors.
@interface NSTask : NSObject
+ (nullable NSTask *)
    launchedTaskWithExecutableURL:(NSURL *)url
                        arguments:(NSArray<NSString *> *)arguments
                            error:(out NSError **)error
               terminationHandler:(nullable void (^)(NSTask *))handler;
+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path
                             arguments:(NSArray<NSString *> *)arguments;

@property(nullable, copy) NSURL *executableURL;
@property(nullable, copy) NSString *launchPath;
@property(nullable, copy) NSArray<NSString *> *arguments;
@property(nullable, copy) NSDictionary<NSString *, NSString *> *environment;
@property(nullable, copy) NSURL *currentDirectoryURL;
@property(copy) NSString *currentDirectoryPath;
/// An NSFileHandle, or an NSPipe, whose other end launching closes.
@property(nullable, retain) id standardInput;
@property(nullable, retain) id standardOutput;
@property(nullable, retain) id standardError;
/// Only a hint.
@property NSQualityOfService qualityOfService;
/// Called on another thread.
@property(nullable, copy) void (^terminationHandler)(NSTask *);

- (BOOL)launchAndReturnError:(out NSError **)error;
- (void)launch;
- (void)interrupt;
- (void)terminate;
- (BOOL)suspend;
- (BOOL)resume;
/// Runs the current run loop meanwhile.
- (void)waitUntilExit;

@property(readonly) int processIdentifier;
@property(readonly, getter=isRunning) BOOL running;
@property(readonly) int terminationStatus;
@property(readonly) NSTaskTerminationReason terminationReason;
@end

NS_ASSUME_NONNULL_END
