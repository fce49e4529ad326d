// Arrays and dictionaries that are read from and written to property lists.

#import "Base/Coding.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSData.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURL.h>

/// As on Apple's systems, the containers in a mutable collection are mutable,
/// and so is all that the older class methods give: programs count on it.
static id contents(NSData *data, Class kind, BOOL isMutable, NSError **error) {
  if (!data)
    return nil;
  id value = [NSPropertyListSerialization
      propertyListWithData:data
                   options:isMutable ? NSPropertyListMutableContainers
                                     : NSPropertyListImmutable
                    format:NULL
                     error:error];
  if ([value isKindOfClass:kind])
    return value;
  if (value && error)
    *error = coderError(
        NSFileReadCorruptFileError,
        [NSString stringWithFormat:@"The property list is not an %@.", kind]);
  return nil;
}

static NSData *xmlOf(id collection, NSError **error) {
  return [NSPropertyListSerialization
      dataWithPropertyList:collection
                    format:NSPropertyListXMLFormat_v1_0
                   options:0
                     error:error];
}

// clang-format off
#define FILE_METHODS(Kind, MutableKind, factory, initWithKind)                 \
  - (instancetype)initWithPropertyListData:(NSData *)data                      \
                                     error:(NSError **)error {                 \
    Kind *value = contents(data, [Kind class],                                 \
                           [self isKindOfClass:[MutableKind class]], error);   \
    return value ? [self initWithKind:value] : nil;                            \
  }                                                                            \
  - (instancetype)initWithContentsOfFile:(NSString *)path {                    \
    return [self initWithPropertyListData:[NSData dataWithContentsOfFile:path] \
                                    error:NULL];                               \
  }                                                                            \
  + (instancetype)factory##WithContentsOfFile:(NSString *)path {               \
    return [[self == [Kind class] ? [MutableKind class] : self alloc]          \
        initWithContentsOfFile:path];                                          \
  }                                                                            \
  - (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error { \
    NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];   \
    return [self initWithPropertyListData:data error:error];                   \
  }                                                                            \
  - (instancetype)initWithContentsOfURL:(NSURL *)url {                         \
    return [self initWithContentsOfURL:url error:NULL];                        \
  }                                                                            \
  + (instancetype)factory##WithContentsOfURL:(NSURL *)url                      \
                                       error:(NSError **)error {               \
    return [[self alloc] initWithContentsOfURL:url error:error];               \
  }                                                                            \
  + (instancetype)factory##WithContentsOfURL:(NSURL *)url {                    \
    return [[self == [Kind class] ? [MutableKind class] : self alloc]          \
        initWithContentsOfURL:url];                                            \
  }                                                                            \
  - (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {                \
    return [xmlOf(self, NULL) writeToURL:url atomically:atomically];           \
  }                                                                            \
  - (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {                    \
    return [xmlOf(self, error) writeToURL:url                                  \
                                  options:NSDataWritingAtomic                  \
                                    error:error];                              \
  }                                                                            \
  - (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {           \
    return [xmlOf(self, NULL) writeToFile:path atomically:atomically];         \
  }
// clang-format on

@implementation NSArray (NSPropertyList)
FILE_METHODS(NSArray, NSMutableArray, array, initWithArray)
@end

@implementation NSDictionary (NSPropertyList)
FILE_METHODS(NSDictionary, NSMutableDictionary, dictionary, initWithDictionary)
@end
