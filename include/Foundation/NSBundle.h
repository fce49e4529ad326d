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
@end

NS_ASSUME_NONNULL_END
