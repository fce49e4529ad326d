#import "Defaults/StoredDomain.h"
#import "Support/Raise.h"
#import <Foundation/NSBundle.h>
#import <Foundation/NSData.h>
#import <Foundation/NSHashTable.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSKeyedArchiver.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSProcessInfo.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUserDefaults.h>
#import <Foundation/NSValue.h>

NSString *const NSGlobalDomain = @"NSGlobalDomain";
NSString *const NSArgumentDomain = @"NSArgumentDomain";
NSString *const NSRegistrationDomain = @"NSRegistrationDomain";
NSNotificationName const NSUserDefaultsDidChangeNotification =
    @"NSUserDefaultsDidChangeNotification";

// The whole process shares these. Each is its own lock, and the first also
// guards `standard`.
static NSMutableDictionary<NSString *, NSMutableDictionary *> *volatileDomains;
static NSHashTable<NSUserDefaults *> *observedDefaults;
static NSUserDefaults *standard;

/// `-key value` pairs. A value in brackets or quotes is a property list.
static NSMutableDictionary *valuesOfArguments(NSArray<NSString *> *arguments) {
  NSMutableDictionary *values = [NSMutableDictionary dictionary];
  for (NSUInteger i = 1; i + 1 < arguments.count; i++) {
    NSString *flag = arguments[i], *text = arguments[i + 1];
    BOOL isNextFlag = [text hasPrefix:@"-"] && text.doubleValue == 0;
    if (flag.length < 2 || ![flag hasPrefix:@"-"] || isNextFlag)
      continue;
    id list = nil;
    if (text.length && [@"({<\"" containsString:[text substringToIndex:1]])
      list = [NSPropertyListSerialization
          propertyListWithData:[text dataUsingEncoding:NSUTF8StringEncoding]
                       options:0
                        format:NULL
                         error:NULL];
    values[[flag substringFromIndex:1]] = list ?: text;
    i++;
  }
  return values;
}

static NSArray<NSUserDefaults *> *allObservedDefaults(void) {
  @synchronized(observedDefaults) {
    return observedDefaults.allObjects;
  }
}

static id volatileValue(NSString *domain, NSString *key) {
  @synchronized(volatileDomains) {
    return volatileDomains[domain][key];
  }
}

/// What a Mac's global domain always has.
static id systemValue(NSString *key) {
  if ([key isEqual:@"AppleLanguages"] || [key isEqual:@"NSLanguages"])
    return NSLocale.preferredLanguages;
  return [key isEqual:@"AppleLocale"] ? NSLocale.currentLocale.localeIdentifier
                                      : nil;
}

static id ifKind(id value, Class cls) {
  return [value isKindOfClass:cls] ? value : nil;
}

@implementation NSUserDefaults {
  _NSStoredDomain *_own, *_global;

  // @synchronized guards these.
  NSArray<_NSStoredDomain *> *_suites;
  /// The value that the observers of each key last heard of, or NSNull.
  NSMutableDictionary<NSString *, id> *_reported;
  /// The key whose observers are asking for that value now.
  NSString *_changingKey;
}

+ (void)initialize {
  if (self != NSUserDefaults.class)
    return;
  observedDefaults = [NSHashTable weakObjectsHashTable];
  volatileDomains = [NSMutableDictionary new];
  volatileDomains[NSArgumentDomain] =
      valuesOfArguments(NSProcessInfo.processInfo.arguments);
  volatileDomains[NSRegistrationDomain] = [NSMutableDictionary new];
}

+ (NSUserDefaults *)standardUserDefaults {
  @synchronized(volatileDomains) {
    return standard = standard ?: [NSUserDefaults new];
  }
}

+ (void)resetStandardUserDefaults {
  NSUserDefaults *old;
  @synchronized(volatileDomains) {
    old = standard;
    standard = nil;
  }
  [old synchronize];
}

- (instancetype)init {
  return [self initWithSuiteName:nil];
}

- (instancetype)initWithSuiteName:(NSString *)name {
  NSString *identifier = NSBundle.mainBundle.bundleIdentifier;
  if ([name isEqual:NSGlobalDomain] || [name isEqual:identifier]) {
    NSLog(@"%@ cannot be the name of a suite of defaults.", name);
    return nil;
  }
  if ((self = [super init])) {
    _own = [_NSStoredDomain domainNamed:name ?: identifier ?: NSProcessInfo.processInfo.processName];
    _global = [_NSStoredDomain domainNamed:NSGlobalDomain];
    _suites = @[];
    _reported = [NSMutableDictionary new];
  }
  return self;
}

/// In the order of searching.
- (NSArray<_NSStoredDomain *> *)_storedDomains {
  @synchronized(self) {
    return [[@[ _own ] arrayByAddingObjectsFromArray:_suites]
        arrayByAddingObject:_global];
  }
}

#pragma mark Reading

