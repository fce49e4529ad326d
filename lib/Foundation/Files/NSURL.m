#import "Support/Raise.h"
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSURL.h>

@implementation NSURL

+ (NSURL *)fileURLWithPath:(NSString *)path {
  return [[self alloc] initFileURLWithPath:path];
}

+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory {
  return [[self alloc] initFileURLWithPath:path isDirectory:isDirectory];
}

- (instancetype)initFileURLWithPath:(NSString *)path {
  BOOL isDirectory = [path hasSuffix:@"/"];
  if (!isDirectory)
    [NSFileManager.defaultManager fileExistsAtPath:path
                                       isDirectory:&isDirectory];
  return [self initFileURLWithPath:path isDirectory:isDirectory];
}

- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory {
  requireArgument(self, _cmd, path, "path");
  if (!path.length || !(self = [super init]))
    return nil;
  NSString *base = path.absolutePath
                       ? @"/"
                       : NSFileManager.defaultManager.currentDirectoryPath;
  _path = [base stringByAppendingPathComponent:path];
  _hasDirectoryPath = isDirectory;
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSURL.class] &&
         [self.absoluteString isEqual:[other absoluteString]];
}

- (NSUInteger)hash {
  return _path.hash;
}

- (NSString *)description {
  return self.absoluteString;
}

- (BOOL)isFileURL {
  return YES;
}

- (NSString *)absoluteString {
  return [NSString
      stringWithFormat:@"file://%@%s",
                       [_path
                           stringByAddingPercentEncodingWithAllowedCharacters:
                               NSCharacterSet.URLPathAllowedCharacterSet],
                       _hasDirectoryPath && _path.length > 1 ? "/" : ""];
}

- (NSString *)lastPathComponent {
  return _path.lastPathComponent;
}

- (NSString *)pathExtension {
  return _path.pathExtension;
}

- (NSURL *)URLByDeletingLastPathComponent {
  return [NSURL fileURLWithPath:_path.stringByDeletingLastPathComponent
                    isDirectory:YES];
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component {
  return
      [NSURL fileURLWithPath:[_path stringByAppendingFormat:@"/%@", component]];
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component
                           isDirectory:(BOOL)isDirectory {
  return [NSURL fileURLWithPath:[_path stringByAppendingPathComponent:component]
                    isDirectory:isDirectory];
}

@end
