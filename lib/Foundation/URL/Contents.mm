// Data and strings at a URL, which is a `file:` or a `data:` URL.

#import "Data/DataView.h"
#import "String/Encoding.h"
#import "URL/FilePath.h"
#import "URL/Parts.h"
#import <Foundation/FoundationErrors.h>
#include <strings.h>

using namespace foundation;
using namespace foundation::url;

/// The payload of a URL of RFC 2397.
static NSData *payloadOf(NSURL *url) {
  Reference parts = partsOf(url);
  parts.fragment.reset();
  std::string text = parts.text();
  size_t comma = text.find(',');
  if (comma == std::string::npos)
    return nil;
  NSData *data = newData(unescape(text.substr(comma + 1)).value_or(""));
  constexpr std::string_view Base64 = ";base64";
  if (comma < Base64.size() ||
      strncasecmp(&text[comma - Base64.size()], Base64.data(), Base64.size()))
    return data;
  return [[NSData alloc]
      initWithBase64EncodedData:data
                        options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

@implementation NSData (NSDataURLs)

+ (instancetype)dataWithContentsOfURL:(NSURL *)url {
  return [[self alloc] initWithContentsOfURL:url];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url options:options error:error];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
  return [self initWithContentsOfURL:url options:0 error:nullptr];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  if (!url.fileURL && [url.scheme.lowercaseString isEqual:@"data"]) {
    if (NSData *payload = payloadOf(url))
      return [self initWithData:payload];
    reportURLError(error, NSFileReadCorruptFileError, url);
    return nil;
  }
  NSString *path = pathToRead(url, error);
  return path ? [self initWithContentsOfFile:path options:options error:error]
              : nil;
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
  return [self writeToURL:url
                  options:atomically ? NSDataWritingAtomic : 0
                    error:nullptr];
}

- (BOOL)writeToURL:(NSURL *)url
           options:(NSDataWritingOptions)options
             error:(NSError **)error {
  NSString *path = pathToWrite(url, error);
  return path && [self writeToFile:path options:options error:error];
}

@end

@implementation NSString (NSStringURLs)

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                               encoding:(NSStringEncoding)encoding
                                  error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url encoding:encoding error:error];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                           usedEncoding:(NSStringEncoding *)encoding
                                  error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url
                                usedEncoding:encoding
                                       error:error];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                             encoding:(NSStringEncoding)encoding
                                error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
  if (!data)
    return nil;
  if (!(self = [self initWithData:data encoding:encoding]))
    reportURLError(error, NSFileReadInapplicableStringEncodingError, url);
  return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                         usedEncoding:(NSStringEncoding *)usedEncoding
                                error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
  if (!data)
    return nil;
  NSStringEncoding encoding = Encoding::announcedBy(bytesOf(data));
  if (!(self = [self initWithData:data encoding:encoding]))
    reportURLError(error, NSFileReadUnknownStringEncodingError, url);
  else if (usedEncoding)
    *usedEncoding = encoding;
  return self;
}

- (BOOL)writeToURL:(NSURL *)url
        atomically:(BOOL)atomically
          encoding:(NSStringEncoding)encoding
             error:(NSError **)error {
  NSString *path = pathToWrite(url, error);
  return path && [self writeToFile:path
                        atomically:atomically
                          encoding:encoding
                             error:error];
}

@end

@implementation NSString (NSStringDeprecatedFiles)

+ (id)stringWithContentsOfFile:(NSString *)path {
  return [[self alloc] initWithContentsOfFile:path];
}

+ (id)stringWithContentsOfURL:(NSURL *)url {
  return [[self alloc] initWithContentsOfURL:url];
}

- (id)initWithContentsOfFile:(NSString *)path {
  return [self initWithContentsOfFile:path usedEncoding:nullptr error:nullptr];
}

- (id)initWithContentsOfURL:(NSURL *)url {
  return [self initWithContentsOfURL:url usedEncoding:nullptr error:nullptr];
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {
  return [self writeToFile:path
                atomically:atomically
                  encoding:NSUTF8StringEncoding
                     error:nullptr];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
  return [self writeToURL:url
               atomically:atomically
                 encoding:NSUTF8StringEncoding
                    error:nullptr];
}

@end
