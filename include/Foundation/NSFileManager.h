#import <Foundation/NSEnumerator.h>

@class NSArray<ObjectType>, NSData, NSDictionary<KeyType, ObjectType>, NSError;

NS_ASSUME_NONNULL_BEGIN

/// Gives the paths below a folder, relative to it. A folder comes before what
/// it holds, and symbolic links are not followed.
@interface NSDirectoryEnumerator<ObjectType> : NSEnumerator <ObjectType>
/// Leaves out what is inside the folder that was given last.
- (void)skipDescendants;
@end

/// Files have no attributes here: every `attributes` argument must be nil or
/// empty.
@interface NSFileManager : NSObject
@property(class, readonly, strong) NSFileManager *defaultManager;

@property(readonly, copy) NSString *currentDirectoryPath;
- (BOOL)changeCurrentDirectoryPath:(NSString *)path;

- (BOOL)fileExistsAtPath:(NSString *)path;
- (BOOL)fileExistsAtPath:(NSString *)path
             isDirectory:(nullable BOOL *)isDirectory;
- (BOOL)isReadableFileAtPath:(NSString *)path;
- (BOOL)isWritableFileAtPath:(NSString *)path;
- (BOOL)isExecutableFileAtPath:(NSString *)path;

- (nullable NSData *)contentsAtPath:(NSString *)path;
/// The names, sorted.
- (nullable NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path
                                                      error:(NSError **)error;
- (nullable NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:
    (NSString *)path;

- (BOOL)createFileAtPath:(NSString *)path
                contents:(nullable NSData *)data
              attributes:(nullable NSDictionary<NSString *, id> *)attributes;
- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)createIntermediates
                     attributes:
                         (nullable NSDictionary<NSString *, id> *)attributes
                          error:(NSError **)error;
/// These two fail if the destination exists.
- (BOOL)copyItemAtPath:(NSString *)source
                toPath:(NSString *)destination
                 error:(NSError **)error;
- (BOOL)moveItemAtPath:(NSString *)source
                toPath:(NSString *)destination
                 error:(NSError **)error;
- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
