#import "Data/FileError.h"
#import "Files/Items.h"
#import "String/SystemText.h"
#include "Support/Descriptor.h"
#import "URL/FilePath.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSFileManager.h>
#include <fcntl.h>

using namespace foundation;

static int listFolderAtPath(NSString *path, std::vector<std::string> &names) {
  Descriptor folder(open(systemPath(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return folder ? listFolder(folder.get(), names) : errno;
}

namespace {
/// A folder that the walk is in.
struct Level {
  /// From the root, which itself has the empty path.
  NSString *path;
  std::vector<std::string> names;
  size_t next = 0;
};
} // namespace

@implementation NSDirectoryEnumerator {
  NSString *_root;
  /// Nil if the walk gives paths.
  NSURL *_rootURL;
  NSDirectoryEnumerationOptions _options;
  BOOL (^_handler)(NSURL *, NSError *);

  std::vector<Level> _levels;
  /// The path that was given last.
  NSString *_current;
  bool _isFolder, _descends;
}

- (instancetype)initWithRoot:(NSString *)root
                         URL:(NSURL *)url
                     options:(NSDirectoryEnumerationOptions)options
                     handler:(BOOL (^)(NSURL *, NSError *))handler {
  if ((self = [super init])) {
    _root = [root copy];
    _rootURL = url;
    _options = options;
    _handler = handler;
    _current = @"";
    _isFolder = _descends = true;
  }
  return self;
}

- (NSString *)currentPath {
  return [_root stringByAppendingPathComponent:_current];
}

- (id)currentObject {
  if (!_rootURL)
    return _current;
  if (_current.length &&
      _options & NSDirectoryEnumerationProducesRelativePathURLs)
    return [NSURL fileURLWithPath:_current
                      isDirectory:_isFolder
                    relativeToURL:[NSURL fileURLWithPath:_root
                                             isDirectory:YES]];
  return [NSURL fileURLWithPath:self.currentPath isDirectory:_isFolder];
}

- (void)descend {
  _descends = false;
  Level level = {_current, {}};
  int fault = listFolderAtPath(self.currentPath, level.names);
  _levels.push_back(std::move(level));
  if (!fault || !_handler)
    return;
  NSError *__autoreleasing error;
  reportReadError(&error, fault, self.currentPath);
  if (!_handler(_current.length ? self.currentObject : _rootURL, error))
    _levels.clear();
}

- (id)nextObject {
  if (_descends)
    [self descend];
  while (!_levels.empty()) {
    Level &level = _levels.back();
    _isEnumeratingDirectoryPostOrder = level.next == level.names.size();
    if (_isEnumeratingDirectoryPostOrder) {
      _current = level.path;
      _isFolder = true;
      _levels.pop_back();
      if (_options & NSDirectoryEnumerationIncludesDirectoriesPostOrder &&
          !_levels.empty())
        return self.currentObject;
      continue;
    }
    const std::string &name = level.names[level.next++];
    if (name[0] == '.' && _options & NSDirectoryEnumerationSkipsHiddenFiles)
      continue;
    _current = [level.path
        stringByAppendingPathComponent:stringFromSystemText(name.c_str())];
    _isFolder = Status(self.currentPath).isFolder();
    _descends =
        _isFolder &&
        !(_options & NSDirectoryEnumerationSkipsSubdirectoryDescendants) &&
        !(_options & NSDirectoryEnumerationSkipsPackageDescendants &&
          isPackageName(_current));
    return self.currentObject;
  }
  _current = @"";
  _isEnumeratingDirectoryPostOrder = NO;
  return nil;
}

// One at a time, so that the other methods work inside a loop.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(__unsafe_unretained id[])buffer
                                    count:(NSUInteger)length {
  return [super countByEnumeratingWithState:state
                                    objects:buffer
                                      count:MIN(length, NSUInteger(1))];
}

- (NSUInteger)level {
  return _levels.size();
}

- (void)skipDescendants {
  _descends = _descends && !_current.length;
}

- (void)skipDescendents {
  [self skipDescendants];
}

- (NSDictionary *)fileAttributes {
  return _current.length ? [NSFileManager.defaultManager
                               attributesOfItemAtPath:self.currentPath
                                                error:nullptr]
                         : nil;
}

- (NSDictionary *)directoryAttributes {
  return [NSFileManager.defaultManager fileAttributesAtPath:_root
                                               traverseLink:YES];
}

@end

/// All that a walk gives, or nil and its first error.
static NSArray *walkAll(NSString *root, NSURL *url,
                        NSDirectoryEnumerationOptions options,
                        NSError **error) {
  __block NSError *failure;
  NSArray *items =
      [[NSDirectoryEnumerator alloc] initWithRoot:root
                                              URL:url
                                          options:options
                                          handler:^(NSURL *, NSError *fault) {
                                            failure = fault;
                                            return NO;
                                          }]
          .allObjects;
  if (failure && error)
    *error = failure;
  return failure ? nil : items;
}

@implementation NSFileManager (NSDirectoryContents)

- (NSArray *)contentsOfDirectoryAtPath:(NSString *)path
                                 error:(NSError **)error {
  std::vector<std::string> names;
  if (int fault = listFolderAtPath(path, names)) {
    reportReadError(error, fault, path);
    return nil;
  }
  NSMutableArray *strings = [NSMutableArray arrayWithCapacity:names.size()];
  for (const std::string &name : names)
    [strings addObject:stringFromSystemText(name.c_str())];
  return strings;
}

- (NSArray *)contentsOfDirectoryAtURL:(NSURL *)url
           includingPropertiesForKeys:(NSArray *)keys
                              options:(NSDirectoryEnumerationOptions)options
                                error:(NSError **)error {
  NSString *path = pathToRead(url, error);
  options |= NSDirectoryEnumerationSkipsSubdirectoryDescendants;
  return path ? walkAll(path, url, options, error) : nil;
}

- (NSArray *)subpathsAtPath:(NSString *)path {
  return [self subpathsOfDirectoryAtPath:path error:nullptr];
}

- (NSArray *)subpathsOfDirectoryAtPath:(NSString *)path
                                 error:(NSError **)error {
  return walkAll(path, nil, 0, error);
}

- (NSDirectoryEnumerator *)enumeratorAtPath:(NSString *)path {
  return [[NSDirectoryEnumerator alloc] initWithRoot:path
                                                 URL:nil
                                             options:0
                                             handler:nil];
}

- (NSDirectoryEnumerator *)
               enumeratorAtURL:(NSURL *)url
    includingPropertiesForKeys:(NSArray *)keys
                       options:(NSDirectoryEnumerationOptions)options
                  errorHandler:(BOOL (^)(NSURL *, NSError *))handler {
  return [[NSDirectoryEnumerator alloc] initWithRoot:pathToRead(url, nullptr)
                                                 URL:url
                                             options:options
                                             handler:handler];
}

@end
