#import <Foundation/NSArray.h>
#import <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSString (NSStringPathExtensions)
+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components;
@property(readonly, copy) NSArray<NSString *> *pathComponents;
@property(getter=isAbsolutePath, readonly) BOOL absolutePath;
@property(readonly, copy) NSString *lastPathComponent;
@property(readonly, copy) NSString *stringByDeletingLastPathComponent;
@property(readonly, copy) NSString *pathExtension;
@property(readonly, copy) NSString *stringByDeletingPathExtension;
- (NSString *)stringByAppendingPathComponent:(NSString *)component;
- (nullable NSString *)stringByAppendingPathExtension:(NSString *)extension;
- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths;

@property(readonly, copy) NSString *stringByAbbreviatingWithTildeInPath;
@property(readonly, copy) NSString *stringByExpandingTildeInPath;
@property(readonly, copy) NSString *stringByStandardizingPath;
@property(readonly, copy) NSString *stringByResolvingSymlinksInPath;
@property(readonly)
    const char *fileSystemRepresentation NS_RETURNS_INNER_POINTER;
- (BOOL)getFileSystemRepresentation:(char *)buffer
                          maxLength:(NSUInteger)capacity;
@end

@interface NSString (NSPathCompletion)
- (NSUInteger)completePathIntoString:(NSString *_Nullable *_Nullable)completed
                       caseSensitive:(BOOL)caseSensitive
                    matchesIntoArray:
                        (NSArray<NSString *> *_Nullable *_Nullable)matches
                         filterTypes:(nullable NSArray<NSString *> *)extensions;
@end

@interface NSArray <ObjectType>(NSArrayPathExtensions)
- (NSArray<NSString *> *)pathsMatchingExtensions:
    (NSArray<NSString *> *)extensions;
@end

FOUNDATION_EXPORT NSString *NSUserName(void);
FOUNDATION_EXPORT NSString *NSFullUserName(void);
FOUNDATION_EXPORT NSString *NSHomeDirectory(void);
FOUNDATION_EXPORT NSString *_Nullable NSHomeDirectoryForUser(
    NSString *_Nullable userName);
FOUNDATION_EXPORT NSString *NSTemporaryDirectory(void);
FOUNDATION_EXPORT NSString *NSOpenStepRootDirectory(void);

typedef NS_ENUM(NSUInteger, NSSearchPathDirectory) {
  NSApplicationDirectory = 1,
  NSDemoApplicationDirectory,
  NSDeveloperApplicationDirectory,
  NSAdminApplicationDirectory,
  NSLibraryDirectory,
  NSDeveloperDirectory,
  NSUserDirectory,
  NSDocumentationDirectory,
  NSDocumentDirectory,
  NSCoreServiceDirectory,
  NSAutosavedInformationDirectory,
  NSDesktopDirectory,
  NSCachesDirectory,
  NSApplicationSupportDirectory,
  NSDownloadsDirectory,
  NSInputMethodsDirectory,
  NSMoviesDirectory,
  NSMusicDirectory,
  NSPicturesDirectory,
  NSPrinterDescriptionDirectory,
  NSSharedPublicDirectory,
  NSPreferencePanesDirectory,
  NSApplicationScriptsDirectory,
  NSItemReplacementDirectory = 99,
  NSAllApplicationsDirectory,
  NSAllLibrariesDirectory,
  NSTrashDirectory,
};

typedef NS_OPTIONS(NSUInteger, NSSearchPathDomainMask) {
  NSUserDomainMask = 1,
  NSLocalDomainMask = 2,
  NSNetworkDomainMask = 4,
  NSSystemDomainMask = 8,
  NSAllDomainsMask = 0xFFFF,
};

/// The paths of a Mac. Asking for a folder that every home folder has there,
/// such as Documents or Library/Caches, makes it.
FOUNDATION_EXPORT NSArray<NSString *> *
NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory,
                                    NSSearchPathDomainMask domains,
                                    BOOL expandTilde);

NS_ASSUME_NONNULL_END
