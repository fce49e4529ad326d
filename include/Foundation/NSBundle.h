#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSNotificationName const NSBundleDidLoadNotification;
FOUNDATION_EXPORT NSString *const NSLoadedClasses;

/// A folder with a program or a shared library, and its resources. These lie
/// beside it, in `Resources`, or in `Contents/Resources`.
@interface NSBundle : NSObject
@property(class, readonly, strong) NSBundle *mainBundle;
@property(class, readonly, copy) NSArray<NSBundle *> *allBundles;
@property(class, readonly, copy) NSArray<NSBundle *> *allFrameworks;
+ (NSBundle *)bundleForClass:(Class)cls;
/// One that is loaded, or that was opened before.
+ (nullable NSBundle *)bundleWithIdentifier:(NSString *)identifier;
+ (nullable instancetype)bundleWithPath:(NSString *)path;
+ (nullable instancetype)bundleWithURL:(NSURL *)url;
- (nullable instancetype)initWithPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;

@property(readonly, copy) NSString *bundlePath;
@property(readonly, copy) NSURL *bundleURL;
@property(nullable, readonly, copy) NSString *resourcePath;
@property(nullable, readonly, copy) NSURL *resourceURL;
@property(nullable, readonly, copy) NSString *executablePath;
@property(nullable, readonly, copy) NSURL *executableURL;
@property(nullable, readonly, copy) NSString *privateFrameworksPath;
@property(nullable, readonly, copy) NSURL *privateFrameworksURL;
@property(nullable, readonly, copy) NSString *sharedFrameworksPath;
@property(nullable, readonly, copy) NSURL *sharedFrameworksURL;
@property(nullable, readonly, copy) NSString *sharedSupportPath;
@property(nullable, readonly, copy) NSURL *sharedSupportURL;
@property(nullable, readonly, copy) NSString *builtInPlugInsPath;
@property(nullable, readonly, copy) NSURL *builtInPlugInsURL;
/// Where the App Store would put a receipt.
@property(nullable, readonly, copy) NSURL *appStoreReceiptURL;
- (nullable NSString *)pathForAuxiliaryExecutable:(NSString *)name;
- (nullable NSURL *)URLForAuxiliaryExecutable:(NSString *)name;

@property(nullable, readonly, copy) NSString *bundleIdentifier;
@property(nullable, readonly, copy)
    NSDictionary<NSString *, id> *infoDictionary;

@property(readonly, getter=isLoaded) BOOL loaded;
- (BOOL)load;
- (BOOL)loadAndReturnError:(NSError **)error;
- (BOOL)preflightAndReturnError:(NSError **)error;
/// Fails once the bundle is loaded: classes stay for good.
- (BOOL)unload;
- (nullable Class)classNamed:(NSString *)name;
@property(nullable, readonly) Class principalClass;
@end

/// A resource that is not localised comes first; then those in the preferred
/// localisations, in `Base.lproj`, and in the development localisation.
@interface NSBundle (NSBundleResources)
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension
                           inDirectory:(nullable NSString *)subpath;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension
                           inDirectory:(nullable NSString *)subpath
                       forLocalization:(nullable NSString *)localization;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)subpath;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)subpath
                      localization:(nullable NSString *)localization;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)extension
                                     inDirectory:(nullable NSString *)subpath;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)extension
                                     inDirectory:(nullable NSString *)subpath
                                 forLocalization:
                                     (nullable NSString *)localization;
- (nullable NSArray<NSURL *> *)
    URLsForResourcesWithExtension:(nullable NSString *)extension
                     subdirectory:(nullable NSString *)subpath;
- (nullable NSArray<NSURL *> *)
    URLsForResourcesWithExtension:(nullable NSString *)extension
                     subdirectory:(nullable NSString *)subpath
                     localization:(nullable NSString *)localization;

+ (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension
                           inDirectory:(NSString *)bundlePath;
+ (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)extension
                                     inDirectory:(NSString *)bundlePath;
+ (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)subpath
                   inBundleWithURL:(NSURL *)bundleURL;
+ (nullable NSArray<NSURL *> *)
    URLsForResourcesWithExtension:(nullable NSString *)extension
                     subdirectory:(nullable NSString *)subpath
                  inBundleWithURL:(NSURL *)bundleURL;
@end

/// The user's languages are the default `AppleLanguages`.
@interface NSBundle (NSBundleLocalizations)
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:
    (NSArray<NSString *> *)localizations;
+ (NSArray<NSString *> *)
    preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations
                     forPreferences:(nullable NSArray<NSString *> *)preferences;
@property(readonly, copy) NSArray<NSString *> *localizations;
@property(readonly, copy) NSArray<NSString *> *preferredLocalizations;
@property(nullable, readonly, copy) NSString *developmentLocalization;

@property(nullable, readonly, copy)
    NSDictionary<NSString *, id> *localizedInfoDictionary;
- (nullable id)objectForInfoDictionaryKey:(NSString *)key;
- (NSString *)localizedStringForKey:(NSString *)key
                              value:(nullable NSString *)value
                              table:(nullable NSString *)table
    NS_FORMAT_ARGUMENT(1);
@end

#define NSLocalizedStringWithDefaultValue(key, name, bundle, text, comment)    \
  [bundle localizedStringForKey:(key) value:(text)table:(name)]
#define NSLocalizedStringFromTableInBundle(key, name, bundle, comment)         \
  [bundle localizedStringForKey:(key) value:@"" table:(name)]
#define NSLocalizedStringFromTable(key, name, comment)                         \
  [NSBundle.mainBundle localizedStringForKey:(key) value:@"" table:(name)]
#define NSLocalizedString(key, comment)                                        \
  [NSBundle.mainBundle localizedStringForKey:(key) value:@"" table:nil]

NS_ASSUME_NONNULL_END
