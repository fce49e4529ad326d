// Strings as file paths. Only the methods at the end consult the system.

#import "String/StringView.h"
#import "String/SystemText.h"
#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSPathUtilities.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>
#include <vector>

using namespace foundation;

namespace {
/// A path taken apart. Putting it together again drops needless slashes.
struct Path {
  bool absolute = false;
  std::vector<std::u16string> names;

  explicit Path(NSString *string) { append(string); }

  void append(NSString *string) {
    StringView whole(string);
    std::u16string_view rest = whole;
    absolute |= names.empty() && rest.starts_with('/');
    while (!rest.empty()) {
      std::u16string_view name = rest.substr(0, rest.find('/'));
      if (!name.empty())
        names.emplace_back(name);
      rest.remove_prefix(name.size() + (name.size() < rest.size()));
    }
  }

  /// Where the dot of the extension is in the last name. A dot at either end of
  /// a name starts no extension.
  size_t extensionDot() const {
    size_t dot = names.empty() ? 0 : names.back().rfind('.');
    return dot == 0 || dot + 1 == names.back().size() ? std::u16string::npos
                                                      : dot;
  }

  NSString *string() const {
    std::u16string text = absolute ? u"/" : u"";
    for (const std::u16string &name : names)
      text.append(&name == names.data() ? u"" : u"/").append(name);
    return newString(text);
  }
};

/// A record of the user database, with the buffer that it points into.
struct Account {
  passwd record;
  passwd *found = nullptr;
  char buffer[4096];

  Account() { getpwuid_r(geteuid(), &record, buffer, sizeof buffer, &found); }
  explicit Account(const char *name) {
    getpwnam_r(name, &record, buffer, sizeof buffer, &found);
  }
};
} // namespace

NSString *NSUserName(void) {
  Account account;
  return stringFromSystemText(account.found ? account.found->pw_name : "");
}

NSString *NSHomeDirectory(void) {
  if (const char *home = getenv("HOME"); home && *home)
    return stringFromSystemText(home);
  return NSHomeDirectoryForUser(NSUserName()) ?: @"/";
}

NSString *NSHomeDirectoryForUser(NSString *userName) {
  if (!userName)
    return NSHomeDirectory();
  Account account(userName.UTF8String ?: "");
  return account.found ? stringFromSystemText(account.found->pw_dir) : nil;
}

NSString *NSTemporaryDirectory(void) {
  const char *variable = getenv("TMPDIR");
  NSString *folder =
      stringFromSystemText(variable && *variable ? variable : "/tmp");
  return [folder hasSuffix:@"/"] ? folder
                                 : [folder stringByAppendingString:@"/"];
}

@implementation NSString (NSStringPathExtensions)

+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components {
  Path path(@"");
  for (NSString *component in components)
    path.append(component);
  return path.string();
}

- (NSArray<NSString *> *)pathComponents {
  Path path(self);
  NSMutableArray *components = [NSMutableArray array];
  if (path.absolute)
    [components addObject:@"/"];
  for (const std::u16string &name : path.names)
    [components addObject:newString(name)];
  if (self.length > 1 && [self hasSuffix:@"/"])
    [components addObject:@"/"];
  return components;
}

- (BOOL)isAbsolutePath {
  return [self hasPrefix:@"/"] || [self hasPrefix:@"~"];
}

- (NSString *)lastPathComponent {
  Path path(self);
  return path.names.empty() ? path.string() : newString(path.names.back());
}

- (NSString *)stringByDeletingLastPathComponent {
  Path path(self);
  if (!path.names.empty())
    path.names.pop_back();
  return path.string();
}

- (NSString *)pathExtension {
  Path path(self);
  size_t dot = path.extensionDot();
  return dot == std::u16string::npos
             ? @""
             : newString(path.names.back().substr(dot + 1));
}

- (NSString *)stringByDeletingPathExtension {
  Path path(self);
  if (size_t dot = path.extensionDot(); dot != std::u16string::npos)
    path.names.back().resize(dot);
  return path.string();
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component {
  Path path(self);
  path.append(component);
  return path.string();
}

- (NSString *)stringByAppendingPathExtension:(NSString *)extension {
  requireArgument(self, _cmd, extension, "extension");
  Path path(self);
  if (path.names.empty() || [extension containsString:@"/"])
    return nil;
  if (extension.length)
    path.names.back().append(u".").append(StringView(extension));
  return path.string();
}

- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths {
  NSMutableArray *results = [NSMutableArray array];
  for (NSString *path in paths)
    [results addObject:[self stringByAppendingPathComponent:path]];
  return results;
}

- (const char *)fileSystemRepresentation {
  // A path that stops at a null character would name another file.
  const char *bytes = self.UTF8String;
  if (!bytes || StringView(self).find(u'\0') != std::u16string::npos)
    raiseInMethod(NSCharacterConversionException, self, _cmd,
                  @"not a possible file name");
  return bytes;
}

- (NSString *)stringByAbbreviatingWithTildeInPath {
  NSString *path = Path(self).string(),
           *home = Path(NSHomeDirectory()).string();
  if (![path isEqualToString:home] &&
      ![path hasPrefix:[home stringByAppendingString:@"/"]])
    return path;
  return [@"~" stringByAppendingString:[path substringFromIndex:home.length]];
}

- (NSString *)stringByExpandingTildeInPath {
  Path path(self);
  if (![self hasPrefix:@"~"])
    return path.string();
  std::u16string user = path.names.front().substr(1);
  NSString *home = NSHomeDirectoryForUser(user.empty() ? nil : newString(user));
  if (!home)
    return path.string();
  path.names.erase(path.names.begin());
  return [home stringByAppendingPathComponent:path.string()];
}

- (NSString *)stringByStandardizingPath {
  Path path(self.stringByExpandingTildeInPath);
  std::vector<std::u16string> names;
  names.swap(path.names);
  for (std::u16string &name : names) {
    // The parent of a relative path depends on where that path starts.
    if (name == u".." && path.absolute) {
      if (!path.names.empty())
        path.names.pop_back();
    } else if (name != u"." || (names.size() == 1 && !path.absolute)) {
      path.names.push_back(name);
    }
  }
  return path.string();
}

- (NSString *)stringByResolvingSymlinksInPath {
  NSString *path = self.stringByExpandingTildeInPath;
  char resolved[PATH_MAX];
  if (path.absolutePath && realpath(path.fileSystemRepresentation, resolved))
    return stringFromSystemText(resolved);
  return path.stringByStandardizingPath;
}

@end
