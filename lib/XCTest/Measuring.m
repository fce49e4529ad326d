// -measureBlock: and its kin.

#import "Expectation.h"
#import "Log.h"
#import "Running.h"

XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime =
    @"com.apple.XCTPerformanceMetric_WallClockTime";

/// A metric is the difference between two readings.
@protocol _XCTGauge <XCTMetric>
/// What is read, and its unit.
@property(readonly) NSString *xct_title;
@property(readonly) double xct_reading;
@end

@interface XCTClockMetric () <_XCTGauge>
@end

@implementation XCTClockMetric

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)xct_title {
  return @"Time, seconds";
}

- (double)xct_reading {
  return uptime();
}

@end

@interface XCTCPUMetric () <_XCTGauge>
@end

@implementation XCTCPUMetric {
  BOOL _isForThread;
}

- (instancetype)initLimitingToCurrentThread:(BOOL)limitToCurrentThread {
  if ((self = [super init]))
    _isForThread = limitToCurrentThread;
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)xct_title {
  return @"CPU Time, s";
}

- (double)xct_reading {
  struct timespec time;
  clock_gettime(
      _isForThread ? CLOCK_THREAD_CPUTIME_ID : CLOCK_PROCESS_CPUTIME_ID, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

@end

@interface XCTMemoryMetric () <_XCTGauge>
@end

@implementation XCTMemoryMetric

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)xct_title {
  return @"Memory Physical, kB";
}

- (double)xct_reading {
  return processStatus("VmRSS");
}

@end

@implementation XCTMeasureOptions

+ (XCTMeasureOptions *)defaultOptions {
  return [self new];
}

- (instancetype)init {
  if ((self = [super init]))
    _iterationCount = 5;
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  XCTMeasureOptions *copy = [XCTMeasureOptions new];
  copy.invocationOptions = _invocationOptions;
  copy.iterationCount = _iterationCount;
  return copy;
}

@end

/// One run of a measured block.
@interface _XCTIteration : NSObject
@property NSArray<id<_XCTGauge>> *gauges;
/// A reading for each gauge.
@property NSArray<NSNumber *> *start, *stop;
@end

@implementation _XCTIteration

- (NSArray<NSNumber *> *)read {
  NSMutableArray *readings = [NSMutableArray array];
  for (id<_XCTGauge> gauge in _gauges)
    [readings addObject:@(gauge.xct_reading)];
  return readings;
}

@end

static void report(XCTestCase *test, NSArray<_XCTIteration *> *iterations,
                   NSUInteger gauge) {
  NSMutableArray *values = [NSMutableArray array];
  double mean = 0, squares = 0;
  for (_XCTIteration *each in iterations) {
    double value = each.stop[gauge].doubleValue - each.start[gauge].doubleValue;
    [values addObject:[NSString stringWithFormat:@"%.6f", value]];
    double change = value - mean;
    mean += change / values.count;
    squares += change * (value - mean);
  }
  double deviation = sqrt(squares / values.count);
  printLine(@"Test Case '%@' measured [%@] average: %.3f, relative standard "
            @"deviation: %.3f%%, values: [%@]",
            test.name, iterations[0].gauges[gauge].xct_title, mean,
            mean ? 100 * deviation / fabs(mean) : 0,
            [values componentsJoinedByString:@", "]);
}

static _XCTIteration *iterate(XCTestCase *test, NSArray *gauges,
                              BOOL startsItself,
                              NS_NOESCAPE void (^block)(void)) {
  _XCTIteration *iteration = [_XCTIteration new];
  iteration.gauges = gauges;
  test.xct_measurement = iteration;
  @autoreleasepool {
    if (!startsItself)
      [test startMeasuring];
    block();
    if (!iteration.start)
      raiseViolation(@"-startMeasuring must be called in the measured block");
    if (!iteration.stop)
      [test stopMeasuring];
  }
  return iteration;
}

static void measure(XCTestCase *test, NSArray *gauges, NSUInteger warmUps,
                    NSUInteger count, BOOL startsItself,
                    NS_NOESCAPE void (^block)(void)) {
  if (test.xct_measurement)
    raiseViolation(@"can only record one set of metrics per test method");
  if (!gauges.count || !count)
    raiseViolation(@"at least one metric and one iteration are needed");
  for (id gauge in gauges)
    if (![gauge conformsToProtocol:@protocol(_XCTGauge)])
      raiseViolation(@"unknown metric: %@", gauge);
  NSMutableArray<_XCTIteration *> *iterations = [NSMutableArray array];
  NSUInteger failures = test.testRun.totalFailureCount;
  for (NSUInteger i = 0; iterations.count < count; i++) {
    _XCTIteration *iteration = iterate(test, gauges, startsItself, block);
    // What fails is not worth timing, nor reporting ten times.
    if (test.testRun.totalFailureCount != failures)
      return;
    if (i >= warmUps)
      [iterations addObject:iteration];
  }
  for (NSUInteger gauge = 0; gauge < gauges.count; gauge++)
    report(test, iterations, gauge);
}

@implementation XCTestCase (Measuring)

+ (NSArray<XCTPerformanceMetric> *)defaultPerformanceMetrics {
  return @[ XCTPerformanceMetric_WallClockTime ];
}

+ (NSArray<id<XCTMetric>> *)defaultMetrics {
  return @[ [XCTClockMetric new] ];
}

+ (XCTMeasureOptions *)defaultMeasureOptions {
  return XCTMeasureOptions.defaultOptions;
}

- (void)measureBlock:(NS_NOESCAPE void (^)(void))block {
  [self measureMetrics:[self.class defaultPerformanceMetrics]
      automaticallyStartMeasuring:YES
                         forBlock:block];
}

- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automatically
                       forBlock:(NS_NOESCAPE void (^)(void))block {
  NSMutableArray *gauges = [NSMutableArray array];
  for (id name in metrics)
    [gauges addObject:[name isEqual:XCTPerformanceMetric_WallClockTime]
                          ? [XCTClockMetric new]
                          : name];
  measure(self, gauges, 0, 10, !automatically, block);
}

- (void)measureWithMetrics:(NSArray<id<XCTMetric>> *)metrics
                     block:(NS_NOESCAPE void (^)(void))block {
  [self measureWithMetrics:metrics
                   options:[self.class defaultMeasureOptions]
                     block:block];
}

- (void)measureWithOptions:(XCTMeasureOptions *)options
                     block:(NS_NOESCAPE void (^)(void))block {
  [self measureWithMetrics:[self.class defaultMetrics]
                   options:options
                     block:block];
}

- (void)measureWithMetrics:(NSArray<id<XCTMetric>> *)metrics
                   options:(XCTMeasureOptions *)options
                     block:(NS_NOESCAPE void (^)(void))block {
  BOOL startsItself =
      (options.invocationOptions & XCTMeasurementInvocationManuallyStart) != 0;
  measure(self, metrics, 1, options.iterationCount, startsItself, block);
}

- (void)startMeasuring {
  _XCTIteration *iteration = self.xct_measurement;
  if (!iteration || iteration.start)
    raiseViolation(
        @"-startMeasuring can be called only once, in a measured block");
  iteration.start = [iteration read];
}

- (void)stopMeasuring {
  _XCTIteration *iteration = self.xct_measurement;
  if (!iteration.start || iteration.stop)
    raiseViolation(
        @"-stopMeasuring can be called only once, after -startMeasuring");
  iteration.stop = [iteration read];
}

@end
