// NSException, and Foundation's handlers for the runtime's failures.

#import "Exception/CallStack.h"
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <objc/objc-exception.h>
#import <objc/runtime.h>
#include <stdio.h>

NSExceptionName const NSGenericException = @"NSGenericException";
NSExceptionName const NSRangeException = @"NSRangeException";
NSExceptionName const NSInvalidArgumentException =
    @"NSInvalidArgumentException";
NSExceptionName const NSInternalInconsistencyException =
    @"NSInternalInconsistencyException";
NSExceptionName const NSMallocException = @"NSMallocException";
NSExceptionName const NSObjectInaccessibleException =
    @"NSObjectInaccessibleException";
NSExceptionName const NSObjectNotAvailableException =
    @"NSObjectNotAvailableException";
NSExceptionName const NSDestinationInvalidException =
    @"NSDestinationInvalidException";
NSExceptionName const NSPortTimeoutException = @"NSPortTimeoutException";
NSExceptionName const NSInvalidSendPortException =
    @"NSInvalidSendPortException";
NSExceptionName const NSInvalidReceivePortException =
    @"NSInvalidReceivePortException";
NSExceptionName const NSPortSendException = @"NSPortSendException";
NSExceptionName const NSPortReceiveException = @"NSPortReceiveException";
NSExceptionName const NSOldStyleException = @"NSOldStyleException";

@implementation NSException {
  NSArray<NSNumber *> *_callStack;
}

+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(NSString *)reason
                          userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithName:name reason:reason
                            userInfo:userInfo] autorelease];
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  [self raise:name format:format arguments:arguments];
  va_end(arguments);
}

+ (void)raise:(NSExceptionName)name
       format:(NSString *)format
    arguments:(va_list)arguments {
  NSString *reason =
      format ? [[[NSString alloc] initWithFormat:format
                                       arguments:arguments] autorelease]
             : nil;
  [[self exceptionWithName:name reason:reason userInfo:nil] raise];
}

- (instancetype)initWithName:(NSExceptionName)name
                      reason:(NSString *)reason
                    userInfo:(NSDictionary *)userInfo {
  if ((self = [super init])) {
    _name = [name copy];
    _reason = [reason copy];
    _userInfo = [userInfo copy];
  }
  return self;
}

- (void)dealloc {
  [_name release];
  [_reason release];
  [_userInfo release];
  [_callStack release];
  [super dealloc];
}

// A bare @throw records no stack, and so costs what a C++ throw does.
- (void)raise {
  @synchronized(self) {
    if (!_callStack)
      _callStack = [_NSCallStack(CALLER_ADDRESS) copy];
  }
  @throw self;
}

- (NSArray<NSNumber *> *)callStackReturnAddresses {
  @synchronized(self) {
    return _callStack ? _callStack : [NSArray array];
  }
}

- (NSArray<NSString *> *)callStackSymbols {
  return _NSCallStackSymbols(self.callStackReturnAddresses);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSString *)description {
  return self.reason ? self.reason : self.name;
}

@end

static NSUncaughtExceptionHandler *uncaughtHandler;

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void) {
  return __atomic_load_n(&uncaughtHandler, __ATOMIC_ACQUIRE);
}

void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler) {
  __atomic_store_n(&uncaughtHandler, handler, __ATOMIC_RELEASE);
}

static void reportUncaught(id thrown) {
  fflush(stdout);
  if (![thrown isKindOfClass:[NSException class]]) {
    NSLog(@"*** Terminating app due to uncaught exception of class '%s'",
          object_getClassName(thrown));
    return;
  }
  NSException *exception = thrown;
  // Nothing has been unwound if no @catch or @finally was on the way.
  NSArray *stack = exception.callStackReturnAddresses.count
                       ? exception.callStackReturnAddresses
                       : _NSCallStack(CALLER_ADDRESS);
  NSLog(@"*** Terminating app due to uncaught exception '%@', reason: "
        @"'%@'\n*** First throw call stack:\n%@",
        exception.name, exception.reason, _NSCallStackSymbols(stack));
  NSUncaughtExceptionHandler *handler = NSGetUncaughtExceptionHandler();
  if (handler)
    handler(exception);
  fflush(stdout);
}

static void raiseForMutation(id collection) {
  [NSException
       raise:NSGenericException
      format:@"*** Collection <%s: %p> was mutated while being enumerated.",
             object_getClassName(collection), collection];
}

__attribute__((constructor)) static void installHandlers(void) {
  objc_setUncaughtExceptionHandler(reportUncaught);
  objc_setEnumerationMutationHandler(raiseForMutation);
}
