#import "Journal.h"
#import "Options.h"

/// For an attribute or for text. XML has no way to write most control codes.
static NSString *escaped(NSString *text) {
  NSMutableString *out = [NSMutableString string];
  for (NSUInteger i = 0, length = text.length; i < length; i++) {
    unichar c = [text characterAtIndex:i];
    if (c && c < 0x80 && strchr("&<>\"\t\n\r", c))
      [out appendFormat:@"&#%d;", c];
    else
      [out appendFormat:@"%C", (unichar)(c < ' ' || c >= 0xFFFE ? 0xFFFD : c)];
  }
  return out;
}

static BOOL hasError(_XCTResult *result) {
  for (_XCTFailureRecord *failure in result.failures)
    if (failure.isUnexpected)
      return YES;
  return NO;
}

/// JUnit counts tests, where the report counts failures.
static NSString *counts(NSArray<_XCTResult *> *results) {
  NSUInteger failed = 0, errors = 0, skipped = 0;
  for (_XCTResult *result in results)
    if (hasError(result))
      errors++;
    else if (result.failures.count)
      failed++;
    else if (result.skipMessage)
      skipped++;
  return [NSString
      stringWithFormat:@"tests=\"%lu\" failures=\"%lu\" errors=\"%lu\" "
                       @"skipped=\"%lu\" time=\"%.3f\"",
                       results.count, failed, errors, skipped,
                       totalsOf(results, nil).seconds];
}

static void appendCase(NSMutableString *xml, NSString *className,
                       _XCTResult *result) {
  [xml
      appendFormat:@"    <testcase classname=\"%@\" name=\"%@\" time=\"%.3f\">",
                   escaped(className), escaped(result.methodName ?: @"(suite)"),
                   result.isTest ? result.duration : 0];
  if (result.failures.count) {
    const char *element = hasError(result) ? "error" : "failure";
    [xml appendFormat:@"<%s message=\"%@\">", element,
                      escaped(result.failures[0].text)];
    for (_XCTFailureRecord *failure in result.failures)
      [xml appendFormat:@"%@: %@\n", escaped(failure.place),
                        escaped(failure.text)];
    [xml appendFormat:@"</%s>", element];
  } else if (result.skipMessage) {
    [xml
        appendFormat:@"<skipped message=\"%@\"/>", escaped(result.skipMessage)];
  }
  [xml appendString:@"</testcase>\n"];
}

BOOL writeJUnit(NSArray<_XCTResult *> *results, NSString *path) {
  // A suite that failed outside its tests counts as one more of them.
  NSMutableArray<_XCTResult *> *cases = [NSMutableArray array];
  NSMutableDictionary<NSString *, NSMutableArray *> *byClass =
      [NSMutableDictionary dictionary];
  for (_XCTResult *result in results)
    if (result.isTest || result.failures.count) {
      NSString *name = result.className ?: result.name;
      byClass[name] = byClass[name] ?: [NSMutableArray array];
      [byClass[name] addObject:result];
      [cases addObject:result];
    }

  NSMutableString *xml = [NSMutableString
      stringWithFormat:
          @"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %@>\n",
          counts(cases)];
  for (NSString *name in
       [byClass.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
    [xml appendFormat:@"  <testsuite name=\"%@\" %@>\n", escaped(name),
                      counts(byClass[name])];
    for (_XCTResult *result in byClass[name])
      appendCase(xml, name, result);
    [xml appendString:@"  </testsuite>\n"];
  }
  [xml appendString:@"</testsuites>\n"];

  NSError *error;
  if ([xml writeToFile:path
            atomically:YES
              encoding:NSUTF8StringEncoding
                 error:&error])
    return YES;
  printError(@"cannot write %@: %@", path, error.localizedDescription);
  return NO;
}
