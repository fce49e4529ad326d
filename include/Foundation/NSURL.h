#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSString.h>

@class NSArray<ObjectType>, NSData, NSDictionary<KeyType, ObjectType>, NSError,
    NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSURLFileScheme;

/// A URL reference of RFC 3986, and perhaps the base that it is relative to.
@interface NSURL : NSObject <NSCopying, NSSecureCoding>
/// A character that no URL may hold, such as a space, gives nil.
+ (nullable instancetype)URLWithString:(NSString *)string;
+ (nullable instancetype)URLWithString:(NSString *)string
                         relativeToURL:(nullable NSURL *)base;
+ (nullable instancetype)URLWithString:(NSString *)string
             encodingInvalidCharacters:(BOOL)encodes;
+ (NSURL *)URLWithDataRepresentation:(NSData *)data
                       relativeToURL:(nullable NSURL *)base;
+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data
                               relativeToURL:(nullable NSURL *)base;
- (nullable instancetype)initWithString:(NSString *)string;
- (nullable instancetype)initWithString:(NSString *)string
                          relativeToURL:(nullable NSURL *)base;
- (nullable instancetype)initWithString:(NSString *)string
              encodingInvalidCharacters:(BOOL)encodes;
- (instancetype)initWithDataRepresentation:(NSData *)data
                             relativeToURL:(nullable NSURL *)base;
- (instancetype)initAbsoluteURLWithDataRepresentation:(NSData *)data
                                        relativeToURL:(nullable NSURL *)base;
- (nullable instancetype)initWithScheme:(NSString *)scheme
                                   host:(nullable NSString *)host
                                   path:(NSString *)path;

@property(readonly, copy) NSString *relativeString;
@property(nullable, readonly, copy) NSURL *baseURL;
@property(nullable, readonly, copy) NSString *absoluteString;
@property(nullable, readonly, copy) NSURL *absoluteURL;
@property(readonly, copy) NSData *dataRepresentation;

@property(nullable, readonly, copy) NSString *scheme;
@property(nullable, readonly, copy) NSString *resourceSpecifier;
@property(nullable, readonly, copy) NSString *user;
@property(nullable, readonly, copy) NSString *password;
@property(nullable, readonly, copy) NSString *host;
@property(nullable, readonly, copy) NSNumber *port;
@property(nullable, readonly, copy) NSString *path;
@property(nullable, readonly, copy) NSString *relativePath;
/// Always nil: a semicolon is part of the path.
@property(nullable, readonly, copy) NSString *parameterString;
@property(nullable, readonly, copy) NSString *query;
@property(nullable, readonly, copy) NSString *fragment;
@property(readonly, getter=isFileURL) BOOL fileURL;
@property(readonly) BOOL hasDirectoryPath;
@end

/// An empty path gives nil. Without `isDirectory`, the file system is asked.
@interface NSURL (NSFileURLs)
+ (NSURL *)fileURLWithPath:(NSString *)path;
+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory;
+ (NSURL *)fileURLWithPath:(NSString *)path
             relativeToURL:(nullable NSURL *)base;
+ (NSURL *)fileURLWithPath:(NSString *)path
               isDirectory:(BOOL)isDirectory
             relativeToURL:(nullable NSURL *)base;
