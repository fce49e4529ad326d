// Archives of object graphs, in Apple's format.

#import <Foundation/NSCoder.h>
#import <Foundation/NSPropertyList.h>

@class NSKeyedArchiver, NSKeyedUnarchiver, NSMutableData;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSKeyedArchiveRootObjectKey;

@protocol NSKeyedArchiverDelegate <NSObject>
@optional
- (nullable id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver
    didEncodeObject:(nullable id)object;
- (void)archiver:(NSKeyedArchiver *)archiver
    willReplaceObject:(nullable id)object
           withObject:(nullable id)replacement;
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver;
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver;
@end

@interface NSKeyedArchiver : NSCoder
+ (nullable NSData *)archivedDataWithRootObject:(nullable id)object
                          requiringSecureCoding:(BOOL)secure
                                          error:(NSError **)error;
+ (NSData *)archivedDataWithRootObject:(nullable id)object;
+ (BOOL)archiveRootObject:(nullable id)object toFile:(NSString *)path;
- (instancetype)initRequiringSecureCoding:(BOOL)secure;
/// The archive is appended to `data` by -finishEncoding.
- (instancetype)initForWritingWithMutableData:(NSMutableData *)data;

@property(nullable, assign) id<NSKeyedArchiverDelegate> delegate;
/// Binary, unless set to XML.
@property NSPropertyListFormat outputFormat;
@property(readwrite) BOOL requiresSecureCoding;
/// Finishes encoding, if that has not been done.
@property(readonly, strong) NSData *encodedData;
- (void)finishEncoding;

+ (void)setClassName:(nullable NSString *)name forClass:(Class)cls;
- (void)setClassName:(nullable NSString *)name forClass:(Class)cls;
+ (nullable NSString *)classNameForClass:(Class)cls;
- (nullable NSString *)classNameForClass:(Class)cls;
@end

@protocol NSKeyedUnarchiverDelegate <NSObject>
@optional
- (nullable Class)unarchiver:(NSKeyedUnarchiver *)unarchiver
    cannotDecodeObjectOfClassName:(NSString *)name
                  originalClasses:(NSArray<NSString *> *)names;
- (nullable id)unarchiver:(NSKeyedUnarchiver *)unarchiver
          didDecodeObject:(nullable id)NS_RELEASES_ARGUMENT object
    NS_RETURNS_RETAINED;
- (void)unarchiver:(NSKeyedUnarchiver *)unarchiver
    willReplaceObject:(id)object
           withObject:(id)replacement;
- (void)unarchiverWillFinish:(NSKeyedUnarchiver *)unarchiver;
- (void)unarchiverDidFinish:(NSKeyedUnarchiver *)unarchiver;
@end

@interface NSKeyedUnarchiver : NSCoder
/// Requires secure coding, and reports failure by an error.
- (nullable instancetype)initForReadingFromData:(NSData *)data
                                          error:(NSError **)error;
/// Makes whatever classes the archive names, and raises on failure.
- (instancetype)initForReadingWithData:(NSData *)data;

@property(nullable, assign) id<NSKeyedUnarchiverDelegate> delegate;
@property(readwrite) BOOL requiresSecureCoding;
@property(readwrite) NSDecodingFailurePolicy decodingFailurePolicy;
- (void)finishDecoding;

+ (void)setClass:(nullable Class)cls forClassName:(NSString *)name;
- (void)setClass:(nullable Class)cls forClassName:(NSString *)name;
+ (nullable Class)classForClassName:(NSString *)name;
- (nullable Class)classForClassName:(NSString *)name;
@end

@interface NSKeyedUnarchiver (NSRootObjects)
// These require secure coding, and report failure by an error.
+ (nullable id)unarchivedObjectOfClass:(Class)cls
                              fromData:(NSData *)data
                                 error:(NSError **)error;
+ (nullable id)unarchivedObjectOfClasses:(NSSet<Class> *)classes
                                fromData:(NSData *)data
                                   error:(NSError **)error;
+ (nullable NSArray *)unarchivedArrayOfObjectsOfClass:(Class)cls
                                             fromData:(NSData *)data
                                                error:(NSError **)error;
+ (nullable NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet<Class> *)classes
                                               fromData:(NSData *)data
                                                  error:(NSError **)error;
+ (nullable NSDictionary *)
    unarchivedDictionaryWithKeysOfClass:(Class)keyClass
                         objectsOfClass:(Class)objectClass
                               fromData:(NSData *)data
                                  error:(NSError **)error;
+ (nullable NSDictionary *)
    unarchivedDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                         objectsOfClasses:(NSSet<Class> *)objectClasses
                                 fromData:(NSData *)data
                                    error:(NSError **)error;

// These make whatever classes the archive names. Those without an error raise.
+ (nullable id)unarchiveObjectWithData:(nullable NSData *)data;
+ (nullable id)unarchiveObjectWithFile:(NSString *)path;
+ (nullable id)unarchiveTopLevelObjectWithData:(NSData *)data
                                         error:(NSError **)error;
@end

@interface NSObject (NSKeyedArchiverObjectSubstitution)
@property(nullable, readonly) Class classForKeyedArchiver;
- (nullable id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver;
/// The names of classes to decode as, where this one is missing.
+ (NSArray<NSString *> *)classFallbacksForKeyedArchiver;
+ (Class)classForKeyedUnarchiver;
@end

NS_ASSUME_NONNULL_END
