#import <Foundation/NSDictionary.h>
#import <Foundation/NSEnumerator.h>
#import <Foundation/NSError.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSURL.h>

@class NSArray<ObjectType>, NSData, NSDate, NSFileManager, NSNumber;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSFileAttributeKey;
FOUNDATION_EXPORT NSFileAttributeKey const NSFileType, NSFileSize,
    NSFileModificationDate, NSFileCreationDate, NSFileReferenceCount,
    NSFileDeviceIdentifier, NSFileOwnerAccountName, NSFileOwnerAccountID,
    NSFileGroupOwnerAccountName, NSFileGroupOwnerAccountID,
    NSFilePosixPermissions, NSFileSystemNumber, NSFileSystemFileNumber,
    NSFileImmutable, NSFileAppendOnly, NSFileExtensionHidden,
    NSFileHFSCreatorCode, NSFileHFSTypeCode, NSFileBusy, NSFileProtectionKey;
FOUNDATION_EXPORT NSFileAttributeKey const NSFileSystemSize,
    NSFileSystemFreeSize, NSFileSystemNodes, NSFileSystemFreeNodes;

typedef NSString *NSFileAttributeType;
FOUNDATION_EXPORT NSFileAttributeType const NSFileTypeDirectory,
    NSFileTypeRegular, NSFileTypeSymbolicLink, NSFileTypeSocket,
    NSFileTypeCharacterSpecial, NSFileTypeBlockSpecial, NSFileTypeUnknown;

/// As in the iOS simulator, a protection has no effect.
typedef NSString *NSFileProtectionType;
FOUNDATION_EXPORT NSFileProtectionType const NSFileProtectionNone,
    NSFileProtectionComplete, NSFileProtectionCompleteUnlessOpen,
    NSFileProtectionCompleteUntilFirstUserAuthentication;

typedef NS_OPTIONS(NSUInteger, NSDirectoryEnumerationOptions) {
  NSDirectoryEnumerationSkipsSubdirectoryDescendants = 1 << 0,
  NSDirectoryEnumerationSkipsPackageDescendants = 1 << 1,
  NSDirectoryEnumerationSkipsHiddenFiles = 1 << 2,
  NSDirectoryEnumerationIncludesDirectoriesPostOrder = 1 << 3,
  NSDirectoryEnumerationProducesRelativePathURLs = 1 << 4,
};

typedef NS_OPTIONS(NSUInteger, NSFileManagerItemReplacementOptions) {
  NSFileManagerItemReplacementUsingNewMetadataOnly = 1 << 0,
  NSFileManagerItemReplacementWithoutDeletingBackupItem = 1 << 1,
};

typedef NS_OPTIONS(NSUInteger, NSVolumeEnumerationOptions) {
  NSVolumeEnumerationSkipHiddenVolumes = 1 << 1,
};

typedef NS_ENUM(NSInteger, NSURLRelationship) {
  NSURLRelationshipContains,
  NSURLRelationshipSame,
  NSURLRelationshipOther,
};

/// Gives the items below a folder, sorted. A folder comes before what it holds,
/// and symbolic links are not followed.
@interface NSDirectoryEnumerator<ObjectType> : NSEnumerator <ObjectType>
/// Of the item that was given last.
@property(nullable, readonly, copy)
    NSDictionary<NSFileAttributeKey, id> *fileAttributes;
/// Of the folder where the walk began.
@property(nullable, readonly, copy)
    NSDictionary<NSFileAttributeKey, id> *directoryAttributes;
@property(readonly) NSUInteger level;
@property(readonly) BOOL isEnumeratingDirectoryPostOrder;
/// Leaves out what is inside the folder that was given last.
- (void)skipDescendants;
- (void)skipDescendents;
@end

/// Of a method's two forms, that with URLs is preferred.
@protocol NSFileManagerDelegate <NSObject>
@optional
- (BOOL)fileManager:(NSFileManager *)manager
    shouldCopyItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          copyingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldCopyItemAtURL:(NSURL *)source
                  toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           copyingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldMoveItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           movingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldMoveItemAtURL:(NSURL *)source
                  toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
            movingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldLinkItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          linkingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldLinkItemAtURL:(NSURL *)source
                  toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           linkingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldRemoveItemAtPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
         removingItemAtPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)manager shouldRemoveItemAtURL:(NSURL *)url;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          removingItemAtURL:(NSURL *)url;
@end

@interface NSFileManager : NSObject
@property(class, readonly, strong) NSFileManager *defaultManager;
@property(nullable, weak) id<NSFileManagerDelegate> delegate;

