#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>

@class NSData, NSError;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSPropertyListMutabilityOptions) {
  NSPropertyListImmutable = 0,
  NSPropertyListMutableContainers = 1,
  NSPropertyListMutableContainersAndLeaves = 2,
};
typedef NSPropertyListMutabilityOptions NSPropertyListReadOptions;

typedef NS_ENUM(NSUInteger, NSPropertyListFormat) {
  NSPropertyListXMLFormat_v1_0 = 100,
};

/// Reads the XML form. Arrays and dictionaries may nest 512 deep.
@interface NSPropertyListSerialization : NSObject
+ (nullable id)propertyListWithData:(NSData *)data
                            options:(NSPropertyListReadOptions)options
                             format:(nullable NSPropertyListFormat *)format
                              error:(NSError **)error;
@end

@interface NSArray <ObjectType>(NSPropertyList)
+ (nullable instancetype)arrayWithContentsOfFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
@end

@interface NSDictionary <KeyType, ObjectType>(NSPropertyList)
+ (nullable instancetype)dictionaryWithContentsOfFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
@end

NS_ASSUME_NONNULL_END
