// The rows with manual retain and release, in the language that GCC accepts.
#import "../Rows.h"
#import "Callees.h"

static long sendRepeatedly(Class kind, long count) {
  Shape *shape = [[kind alloc] init];
  long right = 0;
  for (long i = 0; i < count; ++i)
    right += [shape one];
  [shape release];
  return right;
}

long sendToOneClass(long count) { return sendRepeatedly(kindOfShape(0), count); }

long sendToFourClasses(long count) {
  Shape *shapes[4];
  for (int kind = 0; kind < 4; ++kind)
    shapes[kind] = [[kindOfShape(kind) alloc] init];
  long right = 0;
  for (long i = 0; i < count; ++i)
    right += [shapes[i & 3] one];
  for (int kind = 0; kind < 4; ++kind)
    [shapes[kind] release];
  return right;
}

long sendToSuper(long count) { return sendRepeatedly(shapeThatCallsSuper(), count); }

long sendToClass(long count) {
  long right = 0;
  for (long i = 0; i < count; ++i)
    right += [Shape one];
  return right;
}

long allocInitRelease(long count) {
  long right = 0;
  for (long i = 0; i < count; ++i) {
    Shape *shape = [[Shape alloc] init];
    right += oneIfPresent(shape);
    [shape release];
  }
  return right;
}

long retainRelease(long count) {
  Shape *shape = [[Shape alloc] init];
  long right = 0;
  for (long i = 0; i < count; ++i) {
    right += oneIfPresent([shape retain]);
    [shape release];
  }
  [shape release];
  return right;
}

long autorelease(long count) {
  long right = 0;
  for (long i = 0; i < count; ++i) {
    long made = 0;
#ifdef __clang__
    @autoreleasepool {
#else
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
#endif
      for (int j = 0; j < ObjectsPerPool; ++j)
        made += oneIfPresent([[[Shape alloc] init] autorelease]);
#ifdef __clang__
    }
#else
    [pool release];
#endif
    right += made == ObjectsPerPool;
  }
  return right;
}

long synchronize(long count) {
  Shape *shape = [[Shape alloc] init];
  long right = 0;
  for (long i = 0; i < count; ++i) {
    @synchronized(shape) {
      right += oneIfPresent(shape);
    }
  }
  [shape release];
  return right;
}

long throwAndCatch(long count) {
  long right = 0;
  for (long i = 0; i < count; ++i) {
    @try {
      fail();
    } @catch (Shape *thrown) {
      right += [thrown one];
      [thrown release];
    }
  }
  return right;
}

long formatDate(long count) {
  NSAutoreleasePool *outer = [NSAutoreleasePool new];
  NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
  [formatter setLocale:[NSLocale localeWithLocaleIdentifier:@"en_US_POSIX"]];
  [formatter setTimeZone:[NSTimeZone timeZoneForSecondsFromGMT:0]];
  [formatter setDateFormat:@"yyyy-MM-dd HH:mm:ss"];
  long right = 0;
  for (long i = 0; i < count;) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    for (int j = 0; j < ObjectsPerPool && i < count; ++j, ++i) {
      NSDate *date = [NSDate dateWithTimeIntervalSince1970:1600000000 + 61 * i];
      right += [[formatter stringFromDate:date] characterAtIndex:18] == '0' + i % 10;
    }
    [pool release];
  }
  [outer release];
  return right;
}

long countWords(long count) {
  NSMutableDictionary *counts = [[NSMutableDictionary alloc] init];
  long right = 0;
  for (long i = 0; i < count;) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    for (int j = 0; j < ObjectsPerPool && i < count; ++j, ++i) {
      NSString *word = [NSString stringWithFormat:@"word%ld", i % DistinctWords];
      long seen = [[counts objectForKey:word] longValue];
      [counts setObject:[NSNumber numberWithLong:seen + 1] forKey:word];
      right += seen == i / DistinctWords;
    }
    [pool release];
  }
  [counts release];
  return right;
}