@property(readonly, copy) NSString *currentDirectoryPath;
- (BOOL)changeCurrentDirectoryPath:(NSString *)path;

- (BOOL)fileExistsAtPath:(NSString *)path;
- (BOOL)fileExistsAtPath:(NSString *)path
             isDirectory:(nullable BOOL *)isDirectory;
- (BOOL)isReadableFileAtPath:(NSString *)path;
- (BOOL)isWritableFileAtPath:(NSString *)path;
- (BOOL)isExecutableFileAtPath:(NSString *)path;
- (BOOL)isDeletableFileAtPath:(NSString *)path;
- (BOOL)getRelationship:(NSURLRelationship *)relationship
       ofDirectoryAtURL:(NSURL *)folder
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error;

- (nullable NSData *)contentsAtPath:(NSString *)path;
- (BOOL)contentsEqualAtPath:(NSString *)first andPath:(NSString *)second;

- (BOOL)createFileAtPath:(NSString *)path
                contents:(nullable NSData *)data
              attributes:
                  (nullable NSDictionary<NSFileAttributeKey, id> *)attributes;
- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)createIntermediates
                     attributes:
                         (nullable NSDictionary<NSFileAttributeKey, id> *)
                             attributes
                          error:(NSError **)error;
- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)createIntermediates
                     attributes:
                         (nullable NSDictionary<NSFileAttributeKey, id> *)
                             attributes
                          error:(NSError **)error;
- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)destination
                           error:(NSError **)error;
- (BOOL)createSymbolicLinkAtURL:(NSURL *)url
             withDestinationURL:(NSURL *)destination
                          error:(NSError **)error;
