// A bookmark is a keyed archive of a dictionary of resource values.

#import "Data/FileError.h"
#import "Files/Items.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSKeyedArchiver.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSValue.h>
#include <errno.h>

using namespace foundation;

/// The path below the base, for a bookmark that has one.
static NSString *const RelativePathKey = @"relativePath";

/// Nil if the data is no bookmark.
static NSDictionary *valuesOfBookmark(NSData *bookmark) {
  NSSet *classes =
      [NSSet setWithObjects:NSDictionary.class, NSString.class, NSNumber.class,
                            NSData.class, NSDate.class, NSURL.class, nil];
  NSDictionary *values = [NSKeyedUnarchiver unarchivedObjectOfClasses:classes
                                                             fromData:bookmark
                                                                error:nullptr];
  return [values isKindOfClass:NSDictionary.class] &&
                 [values[NSURLPathKey] isKindOfClass:NSString.class] &&
                 [values[RelativePathKey] ?: @"" isKindOfClass:NSString.class]
             ? values
             : nil;
}

static bool isSameItem(NSString *path, NSDictionary *values) {
  Status status(path);
  // A new item may get the number of one that was removed.
  return !status.fault &&
         [values[NSURLFileIdentifierKey] isEqual:@(status.stx_ino)] &&
         (!(status.stx_mask & STATX_BTIME) ||
          [values[NSURLAddedToDirectoryDateKey]
              isEqual:dateOf(status.stx_btime)]);
}

/// Nil if the item is gone.
static NSString *presentPath(NSDictionary *values, NSURL *base) {
  NSString *path = values[NSURLPathKey];
  if (NSString *below = values[RelativePathKey]; below && base)
    path = [base.path stringByAppendingPathComponent:below];
  if (!Status(path).fault)
    return path;
  NSString *folder = path.stringByDeletingLastPathComponent;
  for (NSString *name in
       [NSFileManager.defaultManager contentsOfDirectoryAtPath:folder
                                                         error:nullptr])
    if (path = [folder stringByAppendingPathComponent:name];
        isSameItem(path, values))
      return path;
  return nil;
}

@implementation NSURL (NSURLBookmarks)

- (NSData *)bookmarkDataWithOptions:(NSURLBookmarkCreationOptions)options
     includingResourceValuesForKeys:(NSArray *)keys
                      relativeToURL:(NSURL *)base
                              error:(NSError **)error {
  if (![self checkResourceIsReachableAndReturnError:error])
    return nil;
  keys = [@[
    NSURLPathKey, NSURLNameKey, NSURLFileIdentifierKey,
    NSURLAddedToDirectoryDateKey
  ] arrayByAddingObjectsFromArray:keys ?: @[]];
  NSMutableDictionary *values =
      [[self resourceValuesForKeys:keys error:error] mutableCopy];
  if (NSString *prefix = [base.path stringByAppendingString:@"/"];
      prefix && [self.path hasPrefix:prefix])
    values[RelativePathKey] = [self.path substringFromIndex:prefix.length];
  return values ? [NSKeyedArchiver archivedDataWithRootObject:values
                                        requiringSecureCoding:YES
                                                        error:error]
                : nil;
}

+ (instancetype)URLByResolvingBookmarkData:(NSData *)bookmark
                                   options:
                                       (NSURLBookmarkResolutionOptions)options
                             relativeToURL:(NSURL *)base
                       bookmarkDataIsStale:(BOOL *)isStale
                                     error:(NSError **)error {
  return [[self alloc] initByResolvingBookmarkData:bookmark
                                           options:options
                                     relativeToURL:base
                               bookmarkDataIsStale:isStale
                                             error:error];
}

- (instancetype)initByResolvingBookmarkData:(NSData *)bookmark
                                    options:
                                        (NSURLBookmarkResolutionOptions)options
                              relativeToURL:(NSURL *)base
                        bookmarkDataIsStale:(BOOL *)isStale
                                      error:(NSError **)error {
  NSDictionary *values = valuesOfBookmark(bookmark);
  NSString *path = values ? presentPath(values, base) : nil;
  if (!path) {
    if (values)
      reportWriteError(error, ENOENT, values[NSURLPathKey], "found");
    else if (error)
      *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                   code:NSFileReadCorruptFileError
                               userInfo:nil];
    return nil;
  }
  if (isStale)
    *isStale =
        ![path isEqual:values[NSURLPathKey]] || !isSameItem(path, values);
  return [self initFileURLWithPath:path];
}

+ (NSDictionary *)resourceValuesForKeys:(NSArray *)keys
                       fromBookmarkData:(NSData *)bookmark {
  NSDictionary *all = valuesOfBookmark(bookmark);
  NSMutableDictionary *values = all ? [NSMutableDictionary dictionary] : nil;
  for (NSString *key in keys)
    values[key] = all[key];
  return values;
}

- (BOOL)startAccessingSecurityScopedResource {
  return YES;
}

- (void)stopAccessingSecurityScopedResource {
}

@end
