#import "XML/Nodes.h"

NSString *escapingForXML(NSString *text, NSString *characters) {
  NSMutableString *result = [text mutableCopy] ?: [NSMutableString string];
  NSDictionary *names = @{
    @"&" : @"&amp;",
    @"<" : @"&lt;",
    @">" : @"&gt;",
    @"\"" : @"&quot;",
    @"'" : @"&apos;",
    @"\t" : @"&#x9;",
    @"\n" : @"&#xA;",
    @"\r" : @"&#xD;"
  };
  for (NSUInteger i = 0; i < characters.length; i++) {
    NSString *character = [characters substringWithRange:NSMakeRange(i, 1)];
    [result replaceOccurrencesOfString:character
                            withString:names[character]
                               options:NSLiteralSearch
                                 range:NSMakeRange(0, result.length)];
  }
  return result;
}

CFStringRef
CFXMLCreateStringByEscapingEntities(__unused CFAllocatorRef allocator,
                                    CFStringRef string,
                                    __unused CFDictionaryRef entities) {
  @autoreleasepool {
    return CFBridgingRetain(
        escapingForXML((__bridge NSString *)string, @"&<>\"'"));
  }
}

static NSString *textOfEntity(NSString *name, NSDictionary *further) {
  if (![name hasPrefix:@"#"])
    return @{
      @"amp" : @"&",
      @"lt" : @"<",
      @"gt" : @">",
      @"quot" : @"\"",
      @"apos" : @"'"
    }[name]
               ?: further[name];
  BOOL isHex = [name hasPrefix:@"#x"];
  char *end;
  unsigned long code =
      strtoul((name.UTF8String ?: "#") + 1 + isHex, &end, isHex ? 16 : 10);
  uint32_t unit = NSSwapHostIntToLittle((uint32_t)code);
  if (*end || !code || code > 0x10FFFF)
    return nil;
  return [[NSString alloc] initWithBytes:&unit
                                  length:sizeof unit
                                encoding:NSUTF32LittleEndianStringEncoding];
}

CFStringRef
CFXMLCreateStringByUnescapingEntities(__unused CFAllocatorRef allocator,
                                      CFStringRef string,
                                      CFDictionaryRef entities) {
  @autoreleasepool {
    NSEnumerator<NSString *> *parts =
        [(__bridge NSString *)string componentsSeparatedByString:@"&"]
            .objectEnumerator;
    NSMutableString *result = [parts.nextObject mutableCopy];
    for (NSString *part in parts) {
      NSUInteger end =
          [part rangeOfString:@";" options:NSLiteralSearch].location;
      NSString *text = end == NSNotFound
                           ? nil
                           : textOfEntity([part substringToIndex:end],
                                          (__bridge NSDictionary *)entities);
      [result appendString:text ?: @"&"];
      [result appendString:text ? [part substringFromIndex:end + 1] : part];
    }
    return CFBridgingRetain(result);
  }
}
