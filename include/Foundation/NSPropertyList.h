#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSData, NSError, NSInputStream, NSOutputStream, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSPropertyListMutabilityOptions) {
  NSPropertyListImmutable = 0,
  NSPropertyListMutableContainers = 1,
  NSPropertyListMutableContainersAndLeaves = 2,
};
typedef NSPropertyListMutabilityOptions NSPropertyListReadOptions;
typedef NSUInteger NSPropertyListWriteOptions;

typedef NS_ENUM(NSUInteger, NSPropertyListFormat) {
  /// Only read. A .strings file is in this form.
  NSPropertyListOpenStepFormat = 1,
  NSPropertyListXMLFormat_v1_0 = 100,
  NSPropertyListBinaryFormat_v1_0 = 200,
};

/// Arrays and dictionaries may nest 512 deep.
@interface NSPropertyListSerialization : NSObject
+ (nullable id)propertyListWithData:(NSData *)data
                            options:(NSPropertyListReadOptions)options
                             format:(nullable NSPropertyListFormat *)format
                              error:(NSError **)error;
+ (nullable NSData *)dataWithPropertyList:(id)value
                                   format:(NSPropertyListFormat)format
                                  options:(NSPropertyListWriteOptions)options
                                    error:(NSError **)error;
+ (BOOL)propertyList:(id)value isValidForFormat:(NSPropertyListFormat)format;

// The caller owns the description.
+ (nullable id)propertyListFromData:(NSData *)data
                   mutabilityOption:(NSPropertyListMutabilityOptions)options
                             format:(nullable NSPropertyListFormat *)format
                   errorDescription:
                       (out NSString *_Nullable *_Nullable)description;
+ (nullable NSData *)dataFromPropertyList:(id)value
                                   format:(NSPropertyListFormat)format
                         errorDescription:
                             (out NSString *_Nullable *_Nullable)description;
@end

/// The stream must be open. Writing gives the number of bytes, or 0 on failure.
@interface NSPropertyListSerialization (NSStreams)
+ (nullable id)propertyListWithStream:(NSInputStream *)stream
                              options:(NSPropertyListReadOptions)options
                               format:(nullable NSPropertyListFormat *)format
                                error:(NSError **)error;
+ (NSInteger)writePropertyList:(id)value
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(NSError **)error;
@end

FOUNDATION_EXPORT NSExceptionName const NSParseErrorException;

/// Malformed text raises NSParseErrorException.
@interface NSString (NSPropertyList)
- (id)propertyList;
- (nullable NSDictionary *)propertyListFromStringsFileFormat;
@end

@interface NSArray <ObjectType>(NSPropertyList)
+ (nullable instancetype)arrayWithContentsOfFile:(NSString *)path;
+ (nullable instancetype)arrayWithContentsOfURL:(NSURL *)url;
+ (nullable instancetype)arrayWithContentsOfURL:(NSURL *)url
                                          error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url
                                         error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

@interface NSDictionary <KeyType, ObjectType>(NSPropertyList)
+ (nullable instancetype)dictionaryWithContentsOfFile:(NSString *)path;
+ (nullable instancetype)dictionaryWithContentsOfURL:(NSURL *)url;
+ (nullable instancetype)dictionaryWithContentsOfURL:(NSURL *)url
                                               error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url
                                         error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
