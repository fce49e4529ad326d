#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSException.h>
#import <Foundation/NSURLError.h>
#include <string.h>

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";
NSErrorDomain const NSOSStatusErrorDomain = @"NSOSStatusErrorDomain";
NSErrorDomain const NSMachErrorDomain = @"NSMachErrorDomain";
NSErrorDomain const NSURLErrorDomain = @"NSURLErrorDomain";

NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";
NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey =
    @"NSMultipleUnderlyingErrorsKey";
NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey =
    @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey =
    @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey =
    @"NSLocalizedRecoveryOptions";
NSErrorUserInfoKey const NSRecoveryAttempterErrorKey = @"NSRecoveryAttempter";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSStringEncodingErrorKey = @"NSStringEncoding";
NSErrorUserInfoKey const NSURLErrorKey = @"NSURL";
NSErrorUserInfoKey const NSFilePathErrorKey = @"NSFilePath";
NSErrorUserInfoKey const NSURLErrorFailingURLErrorKey = @"NSErrorFailingURLKey";
NSErrorUserInfoKey const NSURLErrorFailingURLStringErrorKey =
    @"NSErrorFailingURLStringKey";

typedef id (^ValueProvider)(NSError *, NSErrorUserInfoKey);

/// Guarded by the class NSError.
static NSMutableDictionary<NSErrorDomain, ValueProvider> *providers;

static id infoValue(NSError *error, NSErrorUserInfoKey key) {
  id given = error.userInfo[key];
  if (given)
    return given;
  ValueProvider provider =
      [NSError userInfoValueProviderForDomain:error.domain];
  return provider ? provider(error, key) : nil;
}

@implementation NSError

+ (instancetype)errorWithDomain:(NSErrorDomain)domain
                           code:(NSInteger)code
                       userInfo:(NSDictionary *)userInfo {
  return [[self alloc] initWithDomain:domain code:code userInfo:userInfo];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain
                          code:(NSInteger)code
                      userInfo:(NSDictionary *)userInfo {
  if (!domain)
    [NSException raise:NSInvalidArgumentException
                format:@"Invalid parameter not satisfying: domain"];
  if ((self = [super init])) {
    _domain = [domain copy];
    _code = code;
    _userInfo = [userInfo copy] ?: @{};
  }
  return self;
}

+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain
                                 provider:(ValueProvider)provider {
  @synchronized([NSError class]) {
    providers = providers ?: [NSMutableDictionary new];
    providers[domain] = provider;
  }
}

+ (ValueProvider)userInfoValueProviderForDomain:(NSErrorDomain)domain {
  @synchronized([NSError class]) {
    return providers[domain];
  }
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSUInteger)hash {
  return self.domain.hash ^ self.code;
}

- (BOOL)isEqual:(id)object {
  if (object == self)
    return YES;
  NSError *other = object;
  return [other isKindOfClass:[NSError class]] && self.code == other.code &&
         [self.domain isEqual:other.domain] &&
         [self.userInfo isEqual:other.userInfo];
}

/// What Apple's systems say of an error of Cocoa's that has no more to tell.
static NSString *descriptionOfCocoaCode(NSInteger code) {
  switch (code) {
  case NSFileNoSuchFileError:
    return @"The file doesn’t exist.";
  case NSFileReadUnknownError:
    return @"The file couldn’t be opened.";
  case NSFileReadNoSuchFileError:
    return @"The file couldn’t be opened because it doesn’t exist.";
  case NSFileWriteUnknownError:
    return @"The file couldn’t be saved.";
  case NSUserCancelledError:
    return @"The operation was cancelled.";
  case NSPropertyListReadCorruptError:
  case NSCoderReadCorruptError:
    return @"The data couldn’t be read because it isn’t in the correct format.";
  case NSCoderValueNotFoundError:
    return @"The data couldn’t be read because it is missing.";
  default:
    return nil;
  }
}

- (NSString *)localizedDescription {
  NSString *given = infoValue(self, NSLocalizedDescriptionKey);
  if (given)
    return given;
  NSString *failure = infoValue(self, NSLocalizedFailureErrorKey);
  NSString *reason = self.localizedFailureReason;
  if (!failure && !reason && [self.domain isEqual:NSCocoaErrorDomain])
    failure = descriptionOfCocoaCode(self.code);
  if (failure && !reason)
    return failure;
  return [NSString
      stringWithFormat:
          @"%@ %@", failure ?: @"The operation couldn’t be completed.",
          reason
              ?: [NSString
                     stringWithFormat:@"(%@ error %ld.)",
                                      [self.domain isEqual:NSCocoaErrorDomain]
                                          ? @"Cocoa"
                                          : self.domain,
                                      self.code]];
}

- (NSString *)localizedFailureReason {
  NSString *given = infoValue(self, NSLocalizedFailureReasonErrorKey);
  if (!given && [self.domain isEqual:NSPOSIXErrorDomain])
    return @(strerror((int)self.code));
  return given;
}

- (NSString *)localizedRecoverySuggestion {
  return infoValue(self, NSLocalizedRecoverySuggestionErrorKey);
}

- (NSArray<NSString *> *)localizedRecoveryOptions {
  return infoValue(self, NSLocalizedRecoveryOptionsErrorKey);
}

- (id)recoveryAttempter {
  return infoValue(self, NSRecoveryAttempterErrorKey);
}

- (NSString *)helpAnchor {
  return infoValue(self, NSHelpAnchorErrorKey);
}

- (NSArray<NSError *> *)underlyingErrors {
  NSError *single = self.userInfo[NSUnderlyingErrorKey];
  NSArray *several = self.userInfo[NSMultipleUnderlyingErrorsKey] ?: @[];
  return single ? [@[ single ] arrayByAddingObjectsFromArray:several] : several;
}

- (NSString *)description {
  NSDictionary *info = self.userInfo;
  NSMutableString *text = [NSMutableString stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code,
      info[NSLocalizedDescriptionKey] ?: self.localizedFailureReason ?: info[NSDebugDescriptionErrorKey]];
  NSMutableArray *entries = [NSMutableArray array];
  for (id key in info)
    [entries addObject:[NSString stringWithFormat:@"%@=%@", key, info[key]]];
  if (entries.count)
    [text appendFormat:@" UserInfo={%@}",
                       [entries componentsJoinedByString:@", "]];
  return text;
}

@end
