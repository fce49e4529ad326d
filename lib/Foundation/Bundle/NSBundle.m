// Finding bundles, their layout, and loading their code.

#define _GNU_SOURCE
#import "Bundle/Bundle.h"

#import "String/SystemText.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSData.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSPropertyList.h>
#include <dispatch/dispatch.h>
#include <dlfcn.h>
#include <link.h>
#import <objc/runtime.h>
#include <stdlib.h>
#include <string.h>

NSNotificationName const NSBundleDidLoadNotification =
    @"NSBundleDidLoadNotification";
NSString *const NSLoadedClasses = @"NSLoadedClasses";

static NSString *join(NSString *folder, NSString *name) {
  return [folder stringByAppendingPathComponent:name];
}

/// The path, if a folder is there or, with `wantsFolder` off, a file.
static NSString *existing(NSString *path, BOOL wantsFolder) {
  BOOL isFolder = NO;
  return [NSFileManager.defaultManager fileExistsAtPath:path
                                            isDirectory:&isFolder] &&
                 isFolder == wantsFolder
             ? path
             : nil;
}

static NSURL *urlOf(NSString *path, BOOL isFolder) {
  return path ? [NSURL fileURLWithPath:path isDirectory:isFolder] : nil;
}

static NSString *realPathOf(NSString *path) {
  return urlOf(path, NO).path.stringByResolvingSymlinksInPath;
}

static NSString *programPath(void) { return realPathOf(@"/proc/self/exe"); }

/// The folder of the bundle that holds a program or a shared library.
static NSString *folderAround(NSString *image) {
  NSString *folder = image.stringByDeletingLastPathComponent,
           *parent = folder.stringByDeletingLastPathComponent;
  BOOL isNested = [folder hasSuffix:@"/Contents/MacOS"] ||
                  [parent hasSuffix:@".framework/Versions"];
  return isNested ? parent.stringByDeletingLastPathComponent : folder;
}

static int addImage(struct dl_phdr_info *image, size_t size __unused,
                    void *paths) {
  // The program has no name here, and the kernel's library no folder.
  if (strchr(image->dlpi_name, '/'))
    [(__bridge NSMutableArray *)paths
        addObject:stringFromSystemText(image->dlpi_name)];
  return 0;
}

/// By real path. A bundle lives for good, as Apple's do.
static NSMutableDictionary<NSString *, NSBundle *> *knownBundles;

/// Those that were opened, and those around the loaded libraries.
static NSArray<NSBundle *> *everyBundle(void) {
  (void)NSBundle.mainBundle;
  NSMutableArray<NSString *> *images = [NSMutableArray array];
  dl_iterate_phdr(addImage, (__bridge void *)images);
  for (NSString *image in images) {
    NSString *folder = folderAround(realPathOf(image));
    if (folder.pathExtension.length)
      (void)[NSBundle bundleWithPath:folder];
  }
  @synchronized(knownBundles) {
    return knownBundles.allValues;
  }
}

static NSArray<NSBundle *> *bundlesThatAreFrameworks(BOOL wanted) {
  NSMutableArray *bundles = [NSMutableArray array];
  for (NSBundle *bundle in everyBundle())
    if ([bundle.bundlePath hasSuffix:@".framework"] == wanted)
      [bundles addObject:bundle];
  return bundles;
}

@implementation NSBundle {
  /// `Contents`, or else the bundle's folder.
  NSString *_contentsPath;
  NSString *_infoPath;
  NSMutableDictionary *_cache;
}

+ (void)initialize {
  if (self == NSBundle.class)
    knownBundles = [NSMutableDictionary new];
}

static NSBundle *bundleAround(NSString *image) {
  NSBundle *bundle = [NSBundle bundleWithPath:folderAround(image)];
  [bundle _cached:@"image"
          compute:^{
            return image;
          }];
  return bundle;
}

+ (NSBundle *)mainBundle {
  static NSBundle *bundle;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    bundle = bundleAround(programPath());
  });
  return bundle;
}

+ (NSBundle *)bundleForClass:(Class)cls {
  // First, so that a library beside the program is not taken for its code.
  NSBundle *main = NSBundle.mainBundle;
  Dl_info symbol;
  struct link_map *image = NULL;
  // The program itself has no name in the loader's list.
  if (!dladdr1((__bridge void *)cls, &symbol, (void **)&image,
               RTLD_DL_LINKMAP) ||
      !*image->l_name)
    return main;
  return bundleAround(realPathOf(stringFromSystemText(image->l_name))) ?: main;
}