+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(nullable NSURL *)base;
+ (nullable NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components;
- (instancetype)initFileURLWithPath:(NSString *)path;
- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory;
- (instancetype)initFileURLWithPath:(NSString *)path
                      relativeToURL:(nullable NSURL *)base;
- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory
                      relativeToURL:(nullable NSURL *)base;
- (instancetype)initFileURLWithFileSystemRepresentation:(const char *)path
                                            isDirectory:(BOOL)isDirectory
                                          relativeToURL:(nullable NSURL *)base;

@property(readonly)
    const char *fileSystemRepresentation NS_RETURNS_INNER_POINTER;
- (BOOL)getFileSystemRepresentation:(char *)buffer
                          maxLength:(NSUInteger)capacity;
@property(nullable, readonly, copy) NSURL *filePathURL;
/// Always NO: files are named by path alone.
- (BOOL)isFileReferenceURL;
@property(nullable, readonly, copy) NSURL *URLByStandardizingPath;
@property(nullable, readonly, copy) NSURL *URLByResolvingSymlinksInPath;
- (BOOL)checkResourceIsReachableAndReturnError:(NSError **)error;
@end

@interface NSURL (NSURLPathUtilities)
@property(nullable, readonly, copy) NSArray<NSString *> *pathComponents;
@property(nullable, readonly, copy) NSString *lastPathComponent;
@property(nullable, readonly, copy) NSString *pathExtension;
@property(nullable, readonly, copy) NSURL *standardizedURL;
@property(nullable, readonly, copy) NSURL *URLByDeletingLastPathComponent;
@property(nullable, readonly, copy) NSURL *URLByDeletingPathExtension;
- (nullable NSURL *)URLByAppendingPathComponent:(NSString *)component;
- (nullable NSURL *)URLByAppendingPathComponent:(NSString *)component
                                    isDirectory:(BOOL)isDirectory;
- (nullable NSURL *)URLByAppendingPathExtension:(NSString *)extension;
@end

typedef NSString *NSURLResourceKey;
FOUNDATION_EXPORT NSURLResourceKey const NSURLNameKey, NSURLLocalizedNameKey,
    NSURLPathKey, NSURLCanonicalPathKey, NSURLParentDirectoryURLKey,
    NSURLIsRegularFileKey, NSURLIsDirectoryKey, NSURLIsSymbolicLinkKey,
    NSURLIsAliasFileKey, NSURLIsVolumeKey, NSURLIsPackageKey,
    NSURLIsApplicationKey, NSURLIsHiddenKey, NSURLIsReadableKey,
    NSURLIsWritableKey, NSURLIsExecutableKey, NSURLIsSystemImmutableKey,
    NSURLIsExcludedFromBackupKey, NSURLCreationDateKey,
    NSURLContentAccessDateKey, NSURLContentModificationDateKey,
    NSURLAttributeModificationDateKey, NSURLLinkCountKey,
    NSURLFileResourceIdentifierKey, NSURLFileResourceTypeKey,
    NSURLPreferredIOBlockSizeKey, NSURLFileSizeKey, NSURLFileAllocatedSizeKey,
    NSURLTotalFileSizeKey, NSURLTotalFileAllocatedSizeKey,
    NSURLTypeIdentifierKey, NSURLFileIdentifierKey,
    NSURLAddedToDirectoryDateKey, NSURLHasHiddenExtensionKey,
    NSURLIsUserImmutableKey, NSURLIsUbiquitousItemKey, NSURLFileProtectionKey;
FOUNDATION_EXPORT NSURLResourceKey const NSURLVolumeIdentifierKey,
    NSURLVolumeTotalCapacityKey, NSURLVolumeAvailableCapacityKey,
    NSURLVolumeAvailableCapacityForImportantUsageKey,
    NSURLVolumeAvailableCapacityForOpportunisticUsageKey,
    NSURLVolumeIsReadOnlyKey, NSURLVolumeURLKey, NSURLVolumeNameKey,
    NSURLVolumeLocalizedNameKey, NSURLVolumeIsRootFileSystemKey;
/// In the error of -setResourceValues:error:.
FOUNDATION_EXPORT NSString *const NSURLKeysOfUnsetValuesKey;

typedef NSString *NSURLFileResourceType;
FOUNDATION_EXPORT NSURLFileResourceType const NSURLFileResourceTypeNamedPipe,
    NSURLFileResourceTypeCharacterSpecial, NSURLFileResourceTypeDirectory,
    NSURLFileResourceTypeBlockSpecial, NSURLFileResourceTypeRegular,
    NSURLFileResourceTypeSymbolicLink, NSURLFileResourceTypeSocket,
    NSURLFileResourceTypeUnknown;

/// As on a Mac, setting one has no effect.
typedef NSString *NSURLFileProtectionType;
FOUNDATION_EXPORT NSURLFileProtectionType const NSURLFileProtectionNone,
    NSURLFileProtectionComplete, NSURLFileProtectionCompleteUnlessOpen,
    NSURLFileProtectionCompleteUntilFirstUserAuthentication;

/// Values are read anew each time; only temporary ones are cached. The name,
/// three of the dates and the exclusion from backups can be set.
@interface NSURL (NSURLResourceValues)
- (BOOL)getResourceValue:(out id _Nullable *_Nonnull)value
                  forKey:(NSURLResourceKey)key
                   error:(out NSError **)error;
- (nullable NSDictionary<NSURLResourceKey, id> *)
    resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys
                    error:(NSError **)error;
- (BOOL)setResourceValue:(nullable id)value
                  forKey:(NSURLResourceKey)key
                   error:(NSError **)error;
- (BOOL)setResourceValues:(NSDictionary<NSURLResourceKey, id> *)values
                    error:(NSError **)error;
- (void)setTemporaryResourceValue:(nullable id)value
                           forKey:(NSURLResourceKey)key;
- (void)removeCachedResourceValueForKey:(NSURLResourceKey)key;
- (void)removeAllCachedResourceValues;
@end

typedef NS_OPTIONS(NSUInteger, NSURLBookmarkCreationOptions) {
  NSURLBookmarkCreationMinimalBookmark = 1 << 9,
  NSURLBookmarkCreationSuitableForBookmarkFile = 1 << 10,
  NSURLBookmarkCreationWithSecurityScope = 1 << 11,
  NSURLBookmarkCreationSecurityScopeAllowOnlyReadAccess = 1 << 12,
};

typedef NS_OPTIONS(NSUInteger, NSURLBookmarkResolutionOptions) {
  NSURLBookmarkResolutionWithoutUI = 1 << 8,
  NSURLBookmarkResolutionWithoutMounting = 1 << 9,
  NSURLBookmarkResolutionWithSecurityScope = 1 << 10,
};

/// A bookmark finds its item again by its path, or under a new name in the same
/// folder. There is no sandbox, so the options change nothing.
@interface NSURL (NSURLBookmarks)
- (nullable NSData *)
           bookmarkDataWithOptions:(NSURLBookmarkCreationOptions)options
    includingResourceValuesForKeys:(nullable NSArray<NSURLResourceKey> *)keys
                     relativeToURL:(nullable NSURL *)base
                             error:(NSError **)error;
+ (nullable instancetype)
    URLByResolvingBookmarkData:(NSData *)bookmark
                       options:(NSURLBookmarkResolutionOptions)options
                 relativeToURL:(nullable NSURL *)base
           bookmarkDataIsStale:(nullable BOOL *)isStale
                         error:(NSError **)error;
- (nullable instancetype)
    initByResolvingBookmarkData:(NSData *)bookmark
                        options:(NSURLBookmarkResolutionOptions)options
                  relativeToURL:(nullable NSURL *)base
            bookmarkDataIsStale:(nullable BOOL *)isStale
                          error:(NSError **)error;
+ (nullable NSDictionary<NSURLResourceKey, id> *)
    resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys
         fromBookmarkData:(NSData *)bookmark;
/// Always YES.
- (BOOL)startAccessingSecurityScopedResource;
- (void)stopAccessingSecurityScopedResource;
@end

@interface NSURLQueryItem : NSObject <NSCopying, NSSecureCoding>
+ (instancetype)queryItemWithName:(NSString *)name
                            value:(nullable NSString *)value;
- (instancetype)initWithName:(NSString *)name value:(nullable NSString *)value;
@property(readonly) NSString *name;
@property(nullable, readonly) NSString *value;
@end

/// The parts of a URL. Setting a scheme, a port or a `percentEncoded` property
/// to what RFC 3986 forbids raises NSInvalidArgumentException.
@interface NSURLComponents : NSObject <NSCopying>
+ (nullable instancetype)componentsWithString:(NSString *)string;
+ (nullable instancetype)componentsWithString:(NSString *)string
                    encodingInvalidCharacters:(BOOL)encodes;
+ (nullable instancetype)componentsWithURL:(NSURL *)url
                   resolvingAgainstBaseURL:(BOOL)resolves;
- (nullable instancetype)initWithString:(NSString *)string;
- (nullable instancetype)initWithString:(NSString *)string
              encodingInvalidCharacters:(BOOL)encodes;
- (nullable instancetype)initWithURL:(NSURL *)url
             resolvingAgainstBaseURL:(BOOL)resolves;

/// Nil if the path would be read as part of the host.
@property(nullable, readonly, copy) NSString *string;
@property(nullable, readonly, copy) NSURL *URL;
- (nullable NSURL *)URLRelativeToURL:(nullable NSURL *)base;

@property(nullable, copy) NSString *scheme;
@property(nullable, copy) NSString *user;
@property(nullable, copy) NSString *password;
@property(nullable, copy) NSString *host;
@property(nullable, copy) NSNumber *port;
@property(nullable, copy) NSString *path;
@property(nullable, copy) NSString *query;
@property(nullable, copy) NSString *fragment;
@property(nullable, copy) NSArray<NSURLQueryItem *> *queryItems;

@property(nullable, copy) NSString *percentEncodedUser;
@property(nullable, copy) NSString *percentEncodedPassword;
@property(nullable, copy) NSString *percentEncodedHost;
@property(nullable, copy) NSString *percentEncodedPath;
@property(nullable, copy) NSString *percentEncodedQuery;
@property(nullable, copy) NSString *percentEncodedFragment;
@property(nullable, copy) NSArray<NSURLQueryItem *> *percentEncodedQueryItems;

@property(readonly) NSRange rangeOfScheme;
@property(readonly) NSRange rangeOfUser;
@property(readonly) NSRange rangeOfPassword;
@property(readonly) NSRange rangeOfHost;
@property(readonly) NSRange rangeOfPort;
@property(readonly) NSRange rangeOfPath;
@property(readonly) NSRange rangeOfQuery;
@property(readonly) NSRange rangeOfFragment;
@end

NS_ASSUME_NONNULL_END
