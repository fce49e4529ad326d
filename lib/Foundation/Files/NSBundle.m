#define _GNU_SOURCE
#import <Foundation/NSArray.h>
#import <Foundation/NSBundle.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSPathUtilities.h>
#include <dispatch/dispatch.h>
#include <dlfcn.h>
#include <link.h>

static BOOL isFolder(NSString *path) {
  BOOL folder = NO;
  return [NSFileManager.defaultManager fileExistsAtPath:path
                                            isDirectory:&folder] &&
         folder;
}

static NSBundle *bundleAround(NSString *file) {
  return [NSBundle bundleWithPath:file.stringByResolvingSymlinksInPath
                                      .stringByDeletingLastPathComponent];
}

@implementation NSBundle

+ (NSBundle *)mainBundle {
  static NSBundle *bundle;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    bundle = bundleAround(@"/proc/self/exe");
  });
  return bundle;
}

+ (NSBundle *)bundleForClass:(Class)cls {
  Dl_info symbol;
  struct link_map *image = NULL;
  // The program itself has no name in the loader's list.
  if (!dladdr1((__bridge void *)cls, &symbol, (void **)&image,
               RTLD_DL_LINKMAP) ||
      !*image->l_name)
    return self.mainBundle;
  return bundleAround(@(image->l_name)) ?: self.mainBundle;
}

+ (instancetype)bundleWithPath:(NSString *)path {
  return [[self alloc] initWithPath:path];
}

- (instancetype)initWithPath:(NSString *)path {
  if (!isFolder(path) || !(self = [super init]))
    return nil;
  _bundlePath = [path copy];
  return self;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSBundle.class] &&
         [_bundlePath isEqual:[other bundlePath]];
}

- (NSUInteger)hash {
  return _bundlePath.hash;
}

- (NSString *)resourcePath {
  NSString *resources =
      [_bundlePath stringByAppendingPathComponent:@"Resources"];
  return isFolder(resources) ? resources : _bundlePath;
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension {
  return [self pathForResource:name ofType:extension inDirectory:nil];
}

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)extension
                  inDirectory:(NSString *)subpath {
  NSFileManager *files = NSFileManager.defaultManager;
  NSString *folder =
      [self.resourcePath stringByAppendingPathComponent:subpath ?: @""];
  NSString *suffix = extension ?: @"";
  if (suffix.length && ![suffix hasPrefix:@"."])
    suffix = [@"." stringByAppendingString:suffix];
  if (name.length) {
    NSString *path = [folder
        stringByAppendingPathComponent:[name stringByAppendingString:suffix]];
    return [files fileExistsAtPath:path] ? path : nil;
  }
  for (NSString *each in [files contentsOfDirectoryAtPath:folder error:NULL])
    if (suffix.length && [each hasSuffix:suffix])
      return [folder stringByAppendingPathComponent:each];
  return nil;
}

- (NSString *)localizedStringForKey:(NSString *)key
                              value:(NSString *)value
                              table:(NSString *)table {
  return value.length ? value : key ?: @"";
}

@end
