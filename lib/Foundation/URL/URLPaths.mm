// Reads and edits the path of a URL. An edit keeps the base and the other
// parts.

#import "String/SystemText.h"
#import "Support/Raise.h"
#import "URL/Parts.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSPathUtilities.h>
#include <sys/stat.h>

using namespace foundation;
using namespace foundation::url;

namespace {
/// A URL with the last name of its path at hand.
struct PathEditor {
  Reference parts;
  NSURL *base;
  std::string folder, name, slashes;

  explicit PathEditor(NSURL *url) : parts(partsOf(url)), base(url.baseURL) {
    const std::string &path = parts.path;
    size_t end = path.find_last_not_of('/') + 1;
    size_t begin = end ? path.rfind('/', end - 1) + 1 : 0;
    folder = path.substr(0, begin);
    name = path.substr(begin, end - begin);
    slashes = path.substr(end);
  }

  bool isDots() const { return name == "." || name == ".."; }

  NSURL *urlWithPath(const std::string &path) {
    parts.path = path;
    // A colon in the first name would be read as the end of a scheme.
    if (!parts.scheme && path.find(':') < path.find('/'))
      parts.path.insert(0, "./");
    return urlWithParts(parts, base);
  }
};
} // namespace

static Reference::Part escapedName(NSString *name) {
  Reference::Part bytes = encodeSystemText(name);
  return bytes ? Reference::Part(escape(*bytes, InNames)) : std::nullopt;
}

@implementation NSURL (NSURLPathUtilities)

- (NSArray<NSString *> *)pathComponents {
  if (!self.path)
    return nil;
  std::string path = absolutePartsOf(self).path;
  NSMutableArray *components = [NSMutableArray array];
  if (path.starts_with('/'))
    [components addObject:@"/"];
  for (std::string_view segment : segmentsOf(path))
    if (!segment.empty())
      [components addObject:unescapedPathOf(self, segment)];
  return components;
}

- (NSString *)lastPathComponent {
  NSArray *components = self.pathComponents;
  return components ? components.lastObject ?: @"" : nil;
}

- (NSString *)pathExtension {
  return self.lastPathComponent.pathExtension;
}

- (NSURL *)standardizedURL {
  PathEditor editor(self);
  if (editor.parts.isOpaque())
    return self;
  return editor.urlWithPath(removeDotSegments(editor.parts.path));
}

- (NSURL *)URLByDeletingLastPathComponent {
  PathEditor editor(self);
  if (editor.parts.isOpaque() || editor.parts.path.empty())
    return self;
  if (editor.name.empty())
    return editor.urlWithPath(editor.slashes + "../");
  if (editor.isDots())
    return editor.urlWithPath(editor.folder +
                              (editor.name == "." ? "../" : "../../"));
  return editor.urlWithPath(editor.folder.empty() ? "./" : editor.folder);
}

- (NSURL *)URLByDeletingPathExtension {
  PathEditor editor(self);
  size_t dot = editor.name.rfind('.');
  if (editor.parts.isOpaque() || dot == std::string::npos || dot == 0 ||
      dot + 1 == editor.name.size())
    return self;
  return editor.urlWithPath(editor.folder + editor.name.substr(0, dot) +
                            editor.slashes);
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component {
  NSURL *url = [self URLByAppendingPathComponent:component isDirectory:NO];
  struct stat status;
  if (url.fileURL && stat(url.fileSystemRepresentation, &status) == 0 &&
      S_ISDIR(status.st_mode))
    return [self URLByAppendingPathComponent:component isDirectory:YES];
  return url;
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component
                           isDirectory:(BOOL)isDirectory {
  requireArgument(self, _cmd, component, "component");
  PathEditor editor(self);
  Reference::Part name = escapedName(component);
  if (!name || editor.parts.isOpaque())
    return nil;
  std::string path = editor.parts.path;
  if (!path.empty() || editor.parts.hasAuthority()) {
    if (!path.ends_with('/'))
      path += '/';
    name->erase(0, name->starts_with('/'));
  }
  path += *name;
  if (isDirectory && !path.ends_with('/'))
    path += '/';
  return editor.urlWithPath(path);
}

- (NSURL *)URLByAppendingPathExtension:(NSString *)extension {
  requireArgument(self, _cmd, extension, "extension");
  PathEditor editor(self);
  Reference::Part suffix = escapedName(extension);
  if (!suffix || editor.parts.isOpaque() || [extension containsString:@"/"])
    return nil;
  if (suffix->empty() || editor.name.empty())
    return self;
  return editor.urlWithPath(editor.folder + editor.name + '.' + *suffix +
                            editor.slashes);
}

@end
