#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSData, NSURL;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSGlobalDomain;
FOUNDATION_EXPORT NSString *const NSArgumentDomain;
FOUNDATION_EXPORT NSString *const NSRegistrationDomain;
FOUNDATION_EXPORT NSNotificationName const NSUserDefaultsDidChangeNotification;

/// A key is looked for in the arguments, the program's or suite's own domain,
/// the added suites, the global domain and the registered defaults. Each key
/// can be observed; another process's changes are reported by -synchronize.
@interface NSUserDefaults : NSObject
@property(class, readonly, strong) NSUserDefaults *standardUserDefaults;
+ (void)resetStandardUserDefaults;
- (nullable instancetype)initWithSuiteName:(nullable NSString *)name;

- (nullable id)objectForKey:(NSString *)key;
- (nullable NSString *)stringForKey:(NSString *)key;
- (nullable NSArray *)arrayForKey:(NSString *)key;
- (nullable NSArray<NSString *> *)stringArrayForKey:(NSString *)key;
- (nullable NSDictionary<NSString *, id> *)dictionaryForKey:(NSString *)key;
- (nullable NSData *)dataForKey:(NSString *)key;
- (nullable NSURL *)URLForKey:(NSString *)key;
- (NSInteger)integerForKey:(NSString *)key;
- (float)floatForKey:(NSString *)key;
- (double)doubleForKey:(NSString *)key;
- (BOOL)boolForKey:(NSString *)key;
- (NSDictionary<NSString *, id> *)dictionaryRepresentation;

/// The value must be a property list.
- (void)setObject:(nullable id)value forKey:(NSString *)key;
- (void)setURL:(nullable NSURL *)url forKey:(NSString *)key;
- (void)setInteger:(NSInteger)value forKey:(NSString *)key;
- (void)setFloat:(float)value forKey:(NSString *)key;
- (void)setDouble:(double)value forKey:(NSString *)key;
- (void)setBool:(BOOL)value forKey:(NSString *)key;
- (void)removeObjectForKey:(NSString *)key;
/// A change outlives its process without this, which also puts it on the disk.
/// Gives NO if a change could not be stored.
- (BOOL)synchronize;

- (void)registerDefaults:(NSDictionary<NSString *, id> *)values;
- (void)addSuiteNamed:(NSString *)name;
- (void)removeSuiteNamed:(NSString *)name;

@property(readonly, copy) NSArray<NSString *> *volatileDomainNames;
- (NSDictionary<NSString *, id> *)volatileDomainForName:(NSString *)name;
- (void)setVolatileDomain:(NSDictionary<NSString *, id> *)values
                  forName:(NSString *)name;
- (void)removeVolatileDomainForName:(NSString *)name;

- (NSArray<NSString *> *)persistentDomainNames;
- (nullable NSDictionary<NSString *, id> *)persistentDomainForName:
    (NSString *)name;
- (void)setPersistentDomain:(NSDictionary<NSString *, id> *)values
                    forName:(NSString *)name;
- (void)removePersistentDomainForName:(NSString *)name;

/// Always NO: no administrator manages these defaults.
- (BOOL)objectIsForcedForKey:(NSString *)key;
- (BOOL)objectIsForcedForKey:(NSString *)key inDomain:(NSString *)domain;
@end

/// Keys of the dictionaries that old code passes as a `locale:`.
FOUNDATION_EXPORT NSString *const NSAMPMDesignation,
    *const NSMonthNameArray, *const NSShortMonthNameArray,
                                 *const NSWeekDayNameArray,
                                     *const NSShortWeekDayNameArray,
                                         *const NSDecimalSeparator,
                                             *const NSTimeDateFormatString;
/// More such keys, which no method reads.
FOUNDATION_EXPORT NSString *const NSCurrencySymbol,
    *const NSDateFormatString,
        *const NSDateTimeOrdering,
            *const NSDecimalDigits,
                *const NSEarlierTimeDesignations,
                    *const NSHourNameDesignations,
                        *const NSInternationalCurrencyString,
                            *const NSLaterTimeDesignations,
                                *const NSNextDayDesignations,
                                    *const NSNextNextDayDesignations,
                                        *const NSPriorDayDesignations,
                                            *const NSShortDateFormatString,
                                                *const NSShortTimeDateFormatString,
                                                    *const NSThisDayDesignations,
                                                        *const NSThousandsSeparator,
                                                            *const NSTimeFormatString,
                                                                *const
                                                                    NSYearMonthWeekDesignations;

NS_ASSUME_NONNULL_END
