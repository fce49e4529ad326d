// Runs one job on a number of records, and prints the processor time of each
// run in milliseconds. In the language that GCC accepts.
#import <Foundation/Foundation.h>
#include <time.h>

@interface Entry : NSObject <NSCoding> {
@public
  NSDictionary *fields;
  long number;
}
@end

@implementation Entry
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:fields forKey:@"fields"];
  [coder encodeInt64:number forKey:@"number"];
}
- (id)initWithCoder:(NSCoder *)coder {
  fields = [[coder decodeObjectForKey:@"fields"] retain];
  number = [coder decodeInt64ForKey:@"number"];
  return self;
}
- (void)dealloc {
  [fields release];
  [super dealloc];
}
@end

static NSArray *makeRecords(long count, BOOL asObjects) {
  NSMutableArray *records = [NSMutableArray array];
  for (long i = 0; i < count; ++i) {
    NSArray *tags = [NSArray arrayWithObjects:@"café", [NSNumber numberWithLong:i], nil];
    Entry *entry = [[Entry new] autorelease];
    entry->number = i;
    entry->fields = [[NSDictionary alloc] initWithObjectsAndKeys:
        [NSString stringWithFormat:@"Record <%ld>", i], @"name",
        [NSNumber numberWithDouble:i / 8.0], @"score", tags, @"tags", nil];
    [records addObject:asObjects ? (id)entry : (id)entry->fields];
  }
  return records;
}

/// A format of 0 stands for a keyed archive.
static NSData *encode(NSArray *records, NSPropertyListFormat format) {
  return format ? [NSPropertyListSerialization dataWithPropertyList:records format:format options:0 error:NULL]
                : [NSKeyedArchiver archivedDataWithRootObject:records];
}

static NSArray *decode(NSData *data, NSPropertyListFormat format) {
  return format ? [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:NULL]
                : [NSKeyedUnarchiver unarchiveObjectWithData:data];
}

int main(int argc, char **argv) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  const char *job = argv[1];
  long count = atol(argv[2]), runs = 0;
  NSPropertyListFormat format = strstr(job, "XML")      ? NSPropertyListXMLFormat_v1_0
                                : strstr(job, "Binary") ? NSPropertyListBinaryFormat_v1_0
                                                        : 0;
  NSArray *records = makeRecords(count, !format);
  NSData *data = encode(records, format);
  BOOL isRight = [decode(data, format) count] == count;
  clock_t start = clock();
  for (; clock() - start < CLOCKS_PER_SEC / 20; ++runs) {
    NSAutoreleasePool *inner = [NSAutoreleasePool new];
    isRight &= strstr(job, "read") ? [decode(data, format) count] == count
                                   : [encode(records, format) length] == [data length];
    [inner release];
  }
  printf("%f\n", 1e3 * (clock() - start) / CLOCKS_PER_SEC / runs);
  [pool release];
  return !isRight;
}
