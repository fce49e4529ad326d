// Runs one job on a number of records, and prints the processor time of each
// run in milliseconds. In the language that GCC accepts.
#import <Foundation/Foundation.h>
#include <time.h>

@interface Person : NSObject {
@public
  NSString *_name;
  long _age;
}
@end

@implementation Person
- (NSString *)name {
  return _name;
}
- (long)age {
  return _age;
}
@end

static NSMutableArray *people, *records;
static NSData *json;

static void makeRecords(long count) {
  people = [NSMutableArray array];
  records = [NSMutableArray array];
  for (long i = 0; i < count; ++i) {
    Person *person = [[Person new] autorelease];
    person->_name = [NSString stringWithFormat:@"Record %ld", i];
    person->_age = i % 2 * 50 + i % 50;
    [people addObject:person];
    NSArray *tags = [NSArray arrayWithObjects:@"café", [NSNumber numberWithLong:i], nil];
    [records addObject:[NSDictionary dictionaryWithObjectsAndKeys:
        person->_name, @"name", [NSNumber numberWithDouble:i / 8.0], @"score", tags, @"tags", nil]];
  }
  json = [NSJSONSerialization dataWithJSONObject:records options:0 error:NULL];
}

/// Returns whether the result is right.
static BOOL run(const char *job, NSUInteger count) {
  if (!strcmp(job, "readJSON"))
    return [[NSJSONSerialization JSONObjectWithData:json options:0 error:NULL] count] == count;
  if (!strcmp(job, "writeJSON"))
    return [[NSJSONSerialization dataWithJSONObject:records options:0 error:NULL] length] == [json length];
  NSString *format = @"age >= %d AND name BEGINSWITH %@";
  if (!strcmp(job, "filter"))
    return [[people filteredArrayUsingPredicate:[NSPredicate predicateWithFormat:format, 50, @"Rec"]] count] == count / 2;
  while (count--)
    if (![NSPredicate predicateWithFormat:format, 50, @"Rec"])
      return NO;
  return YES;
}

int main(int argc, char **argv) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  long count = atol(argv[2]), runs = 0;
  makeRecords(count);
  clock_t start = clock();
  for (; !runs || clock() - start < CLOCKS_PER_SEC / 20; ++runs) {
    NSAutoreleasePool *inner = [NSAutoreleasePool new];
    if (!run(argv[1], count))
      return 1;
    [inner release];
  }
  printf("%f\n", 1e3 * (clock() - start) / CLOCKS_PER_SEC / runs);
  [pool release];
  return 0;
}
