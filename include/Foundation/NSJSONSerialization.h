#import <Foundation/NSObject.h>

@class NSData, NSError, NSInputStream, NSOutputStream;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSJSONReadingOptions) {
  NSJSONReadingMutableContainers = 1 << 0,
  NSJSONReadingMutableLeaves = 1 << 1,
  NSJSONReadingFragmentsAllowed = 1 << 2,
  NSJSONReadingAllowFragments = NSJSONReadingFragmentsAllowed,
};

typedef NS_OPTIONS(NSUInteger, NSJSONWritingOptions) {
  NSJSONWritingPrettyPrinted = 1 << 0,
  NSJSONWritingSortedKeys = 1 << 1,
  NSJSONWritingFragmentsAllowed = 1 << 2,
  NSJSONWritingWithoutEscapingSlashes = 1 << 3,
};

/// Arrays and dictionaries may nest 512 deep.
@interface NSJSONSerialization : NSObject
+ (BOOL)isValidJSONObject:(id)object;
+ (nullable NSData *)dataWithJSONObject:(id)object
                                options:(NSJSONWritingOptions)options
                                  error:(NSError **)error;
+ (nullable id)JSONObjectWithData:(NSData *)data
                          options:(NSJSONReadingOptions)options
                            error:(NSError **)error;
@end

/// The stream must be open. Writing gives the number of bytes, or 0 on failure.
@interface NSJSONSerialization (NSStreams)
+ (nullable id)JSONObjectWithStream:(NSInputStream *)stream
                            options:(NSJSONReadingOptions)options
                              error:(NSError **)error;
+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
