// Strings as file paths. Only the methods at the end consult the system.

#import "Data/DataView.h"
#import "String/StringView.h"
#import "String/SystemText.h"
#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSPathUtilities.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>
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

  /// If the last name is a symbolic link, becomes the real path. False if there
  /// is no such item, or a link leads nowhere.
  bool followLink() {
    char path[PATH_MAX], resolved[PATH_MAX];
    struct stat status;
    if (names.size() >= PATH_MAX ||
        ![string() getFileSystemRepresentation:path maxLength:sizeof path] ||
        lstat(path, &status) != 0)
      return false;
    if (!S_ISLNK(status.st_mode))
      return true;
    if (!realpath(path, resolved))
      return false;
    *this = Path(stringFromSystemText(resolved));
    return true;
  }

  /// Drops `.`, and from an absolute path `..`, which is the real parent.
  void standardize(bool followsAllLinks) {
    std::vector<std::u16string> given = std::exchange(names, {});
    // Below a name that does not exist there is nothing to ask about.
    size_t missingFrom = SIZE_MAX;
    auto follow = [&] {
      if (names.size() < missingFrom)
        missingFrom = followLink() ? SIZE_MAX : names.size();
    };
    for (std::u16string &name : given) {
      if (name == u".." && absolute) {
        follow();
        if (!names.empty())
          names.pop_back();
        if (names.size() < missingFrom)
          missingFrom = SIZE_MAX;
      } else if (name != u"." || (given.size() == 1 && !absolute)) {
        names.push_back(name);
        if (followsAllLinks)
          follow();
      }
    }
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

NSString *NSFullUserName(void) {
  Account account;
  std::string_view details = account.found ? account.found->pw_gecos : "";
  details = details.substr(0, details.find(','));
  return details.empty() ? NSUserName() : newString(decodeSystemText(details));
}

NSString *NSOpenStepRootDirectory(void) { return @"/"; }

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

/// With its terminator. One that stopped at a null character would name another
/// file.
static std::optional<std::string> systemBytesOf(NSString *path) {
  std::optional<std::string> bytes = encodeSystemText(path);
  if (!bytes || bytes->find('\0') != std::string::npos)
    return std::nullopt;
  return *bytes + '\0';
}

- (const char *)fileSystemRepresentation {
  std::optional<std::string> bytes = systemBytesOf(self);
  if (!bytes)
    raiseInMethod(NSCharacterConversionException, self, _cmd,
                  @"not a possible file name");
  __autoreleasing NSData *buffer = newData(*bytes);
  return static_cast<const char *>(buffer.bytes);
}

- (BOOL)getFileSystemRepresentation:(char *)buffer
                          maxLength:(NSUInteger)capacity {
  std::optional<std::string> bytes = systemBytesOf(self);
  return bytes && bytes->size() <= capacity && bytes->copy(buffer, capacity);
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
  path.standardize(false);
  return path.string();
}

- (NSString *)stringByResolvingSymlinksInPath {
  Path path(self.stringByExpandingTildeInPath);
  path.standardize(true);
  return path.string();
}

@end

@implementation NSArray (NSArrayPathExtensions)

- (NSArray<NSString *> *)pathsMatchingExtensions:
    (NSArray<NSString *> *)extensions {
  NSMutableArray *paths = [NSMutableArray array];
  for (NSString *path in self)
    if ([extensions containsObject:path.pathExtension])
      [paths addObject:path];
  return paths;
}

@end
