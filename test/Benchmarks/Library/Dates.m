// Runs one job on a number of dates, and prints the processor time of each run
// in milliseconds. In the language that GCC accepts.
#import <Foundation/Foundation.h>
#include <time.h>

int main(int argc, char **argv) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  long count = atol(argv[2]), runs = 0;
  NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
  [formatter setLocale:[[[NSLocale alloc] initWithLocaleIdentifier:@"en_US_POSIX"] autorelease]];
  [formatter setTimeZone:[NSTimeZone timeZoneWithName:@"Europe/Paris"]];
  [formatter setDateFormat:@"yyyy-MM-dd'T'HH:mm:ssZ"];
  NSMutableArray *dates = [NSMutableArray array], *texts = [NSMutableArray array];
  for (long i = 0; i < count; ++i) {
    [dates addObject:[NSDate dateWithTimeIntervalSinceReferenceDate:i * 9973.0]];
    [texts addObject:[formatter stringFromDate:[dates lastObject]]];
  }
  BOOL reads = !strcmp(argv[1], "readDates"), isRight = YES;
  clock_t start = clock();
  for (; clock() - start < CLOCKS_PER_SEC / 20; ++runs) {
    NSAutoreleasePool *inner = [NSAutoreleasePool new];
    for (long i = 0; i < count; ++i) {
      id date = [dates objectAtIndex:i], text = [texts objectAtIndex:i];
      isRight &= reads ? [[formatter dateFromString:text] isEqual:date] : [[formatter stringFromDate:date] isEqual:text];
    }
    [inner release];
  }
  printf("%f\n", 1e3 * (clock() - start) / CLOCKS_PER_SEC / runs);
  [pool release];
  return !isRight;
}