- (id)objectForKey:(NSString *)key {
  id value = key ? volatileValue(NSArgumentDomain, key) : nil;
  if (value || !key)
    return value;
  for (_NSStoredDomain *domain in [self _storedDomains])
    if ((value = [domain objectForKey:key]))
      return value;
  return systemValue(key) ?: volatileValue(NSRegistrationDomain, key);
}

- (NSDictionary *)dictionaryRepresentation {
  NSMutableDictionary *values =
      [[self volatileDomainForName:NSRegistrationDomain] mutableCopy];
  for (NSString *key in @[ @"AppleLanguages", @"AppleLocale", @"NSLanguages" ])
    values[key] = systemValue(key);
  for (_NSStoredDomain *domain in [self _storedDomains].reverseObjectEnumerator)
    [values addEntriesFromDictionary:domain.dictionary];
  [values
      addEntriesFromDictionary:[self volatileDomainForName:NSArgumentDomain]];
  return values;
}

/// A number or a string, which both convert to scalars.
- (id)_scalarForKey:(NSString *)key {
  id value = [self objectForKey:key];
  return ifKind(value, NSNumber.class) ?: ifKind(value, NSString.class);
}

- (NSString *)stringForKey:(NSString *)key {
  return [[self _scalarForKey:key] description];
}

- (NSInteger)integerForKey:(NSString *)key {
  return [[self _scalarForKey:key] integerValue];
}

- (float)floatForKey:(NSString *)key {
  return [[self _scalarForKey:key] floatValue];
}

- (double)doubleForKey:(NSString *)key {
  return [[self _scalarForKey:key] doubleValue];
}

- (BOOL)boolForKey:(NSString *)key {
  return [[self _scalarForKey:key] boolValue];
}

- (NSArray *)arrayForKey:(NSString *)key {
  return ifKind([self objectForKey:key], NSArray.class);
}

- (NSArray<NSString *> *)stringArrayForKey:(NSString *)key {
  NSArray *array = [self arrayForKey:key];
  for (id element in array)
    if (![element isKindOfClass:NSString.class])
      return nil;
  return array;
}

- (NSDictionary *)dictionaryForKey:(NSString *)key {
  return ifKind([self objectForKey:key], NSDictionary.class);
}

- (NSData *)dataForKey:(NSString *)key {
  return ifKind([self objectForKey:key], NSData.class);
}

- (NSURL *)URLForKey:(NSString *)key {
  id value = [self objectForKey:key];
  if ([value isKindOfClass:NSString.class])
    return [NSURL fileURLWithPath:[value stringByExpandingTildeInPath]];
  if ([value isKindOfClass:NSData.class])
    return [NSKeyedUnarchiver unarchivedObjectOfClass:NSURL.class
                                             fromData:value
                                                error:NULL];
  return ifKind(value, NSURL.class);
}

- (BOOL)objectIsForcedForKey:(NSString *)key {
  return NO;
}

- (BOOL)objectIsForcedForKey:(NSString *)key inDomain:(NSString *)domain {
  return NO;
}

#pragma mark Writing

- (void)_change:(NSArray *)change
       inDomain:(_NSStoredDomain *)domain
         method:(SEL)method {
  if (![domain change:change])
    raiseInMethod(NSInvalidArgumentException, self, method,
                  @"attempt to insert non-property list object %@",
                  change.lastObject);
  [self _didChange];
}

- (void)setObject:(id)value forKey:(NSString *)key {
  if (![key isKindOfClass:NSString.class])
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"the key must be a string");
  [self _change:value ? @[ key, value ] : @[ key ] inDomain:_own method:_cmd];
}

- (void)removeObjectForKey:(NSString *)key {
  if (key)
    [self _change:@[ key ] inDomain:_own method:_cmd];
}

- (void)setURL:(NSURL *)url forKey:(NSString *)key {
  id value = url.filePathURL.path.stringByAbbreviatingWithTildeInPath;
  if (url && !value)
    value = [NSKeyedArchiver archivedDataWithRootObject:url
                                  requiringSecureCoding:YES
                                                  error:NULL];
  [self setObject:value forKey:key];
}

- (void)setInteger:(NSInteger)value forKey:(NSString *)key {
  [self setObject:@(value) forKey:key];
}

- (void)setFloat:(float)value forKey:(NSString *)key {
  [self setObject:@(value) forKey:key];
}

- (void)setDouble:(double)value forKey:(NSString *)key {
  [self setObject:@(value) forKey:key];
}

- (void)setBool:(BOOL)value forKey:(NSString *)key {
  [self setObject:value ? @YES : @NO forKey:key];
}

- (BOOL)synchronize {
  BOOL saved = YES;
  for (_NSStoredDomain *domain in [self _storedDomains])
    saved = [domain synchronize] && saved;
  [self _reportChanges];
  return saved;
}

