#import "Bundle/Bundle.h"

#import "String/PluralFormat.h"
#import <Foundation/NSFileManager.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSUserDefaults.h>

/// In lower case, with hyphens, and for Chinese with its script.
static NSString *tagOf(NSString *localization) {
  NSString *tag =
      [localization.lowercaseString stringByReplacingOccurrencesOfString:@"_"
                                                              withString:@"-"];
  return @{
    @"dutch" : @"nl",
    @"english" : @"en",
    @"french" : @"fr",
    @"german" : @"de",
    @"italian" : @"it",
    @"japanese" : @"ja",
    @"spanish" : @"es",
    @"no" : @"nb",
    @"zh" : @"zh-hans",
    @"zh-cn" : @"zh-hans-cn",
    @"zh-sg" : @"zh-hans-sg",
    @"zh-tw" : @"zh-hant-tw",
    @"zh-hk" : @"zh-hant-hk",
    @"zh-mo" : @"zh-hant-mo",
  }[tag]
             ?: tag;
}

/// The language, with the script if the tag has one.
static NSString *languageOf(NSString *tag) {
  NSArray<NSString *> *parts = [tag componentsSeparatedByString:@"-"];
  return parts.count > 1 && parts[1].length == 4
             ? [NSString stringWithFormat:@"%@-%@", parts[0], parts[1]]
             : parts[0];
}

/// Those that suit a reader of `preference`, the most specific first.
static NSArray<NSString *> *matchesOf(NSString *preference,
                                      NSArray<NSString *> *localizations) {
  NSString *wanted = tagOf(preference), *otherRegion = nil;
  NSMutableArray<NSString *> *matches = [NSMutableArray array];
  for (NSString *localization in localizations) {
    NSString *tag = tagOf(localization);
    if ([wanted isEqual:tag] ||
        [wanted hasPrefix:[tag stringByAppendingString:@"-"]])
      [matches addObject:localization];
    else if (!otherRegion && [languageOf(tag) isEqual:languageOf(wanted)])
      otherRegion = localization;
  }
  [matches sortUsingComparator:^(NSString *first, NSString *second) {
    return [tagOf(second) compare:tagOf(first)];
  }];
  return !matches.count && otherRegion ? @[ otherRegion ] : matches;
}

static NSArray<NSString *> *usersLanguages(void) {
  return
      [NSUserDefaults.standardUserDefaults stringArrayForKey:@"AppleLanguages"]
          ?: @[];
}

@implementation NSBundle (NSBundleLocalizations)

+ (NSArray<NSString *> *)preferredLocalizationsFromArray:
    (NSArray<NSString *> *)localizations {
  return [self preferredLocalizationsFromArray:localizations
                                forPreferences:nil];
}

+ (NSArray<NSString *> *)
    preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations
                     forPreferences:(NSArray<NSString *> *)preferences {
  for (NSString *preference in
       [preferences ?: usersLanguages() arrayByAddingObject:@"en"]) {
    NSArray *matches = matchesOf(preference, localizations);
    if (matches.count)
      return matches;
  }
  return localizations.count ? @[ localizations[0] ] : @[];
}

- (NSString *)developmentLocalization {
  id region = self.infoDictionary[@"CFBundleDevelopmentRegion"];
  return [region isKindOfClass:NSString.class] ? region : nil;
}

/// The names of the `.lproj` folders.
- (NSArray<NSString *> *)_localizedFolders {
  return [self _cached:@"folders"
               compute:^{
                 NSMutableArray *names = [NSMutableArray array];
                 for (NSString *name in [NSFileManager.defaultManager
                          contentsOfDirectoryAtPath:self.resourcePath
                                              error:NULL])
                   if ([name hasSuffix:@".lproj"])
                     [names addObject:name.stringByDeletingPathExtension];
                 return names;
               }];
}

- (NSArray<NSString *> *)localizations {
  NSMutableOrderedSet *names =
      [NSMutableOrderedSet orderedSetWithArray:[self _localizedFolders]];
  id declared = self.infoDictionary[@"CFBundleLocalizations"];
  for (id name in [declared isKindOfClass:NSArray.class] ? declared : nil)
    if ([name isKindOfClass:NSString.class])
      [names addObject:name];
  NSString *development = self.developmentLocalization;
  if (development && !matchesOf(development, names.array).count)
    [names addObject:development];
  return [names.array copy];
}

- (NSArray<NSString *> *)preferredLocalizations {
  return [self _cached:@"preferred"
               compute:^{
                 NSMutableArray *names = [self.localizations mutableCopy];
                 [names removeObject:@"Base"];
                 NSArray *preferences = [usersLanguages()
                     arrayByAddingObject:self.developmentLocalization ?: @"en"];
                 return names.count
                            ? [NSBundle
                                  preferredLocalizationsFromArray:names
                                                   forPreferences:preferences]
                            : @[ @"en" ];
               }];
}

/// The language of a resource's `.lproj` folder, or else of the bundle.
- (NSString *)_languageOfResource:(NSString *)path {
  NSString *folder = path.stringByDeletingLastPathComponent.lastPathComponent;
  return tagOf([folder hasSuffix:@".lproj"] && ![folder isEqual:@"Base.lproj"]
                   ? folder.stringByDeletingPathExtension
                   : self.developmentLocalization ?: @"en");
}

- (NSDictionary *)_readTable:(NSString *)name {
  NSMutableDictionary *table =
      [[self _dictionaryAtPath:[self pathForResource:name
                                              ofType:@"strings"]] mutableCopy];
  NSString *path = [self pathForResource:name ofType:@"stringsdict"];
  NSString *language = [self _languageOfResource:path];
  NSDictionary *plurals = [self _dictionaryAtPath:path];
  for (NSString *key in plurals)
    table[key] = [__NSLocalizedString stringWithEntry:plurals[key]
                                             language:language]
                     ?: table[key];
  return [table copy];
}

- (NSDictionary *)_table:(NSString *)name {
  return [self _cached:[@"table " stringByAppendingString:name]
               compute:^{
                 return [self _readTable:name];
               }];
}

- (NSDictionary *)localizedInfoDictionary {
  NSDictionary *table = [self _table:@"InfoPlist"];
  return table.count ? table : nil;
}

- (id)objectForInfoDictionaryKey:(NSString *)key {
  return self.localizedInfoDictionary[key] ?: self.infoDictionary[key];
}

- (NSString *)localizedStringForKey:(NSString *)key
                              value:(NSString *)value
                              table:(NSString *)table {
  id text =
      key ? [self _table:table.length ? table : @"Localizable"][key] : nil;
  if ([text isKindOfClass:NSString.class])
    return text;
  return value.length ? value : key ?: @"";
}

@end

@implementation NSBundle (NSBundleSearchOrder)

- (NSArray<NSString *> *)_searchOrderFor:(NSString *)localization {
  NSArray *folders = [self _localizedFolders];
  // A bundle that is not localised never asks for the user's languages.
  if (!folders.count)
    return folders;
  if (localization.length)
    return [matchesOf(localization, folders) arrayByAddingObject:@"Base"];
  return [self
      _cached:@"order"
      compute:^{
        return [[self.preferredLocalizations arrayByAddingObject:@"Base"]
            arrayByAddingObjectsFromArray:matchesOf(self.developmentLocalization
                                                        ?: @"en",
                                                    folders)];
      }];
}

@end
