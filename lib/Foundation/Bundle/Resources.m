#import "Bundle/Bundle.h"

#import <Foundation/NSFileManager.h>
#import <Foundation/NSSet.h>

static NSArray<NSString *> *foldersToSearch(NSBundle *bundle, NSString *subpath,
                                            NSString *localization) {
  NSString *root = bundle.resourcePath;
  NSMutableArray *folders = [NSMutableArray
      arrayWithObject:[root stringByAppendingPathComponent:subpath ?: @""]];
  for (NSString *name in [bundle _searchOrderFor:localization])
    [folders addObject:[NSString pathWithComponents:@[
               root, [name stringByAppendingString:@".lproj"], subpath ?: @""
             ]]];
  return folders;
}

static NSString *suffixFor(NSString *extension) {
  return extension.length && ![extension hasPrefix:@"."] ? [@"." stringByAppendingString:extension] : extension ?: @"";
}

static NSURL *urlOf(NSString *path) {
  return path ? [NSURL fileURLWithPath:path] : nil;
}

@implementation NSBundle (NSBundleResources)

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)extension
                  inDirectory:(NSString *)subpath
              forLocalization:(NSString *)localization {
  if (!name.length)
    return extension.length ? [self pathsForResourcesOfType:extension
                                                inDirectory:subpath
                                            forLocalization:localization]
                                  .firstObject
                            : nil;
  name = [name stringByAppendingString:suffixFor(extension)];
  for (NSString *folder in foldersToSearch(self, subpath, localization)) {
    NSString *path = [folder stringByAppendingPathComponent:name];
    if ([NSFileManager.defaultManager fileExistsAtPath:path])
      return path;
  }
  return nil;
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)extension
                                     inDirectory:(NSString *)subpath
                                 forLocalization:(NSString *)localization {
  NSString *suffix = suffixFor(extension);
  NSMutableArray *paths = [NSMutableArray array];
  NSMutableSet *found = [NSMutableSet set];
  for (NSString *folder in foldersToSearch(self, subpath, localization))
    for (NSString *name in
         [NSFileManager.defaultManager contentsOfDirectoryAtPath:folder
                                                           error:NULL])
      if ((!suffix.length || [name hasSuffix:suffix]) &&
          ![found containsObject:name]) {
        [found addObject:name];
        [paths addObject:[folder stringByAppendingPathComponent:name]];
      }
  return paths;
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension {
  return [self pathForResource:name ofType:extension inDirectory:nil];
}

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)extension
                  inDirectory:(NSString *)subpath {
  return [self pathForResource:name
                        ofType:extension
                   inDirectory:subpath
               forLocalization:nil];
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)extension
                                     inDirectory:(NSString *)subpath {
  return [self pathsForResourcesOfType:extension
                           inDirectory:subpath
                       forLocalization:nil];
}

+ (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)extension
                  inDirectory:(NSString *)bundlePath {
  return [[self bundleWithPath:bundlePath] pathForResource:name
                                                    ofType:extension];
}

+ (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)extension
                                     inDirectory:(NSString *)bundlePath {
  return [[self bundleWithPath:bundlePath] pathsForResourcesOfType:extension
                                                       inDirectory:nil]
             ?: @[];
}

#pragma mark URLs

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension {
  return urlOf([self pathForResource:name ofType:extension]);
}

- (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)extension
             subdirectory:(NSString *)subpath {
  return urlOf([self pathForResource:name
                              ofType:extension
                         inDirectory:subpath]);
}

- (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)extension
             subdirectory:(NSString *)subpath
             localization:(NSString *)localization {
  return urlOf([self pathForResource:name
                              ofType:extension
                         inDirectory:subpath
                     forLocalization:localization]);
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)subpath {
  return [self URLsForResourcesWithExtension:extension
                                subdirectory:subpath
                                localization:nil];
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)subpath
                                       localization:(NSString *)localization {
  NSMutableArray *urls = [NSMutableArray array];
  for (NSString *path in [self pathsForResourcesOfType:extension
                                           inDirectory:subpath
                                       forLocalization:localization])
    [urls addObject:urlOf(path)];
  return urls;
}

+ (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)extension
             subdirectory:(NSString *)subpath
          inBundleWithURL:(NSURL *)bundleURL {
  return [[self bundleWithURL:bundleURL] URLForResource:name
                                          withExtension:extension
                                           subdirectory:subpath];
}

+ (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)subpath
                                    inBundleWithURL:(NSURL *)bundleURL {
  return [[self bundleWithURL:bundleURL] URLsForResourcesWithExtension:extension
                                                          subdirectory:subpath];
}

@end
