// Property lists and JSON on streams, which must be open.

#import "Base/Coding.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSData.h>
#import <Foundation/NSJSONSerialization.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSStream.h>

static void report(NSError **error, NSStream *stream, NSInteger code) {
  if (error)
    *error = stream.streamError
                 ?: coderError(code, @"The stream is not open, or is full.");
}

static NSData *readAll(NSInputStream *stream, NSError **error) {
  NSMutableData *data = [NSMutableData data];
  uint8_t buffer[16384];
  NSInteger count;
  while ((count = [stream read:buffer maxLength:sizeof buffer]) > 0)
    [data appendBytes:buffer length:count];
  if (count == 0)
    return data;
  report(error, stream, NSPropertyListReadStreamError);
  return nil;
}

/// Gives the length of `data`, or 0 on failure.
static NSInteger writeAll(NSData *NS_VALID_UNTIL_END_OF_SCOPE data,
                          NSOutputStream *stream, NSError **error) {
  for (NSUInteger written = 0; written < data.length;) {
    NSInteger count = [stream write:(const uint8_t *)data.bytes + written
                          maxLength:data.length - written];
    if (count <= 0) {
      report(error, stream, NSPropertyListWriteStreamError);
      return 0;
    }
    written += count;
  }
  return data.length;
}

@implementation NSPropertyListSerialization (NSStreams)

+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)options
                      format:(NSPropertyListFormat *)format
                       error:(NSError **)error {
  NSData *data = readAll(stream, error);
  return data ? [self propertyListWithData:data
                                   options:options
                                    format:format
                                     error:error]
              : nil;
}

+ (NSInteger)writePropertyList:(id)value
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(NSError **)error {
  return writeAll([self dataWithPropertyList:value
                                      format:format
                                     options:options
                                       error:error],
                  stream, error);
}

@end

@implementation NSJSONSerialization (NSStreams)

+ (id)JSONObjectWithStream:(NSInputStream *)stream
                   options:(NSJSONReadingOptions)options
                     error:(NSError **)error {
  NSData *data = readAll(stream, error);
  return data ? [self JSONObjectWithData:data options:options error:error]
              : nil;
}

+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error {
  return writeAll([self dataWithJSONObject:object options:options error:error],
                  stream, error);
}

@end