#pragma mark Domains

- (void)registerDefaults:(NSDictionary *)values {
  @synchronized(volatileDomains) {
    NSMutableDictionary *registered =
        volatileDomains[NSRegistrationDomain] ?: [NSMutableDictionary new];
    for (NSString *key in values)
      registered[key] = values[key];
    volatileDomains[NSRegistrationDomain] = registered;
  }
  // A fallback is no change for the observers of its key.
  for (NSUserDefaults *defaults in allObservedDefaults())
    @synchronized(defaults) {
      for (NSString *key in values)
        if (defaults->_reported[key] &&
            [defaults objectForKey:key] == values[key])
          defaults->_reported[key] = values[key];
    }
  [self _didChange];
}

- (void)addSuiteNamed:(NSString *)name {
  _NSStoredDomain *suite = [_NSStoredDomain domainNamed:name];
  @synchronized(self) {
    _suites = [_suites arrayByAddingObject:suite];
  }
  [self _didChange];
}

- (void)removeSuiteNamed:(NSString *)name {
  _NSStoredDomain *suite = [_NSStoredDomain domainNamed:name];
  @synchronized(self) {
    NSMutableArray *suites = [_suites mutableCopy];
    [suites removeObject:suite];
    _suites = suites;
  }
  [self _didChange];
}

- (NSArray<NSString *> *)volatileDomainNames {
  @synchronized(volatileDomains) {
    return volatileDomains.allKeys;
  }
}

- (NSDictionary *)volatileDomainForName:(NSString *)name {
  @synchronized(volatileDomains) {
    return [volatileDomains[name] copy] ?: @{};
  }
}

- (void)setVolatileDomain:(NSDictionary *)values forName:(NSString *)name {
  @synchronized(volatileDomains) {
    volatileDomains[name] = [values mutableCopy];
  }
  [self _didChange];
}

- (void)removeVolatileDomainForName:(NSString *)name {
  @synchronized(volatileDomains) {
    [volatileDomains removeObjectForKey:name];
  }
  [self _didChange];
}

- (NSArray<NSString *> *)persistentDomainNames {
  NSMutableArray *names = [NSMutableArray array];
  for (NSString *name in [_NSStoredDomain names])
    if ([self persistentDomainForName:name])
      [names addObject:name];
  return names;
}

- (NSDictionary *)persistentDomainForName:(NSString *)name {
  NSDictionary *values =
      name ? [_NSStoredDomain domainNamed:name].dictionary : nil;
  return values.count ? values : nil;
}

- (void)setPersistentDomain:(NSDictionary *)values forName:(NSString *)name {
  // A program with no bundle has nil for its identifier.
  if (name)
    [self _change:@[ values ?: @{} ]
         inDomain:[_NSStoredDomain domainNamed:name]
           method:_cmd];
}

- (void)removePersistentDomainForName:(NSString *)name {
  [self setPersistentDomain:@{} forName:name];
}

#pragma mark Observing

- (id)valueForKey:(NSString *)key {
  @synchronized(self) {
    if ([key isEqual:_changingKey])
      return _reported[key] == NSNull.null ? nil : _reported[key];
  }
  return [self objectForKey:key];
}

- (void)setValue:(id)value forKey:(NSString *)key {
  [self setObject:value forKey:key];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  return NO;
}

- (void)addObserver:(NSObject *)observer
         forKeyPath:(NSString *)keyPath
            options:(NSKeyValueObservingOptions)options
            context:(void *)context {
  requireArgument(self, _cmd, keyPath, "key path");
  NSString *key = [keyPath componentsSeparatedByString:@"."][0];
  @synchronized(self) {
    _reported[key] = _reported[key] ?: [self objectForKey:key] ?: NSNull.null;
  }
  @synchronized(observedDefaults) {
    [observedDefaults addObject:self];
  }
  [super addObserver:observer
          forKeyPath:keyPath
             options:options
             context:context];
}

/// A value may change through any domain, object or process, so observers hear
/// of it afterwards, and are shown the old value as if it were still there.
- (void)_reportChanges {
  NSArray *keys;
  @synchronized(self) {
    keys = _reported.allKeys;
  }
  for (NSString *key in keys) {
    @synchronized(self) {
      id value = [self objectForKey:key] ?: NSNull.null;
      if (_changingKey || [value isEqual:_reported[key]])
        continue;
      _changingKey = key;
      @try {
        [self willChangeValueForKey:key];
      } @finally {
        _changingKey = nil;
      }
      _reported[key] = value;
    }
    [self didChangeValueForKey:key];
  }
}

- (void)_didChange {
  for (NSUserDefaults *defaults in allObservedDefaults())
    [defaults _reportChanges];
  [NSNotificationCenter.defaultCenter
      postNotificationName:NSUserDefaultsDidChangeNotification
                    object:self];
}

@end
