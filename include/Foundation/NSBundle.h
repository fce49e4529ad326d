#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

/// A bundle is the folder that holds a program or a shared library. Its
/// resources are in `Resources` there, or if there is none, in the folder
/// itself.
@interface NSBundle : NSObject
@property(class, readonly, strong) NSBundle *mainBundle;
+ (NSBundle *)bundleForClass:(Class)cls;
+ (nullable instancetype)bundleWithPath:(NSString *)path;
- (nullable instancetype)initWithPath:(NSString *)path;

@property(readonly, copy) NSString *bundlePath;
@property(nullable, readonly, copy) NSString *resourcePath;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension
                           inDirectory:(nullable NSString *)subpath;

/// Localisations are not read, so this gives `value`, or `key` if that is
/// empty.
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