+ (NSBundle *)bundleWithIdentifier:(NSString *)identifier {
  NSBundle *found = nil;
  for (NSBundle *bundle in everyBundle())
    if ([bundle.bundleIdentifier isEqual:identifier] && !found.loaded)
      found = bundle;
  return found;
}

+ (NSArray<NSBundle *> *)allBundles {
  return bundlesThatAreFrameworks(NO);
}

+ (NSArray<NSBundle *> *)allFrameworks {
  return bundlesThatAreFrameworks(YES);
}

+ (instancetype)bundleWithPath:(NSString *)path {
  return [[self alloc] initWithPath:path];
}

+ (instancetype)bundleWithURL:(NSURL *)url {
  return [[self alloc] initWithURL:url];
}

- (instancetype)initWithURL:(NSURL *)url {
  return [self initWithPath:url.filePathURL.path];
}

- (instancetype)initWithPath:(NSString *)path {
  if (!existing(path, YES) || !(self = [super init]))
    return nil;
  _bundlePath = urlOf(path, YES).path.stringByStandardizingPath;
  _cache = [NSMutableDictionary new];
  [self _findLayout];
  NSString *key = realPathOf(path);
  @synchronized(knownBundles) {
    if (!knownBundles[key])
      knownBundles[key] = self;
    return [knownBundles[key] isKindOfClass:self.class] ? knownBundles[key]
                                                        : self;
  }
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@ <%@> (%s)", self.class, _bundlePath,
                                    self.loaded ? "loaded" : "not yet loaded"];
}

- (id)_cached:(NSString *)key compute:(id(NS_NOESCAPE ^)(void))compute {
  @synchronized(_cache) {
    if (_cache[key])
      return _cache[key];
  }
  id value = compute();
  @synchronized(_cache) {
    return _cache[key] = _cache[key] ?: value;
  }
}

#pragma mark Layout

- (void)_findLayout {
  NSString *contents = join(_bundlePath, @"Contents"),
           *flatInfo = existing(join(_bundlePath, @"Info.plist"), NO);
  // A flat bundle may have resources that are named as these folders are.
  if (flatInfo && _bundlePath.pathExtension.length) {
    _contentsPath = _resourcePath = _bundlePath;
  } else if (existing(contents, YES)) {
    _contentsPath = contents;
    _resourcePath = join(contents, @"Resources");
  } else {
    _contentsPath = _bundlePath;
    _resourcePath =
        existing(join(_bundlePath, @"Resources"), YES) ?: _bundlePath;
  }
  _infoPath = existing(join(_contentsPath, @"Info.plist"), NO)
                  ?: existing(join(_resourcePath, @"Info.plist"), NO);
}

// clang-format off
#define FOLDER_URL(name)                                                       \
  - (NSURL *)name##URL { return urlOf(self.name##Path, YES); }
#define FOLDER(name, folder)                                                   \
  FOLDER_URL(name)                                                             \
  - (NSString *)name##Path { return join(_contentsPath, folder); }

FOLDER_URL(bundle)
FOLDER_URL(resource)
FOLDER(privateFrameworks, @"Frameworks")
FOLDER(sharedFrameworks, @"SharedFrameworks")
FOLDER(sharedSupport, @"SharedSupport")
FOLDER(builtInPlugIns, @"PlugIns")
// clang-format on

- (NSURL *)appStoreReceiptURL {
  return [self.sharedSupportURL.URLByDeletingLastPathComponent
      URLByAppendingPathComponent:@"_MASReceipt/receipt"
                      isDirectory:NO];
}

- (NSString *)pathForAuxiliaryExecutable:(NSString *)name {
  return existing(join(join(_contentsPath, @"MacOS"), name), NO)
             ?: existing(join(_contentsPath, name), NO);
}

- (NSURL *)URLForAuxiliaryExecutable:(NSString *)name {
  return urlOf([self pathForAuxiliaryExecutable:name], NO);
}

- (NSString *)executablePath {
  return [self _cached:@"image"
               compute:^{
                 return [self pathForAuxiliaryExecutable:
                                  [self _infoString:@"CFBundleExecutable"]
                                      ?: self->_bundlePath.lastPathComponent
                                             .stringByDeletingPathExtension];
               }];
}