- (nullable NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path
                                                 error:(NSError **)error;

- (NSString *)displayNameAtPath:(NSString *)path;
- (nullable NSArray<NSString *> *)componentsToDisplayForPath:(NSString *)path;
- (const char *)fileSystemRepresentationWithPath:(NSString *)path
    NS_RETURNS_INNER_POINTER;
- (NSString *)stringWithFileSystemRepresentation:(const char *)bytes
                                          length:(NSUInteger)length;
@end

/// No symbolic link is followed, even if a slash ends its name, and no item
/// that exists is overwritten.
@interface NSFileManager (NSFileOperations)
- (BOOL)copyItemAtPath:(NSString *)source
                toPath:(NSString *)destination
                 error:(NSError **)error;
- (BOOL)moveItemAtPath:(NSString *)source
                toPath:(NSString *)destination
                 error:(NSError **)error;
- (BOOL)linkItemAtPath:(NSString *)source
                toPath:(NSString *)destination
                 error:(NSError **)error;
- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error;
- (BOOL)copyItemAtURL:(NSURL *)source
                toURL:(NSURL *)destination
                error:(NSError **)error;
- (BOOL)moveItemAtURL:(NSURL *)source
                toURL:(NSURL *)destination
                error:(NSError **)error;
- (BOOL)linkItemAtURL:(NSURL *)source
                toURL:(NSURL *)destination
                error:(NSError **)error;
- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error;
/// This one overwrites, in one step.
- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(nullable NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL *_Nullable *_Nullable)result
                   error:(NSError **)error;

- (BOOL)copyPath:(NSString *)source
          toPath:(NSString *)destination
         handler:(nullable id)handler;
- (BOOL)movePath:(NSString *)source
          toPath:(NSString *)destination
         handler:(nullable id)handler;
- (BOOL)linkPath:(NSString *)source
          toPath:(NSString *)destination
         handler:(nullable id)handler;
- (BOOL)removeFileAtPath:(NSString *)path handler:(nullable id)handler;
@end

@interface NSFileManager (NSDirectoryContents)
- (nullable NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path
                                                      error:(NSError **)error;
- (nullable NSArray<NSURL *> *)
      contentsOfDirectoryAtURL:(NSURL *)url
    includingPropertiesForKeys:(nullable NSArray<NSURLResourceKey> *)keys
                       options:(NSDirectoryEnumerationOptions)options
                         error:(NSError **)error;
- (nullable NSArray<NSString *> *)subpathsAtPath:(NSString *)path;
- (nullable NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path
                                                      error:(NSError **)error;
- (nullable NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:
    (NSString *)path;
- (nullable NSDirectoryEnumerator<NSURL *> *)
               enumeratorAtURL:(NSURL *)url
    includingPropertiesForKeys:(nullable NSArray<NSURLResourceKey> *)keys
                       options:(NSDirectoryEnumerationOptions)options
                  errorHandler:
                      (nullable BOOL (^)(NSURL *url, NSError *error))handler;
@end

@interface NSFileManager (NSFileAttributes)
/// Of a symbolic link itself.
- (nullable NSDictionary<NSFileAttributeKey, id> *)
    attributesOfItemAtPath:(NSString *)path
                     error:(NSError **)error;
/// Sets the permissions, owner, group, dates and the two flags, through a
/// symbolic link. Other keys are ignored.
- (BOOL)setAttributes:(NSDictionary<NSFileAttributeKey, id> *)attributes
         ofItemAtPath:(NSString *)path
                error:(NSError **)error;
- (nullable NSDictionary<NSFileAttributeKey, id> *)
    attributesOfFileSystemForPath:(NSString *)path
                            error:(NSError **)error;
@end

@interface NSFileManager (NSSearchPaths)
@property(readonly, copy) NSURL *homeDirectoryForCurrentUser;
@property(readonly, copy) NSURL *temporaryDirectory;
- (nullable NSURL *)homeDirectoryForUser:(NSString *)userName;
- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory
                             inDomains:(NSSearchPathDomainMask)domains;
- (nullable NSURL *)URLForDirectory:(NSSearchPathDirectory)directory
                           inDomain:(NSSearchPathDomainMask)domain
                  appropriateForURL:(nullable NSURL *)url
                             create:(BOOL)creates
                              error:(NSError **)error;
- (BOOL)getRelationship:(NSURLRelationship *)relationship
            ofDirectory:(NSSearchPathDirectory)directory
               inDomain:(NSSearchPathDomainMask)domain
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error;
/// Moves the item to `~/.Trash`, with a number if its name is taken.
- (BOOL)trashItemAtURL:(NSURL *)url
      resultingItemURL:(NSURL *_Nullable *_Nullable)result
                 error:(NSError **)error;
/// Makes the folder, in `~/Library/Group Containers`.
- (nullable NSURL *)containerURLForSecurityApplicationGroupIdentifier:
    (NSString *)identifier;
/// Hidden volumes are those that stand on no device, but for the root.
- (nullable NSArray<NSURL *> *)
    mountedVolumeURLsIncludingResourceValuesForKeys:
        (nullable NSArray<NSURLResourceKey> *)keys
                                            options:(NSVolumeEnumerationOptions)
                                                        options;

// These answer as when nobody is signed in to iCloud.
@property(nullable, readonly, copy) id<NSObject, NSCopying, NSCoding>
    ubiquityIdentityToken;
- (nullable NSURL *)URLForUbiquityContainerIdentifier:
    (nullable NSString *)identifier;
- (BOOL)isUbiquitousItemAtURL:(NSURL *)url;
@end

@interface NSFileManager (NSDeprecated)
- (nullable NSDictionary *)fileAttributesAtPath:(NSString *)path
                                   traverseLink:(BOOL)traverses;
- (BOOL)changeFileAttributes:(NSDictionary *)attributes atPath:(NSString *)path;
- (nullable NSDictionary *)fileSystemAttributesAtPath:(NSString *)path;
- (nullable NSArray *)directoryContentsAtPath:(NSString *)path;
- (BOOL)createDirectoryAtPath:(NSString *)path
                   attributes:(nullable NSDictionary *)attributes;
- (BOOL)createSymbolicLinkAtPath:(NSString *)path
                     pathContent:(NSString *)destination;
- (nullable NSString *)pathContentOfSymbolicLinkAtPath:(NSString *)path;
@end

@interface NSDictionary <KeyType, ObjectType>(NSFileAttributes)
- (nullable NSString *)fileType;
- (unsigned long long)fileSize;
- (nullable NSDate *)fileModificationDate;
- (nullable NSDate *)fileCreationDate;
- (NSUInteger)filePosixPermissions;
- (nullable NSString *)fileOwnerAccountName;
- (nullable NSNumber *)fileOwnerAccountID;
- (nullable NSString *)fileGroupOwnerAccountName;
- (nullable NSNumber *)fileGroupOwnerAccountID;
- (NSInteger)fileSystemNumber;
- (NSUInteger)fileSystemFileNumber;
- (BOOL)fileIsImmutable;
- (BOOL)fileIsAppendOnly;
- (BOOL)fileExtensionHidden;
- (uint32_t)fileHFSCreatorCode;
- (uint32_t)fileHFSTypeCode;
@end

NS_ASSUME_NONNULL_END
