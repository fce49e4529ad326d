// Exceptions, the handler for uncaught ones, and the assertion macros.

#import <Foundation/NSObject.h>
#import <Foundation/NSString.h>
#include <stdarg.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSGenericException;
FOUNDATION_EXPORT NSExceptionName const NSRangeException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidArgumentException;
FOUNDATION_EXPORT NSExceptionName const NSInternalInconsistencyException;
FOUNDATION_EXPORT NSExceptionName const NSMallocException;
FOUNDATION_EXPORT NSExceptionName const NSObjectInaccessibleException;
FOUNDATION_EXPORT NSExceptionName const NSObjectNotAvailableException;
FOUNDATION_EXPORT NSExceptionName const NSDestinationInvalidException;
FOUNDATION_EXPORT NSExceptionName const NSPortTimeoutException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidSendPortException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidReceivePortException;
FOUNDATION_EXPORT NSExceptionName const NSPortSendException;
FOUNDATION_EXPORT NSExceptionName const NSPortReceiveException;
FOUNDATION_EXPORT NSExceptionName const NSOldStyleException;

@interface NSException : NSObject <NSCopying>
+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(nullable NSString *)reason
                          userInfo:(nullable NSDictionary *)userInfo;
- (instancetype)initWithName:(NSExceptionName)name
                      reason:(nullable NSString *)reason
                    userInfo:(nullable NSDictionary *)userInfo;
@property(readonly, copy) NSExceptionName name;
@property(nullable, readonly, copy) NSString *reason;
@property(nullable, readonly, copy) NSDictionary *userInfo;
/// Where -raise was first sent; empty until then.
@property(readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property(readonly, copy) NSArray<NSString *> *callStackSymbols;
- (void)raise;
+ (void)raise:(NSExceptionName)name
       format:(NSString *)format, ... NS_FORMAT_FUNCTION(2, 3);
+ (void)raise:(NSExceptionName)name
       format:(NSString *)format
    arguments:(va_list)arguments NS_FORMAT_FUNCTION(2, 0);
@end

@interface NSException (NSCoding) <NSSecureCoding>
@end

typedef void NSUncaughtExceptionHandler(NSException *exception);
FOUNDATION_EXPORT NSUncaughtExceptionHandler
    *_Nullable NSGetUncaughtExceptionHandler(void);
FOUNDATION_EXPORT void
NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *_Nullable handler);

/// The key of a thread's own handler in its -threadDictionary.
FOUNDATION_EXPORT NSString *const NSAssertionHandlerKey;

/// Logs a failed assertion and raises NSInternalInconsistencyException.
@interface NSAssertionHandler : NSObject
@property(class, readonly, strong) NSAssertionHandler *currentHandler;
- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)fileName
                   lineNumber:(NSInteger)line
                  description:(nullable NSString *)format,
                              ... NS_FORMAT_FUNCTION(5, 6);
- (void)handleFailureInFunction:(NSString *)functionName
                           file:(NSString *)fileName
                     lineNumber:(NSInteger)line
                    description:(nullable NSString *)format,
                                ... NS_FORMAT_FUNCTION(4, 5);
@end

/// These pass a failure to the current handler. Being functions, they keep the
/// C++ of an assertion to one readable line. The attribute lets ARC code pass
/// `(void *)self`, as it may to Apple's methods.
FOUNDATION_EXPORT __attribute__((cf_audited_transfer)) void
_NSAssertionFailedInMethod(id object, SEL selector, const char *file,
                           NSInteger line, NSString *_Nullable format, ...);
FOUNDATION_EXPORT __attribute__((cf_audited_transfer)) void
_NSAssertionFailedInFunction(const char *function, const char *file,
                             NSInteger line, NSString *_Nullable format, ...);

NS_ASSUME_NONNULL_END

// Libraries build assertions of their own from these.
#define __PRAGMA_PUSH_NO_EXTRA_ARG_WARNINGS                                    \
  _Pragma("clang diagnostic push")                                             \
      _Pragma("clang diagnostic ignored \"-Wformat-extra-args\"")
#define __PRAGMA_POP_NO_EXTRA_ARG_WARNINGS _Pragma("clang diagnostic pop")

#ifdef NS_BLOCK_ASSERTIONS
#define NSAssert(condition, ...)                                               \
  do {                                                                         \
  } while (0)
#define NSCAssert(condition, ...)                                              \
  do {                                                                         \
  } while (0)
#else
#define NSAssert(condition, ...)                                               \
  do {                                                                         \
    if (!(condition))                                                          \
      _NSAssertionFailedInMethod(self, _cmd, __FILE__, __LINE__, __VA_ARGS__); \
  } while (0)
#define NSCAssert(condition, ...)                                              \
  do {                                                                         \
    if (!(condition))                                                          \
      _NSAssertionFailedInFunction(__PRETTY_FUNCTION__, __FILE__, __LINE__,    \
                                   __VA_ARGS__);                               \
  } while (0)
#endif

#define NSParameterAssert(condition)                                           \
  NSAssert(condition, @"Invalid parameter not satisfying: %s", #condition)
#define NSCParameterAssert(condition)                                          \
  NSCAssert(condition, @"Invalid parameter not satisfying: %s", #condition)

#define NSAssert1 NSAssert
#define NSAssert2 NSAssert
#define NSAssert3 NSAssert
#define NSAssert4 NSAssert
#define NSAssert5 NSAssert
#define NSCAssert1 NSCAssert
#define NSCAssert2 NSCAssert
#define NSCAssert3 NSCAssert
#define NSCAssert4 NSCAssert
#define NSCAssert5 NSCAssert

#define NS_DURING @try {
#define NS_HANDLER                                                             \
  }                                                                            \
  @catch (NSException * localException) {
#define NS_ENDHANDLER }
#define NS_VALUERETURN(value, type) return (value)
#define NS_VOIDRETURN return
