#import <Foundation/NSFileManager.h>

@implementation NSString (NSPathCompletion)

- (NSUInteger)completePathIntoString:(NSString **)completed
                       caseSensitive:(BOOL)caseSensitive
                    matchesIntoArray:(NSArray<NSString *> **)matches
                         filterTypes:(NSArray<NSString *> *)extensions {
  NSRange slash = [self rangeOfString:@"/" options:NSBackwardsSearch];
  NSString *folder =
      [self substringToIndex:slash.length ? NSMaxRange(slash) : 0];
  NSString *start = [self substringFromIndex:folder.length];
  NSString *place = folder.length ? folder.stringByExpandingTildeInPath : @".";
  NSStringCompareOptions options = caseSensitive ? 0 : NSCaseInsensitiveSearch;

  NSFileManager *files = NSFileManager.defaultManager;
  NSMutableArray<NSString *> *found = [NSMutableArray array];
  NSString *common = nil;
  for (NSString *name in [files contentsOfDirectoryAtPath:place error:NULL]) {
    if ((start.length && ![name rangeOfString:start
                                      options:options | NSAnchoredSearch]
                              .length) ||
        (extensions && ![extensions containsObject:name.pathExtension]))
      continue;
    [found addObject:[folder stringByAppendingString:name]];
    common =
        common ? [common commonPrefixWithString:name options:options] : name;
  }
  BOOL isFolder = NO;
  if (found.count == 1)
    [files fileExistsAtPath:[place stringByAppendingPathComponent:common]
                isDirectory:&isFolder];
  if (completed && common)
    *completed =
        [folder stringByAppendingFormat:@"%@%s", common, isFolder ? "/" : ""];
  if (matches)
    *matches = found;
  return found.count;
}

@end
