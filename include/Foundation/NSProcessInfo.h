#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef struct {
  NSInteger majorVersion;
  NSInteger minorVersion;
  NSInteger patchVersion;
} NSOperatingSystemVersion;

enum {
  NSWindowsNTOperatingSystem = 1,
  NSWindows95OperatingSystem,
  NSSolarisOperatingSystem,
  NSHPUXOperatingSystem,
  NSMACHOperatingSystem,
  NSSunOSOperatingSystem,
  NSOSF1OperatingSystem,
};

@interface NSProcessInfo : NSObject
@property(class, readonly, strong) NSProcessInfo *processInfo;

@property(readonly, copy) NSArray<NSString *> *arguments;
@property(readonly, copy) NSDictionary<NSString *, NSString *> *environment;
@property(copy) NSString *processName;
@property(readonly) int processIdentifier;
@property(readonly, copy) NSString *globallyUniqueString;
@property(readonly, copy) NSString *userName;
@property(readonly, copy) NSString *fullUserName;

@property(readonly, copy) NSString *hostName;
@property(readonly) NSUInteger processorCount;
@property(readonly) NSUInteger activeProcessorCount;
@property(readonly) unsigned long long physicalMemory;
@property(readonly) NSTimeInterval systemUptime;

/// That of the macOS whose interfaces these are, so that a check for a feature
/// agrees with `@available`. The string names the kernel.
@property(readonly) NSOperatingSystemVersion operatingSystemVersion;
@property(readonly, copy) NSString *operatingSystemVersionString;
- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version;
/// Deprecated. As on every system of Apple's, NSMACHOperatingSystem.
- (NSUInteger)operatingSystem;
- (NSString *)operatingSystemName;
@end

typedef NS_ENUM(NSInteger, NSProcessInfoThermalState) {
  NSProcessInfoThermalStateNominal,
  NSProcessInfoThermalStateFair,
  NSProcessInfoThermalStateSerious,
  NSProcessInfoThermalStateCritical,
};

FOUNDATION_EXPORT NSNotificationName const
    NSProcessInfoThermalStateDidChangeNotification;
FOUNDATION_EXPORT NSNotificationName const
    NSProcessInfoPowerStateDidChangeNotification;

/// The answers of a Mac that has none of these features.
@interface NSProcessInfo (NSProcessInfoPlatform)
@property(readonly) NSProcessInfoThermalState thermalState;
@property(readonly, getter=isLowPowerModeEnabled) BOOL lowPowerModeEnabled;
@property(readonly, getter=isMacCatalystApp) BOOL macCatalystApp;
@property(readonly, getter=isiOSAppOnMac) BOOL iOSAppOnMac;
@end

typedef NS_OPTIONS(uint64_t, NSActivityOptions) {
  NSActivityIdleDisplaySleepDisabled = 1ULL << 40,
  NSActivityIdleSystemSleepDisabled = 1ULL << 20,
  NSActivitySuddenTerminationDisabled = 1ULL << 14,
  NSActivityAutomaticTerminationDisabled = 1ULL << 15,
  NSActivityUserInitiated = 0x00FFFFFF,
  NSActivityUserInitiatedAllowingIdleSystemSleep = 0x00EFFFFF,
  NSActivityBackground = 0xFF,
  NSActivityLatencyCritical = 0xFF00000000,
};

/// Hints, which change nothing: Linux does not nap or end an idle program.
@interface NSProcessInfo (NSProcessInfoActivity)
- (id<NSObject>)beginActivityWithOptions:(NSActivityOptions)options
                                  reason:(NSString *)reason;
- (void)endActivity:(id<NSObject>)activity;
- (void)performActivityWithOptions:(NSActivityOptions)options
                            reason:(NSString *)reason
                        usingBlock:(void (^)(void))block;
- (void)disableSuddenTermination;
- (void)enableSuddenTermination;
- (void)disableAutomaticTermination:(NSString *)reason;
- (void)enableAutomaticTermination:(NSString *)reason;
@end

NS_ASSUME_NONNULL_END