- (NSURL *)executableURL {
  return urlOf(self.executablePath, NO);
}

#pragma mark Information

- (NSDictionary *)_dictionaryAtPath:(NSString *)path {
  if (!path)
    return @{};
  return [self _cached:path
               compute:^id {
                 NSError *error;
                 NSData *data = [NSData dataWithContentsOfFile:path
                                                       options:0
                                                         error:&error];
                 if (data && !data.length)
                   return @{};
                 id value = data ? [NSPropertyListSerialization
                                       propertyListWithData:data
                                                    options:0
                                                     format:NULL
                                                      error:&error]
                                 : nil;
                 if ([value isKindOfClass:NSDictionary.class])
                   return value;
                 NSLog(@"Cannot read %@: %@", path,
          error.userInfo[NSDebugDescriptionErrorKey] ?: error.localizedFailureReason ?: @"it holds no dictionary");
                 return @{};
               }];
}

- (NSDictionary *)infoDictionary {
  return [self _dictionaryAtPath:_infoPath];
}

- (NSString *)_infoString:(NSString *)key {
  id value = self.infoDictionary[key];
  return [value isKindOfClass:NSString.class] ? value : nil;
}

- (NSString *)bundleIdentifier {
  return [self _infoString:@"CFBundleIdentifier"];
}

#pragma mark Code

static BOOL failToLoad(NSBundle *bundle, NSInteger code, NSString *reason,
                       NSError **error) {
  if (error)
    *error = [NSError
        errorWithDomain:NSCocoaErrorDomain
                   code:code
               userInfo:@{
                 NSLocalizedFailureErrorKey : [NSString
                     stringWithFormat:@"The bundle “%@” couldn’t be loaded.",
                                      bundle.bundlePath.lastPathComponent],
                 NSLocalizedFailureReasonErrorKey : reason,
                 NSFilePathErrorKey : bundle.bundlePath
               }];
  return NO;
}

- (NSArray<NSString *> *)_classNames {
  NSMutableArray *names = [NSMutableArray array];
  NSString *executable = realPathOf(self.executablePath);
  const char **images = objc_copyImageNames(NULL);
  for (const char **image = images; image && *image; image++) {
    if (![realPathOf(stringFromSystemText(*image)) isEqual:executable])
      continue;
    const char **classes = objc_copyClassNamesForImage(*image, NULL);
    for (const char **name = classes; name && *name; name++)
      [names addObject:@(*name)];
    free(classes);
  }
  free(images);
  return names;
}

- (BOOL)isLoaded {
  if (self == NSBundle.mainBundle)
    return YES;
  const char *path = self.executablePath.fileSystemRepresentation;
  void *library = path ? dlopen(path, RTLD_LAZY | RTLD_NOLOAD) : NULL;
  if (library)
    dlclose(library);
  return library != NULL;
}

- (BOOL)preflightAndReturnError:(NSError **)error {
  return self.executablePath ||
         failToLoad(self, NSFileNoSuchFileError,
                    @"Its executable couldn’t be located.", error);
}

- (BOOL)load {
  return [self loadAndReturnError:NULL];
}

- (BOOL)loadAndReturnError:(NSError **)error {
  if (self.loaded)
    return YES;
  if (![self preflightAndReturnError:error])
    return NO;
  if (!dlopen(self.executablePath.fileSystemRepresentation,
              RTLD_NOW | RTLD_GLOBAL))
    return failToLoad(self, NSExecutableLoadError,
                      stringFromSystemText(dlerror()), error);
  [NSNotificationCenter.defaultCenter
      postNotificationName:NSBundleDidLoadNotification
                    object:self
                  userInfo:@{NSLoadedClasses : [self _classNames]}];
  return YES;
}

- (BOOL)unload {
  return !self.loaded;
}

- (Class)classNamed:(NSString *)name {
  Class cls = [self load] ? NSClassFromString(name) : Nil;
  return cls && [[NSBundle bundleForClass:cls].bundlePath isEqual:_bundlePath]
             ? cls
             : Nil;
}

- (Class)principalClass {
  if (![self load])
    return Nil;
  NSString *name =
      [self _infoString:@"NSPrincipalClass"] ?: [self _classNames].firstObject;
  return name ? NSClassFromString(name) : Nil;
}

@end
