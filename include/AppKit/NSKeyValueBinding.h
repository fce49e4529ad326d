#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSBindingName, *NSBindingOption, *NSBindingInfoKey;

FOUNDATION_EXPORT NSBindingName const NSValueBinding, NSEnabledBinding;
FOUNDATION_EXPORT NSBindingOption const NSNullPlaceholderBindingOption,
    NSValueTransformerBindingOption, NSValueTransformerNameBindingOption;
FOUNDATION_EXPORT NSBindingInfoKey const NSObservedObjectKey,
    NSObservedKeyPathKey, NSOptionsKey;

@interface NSObject (NSKeyValueBindingCreation)
/// Sets the receiver's key `name` now, and whenever the observed value changes.
- (void)bind:(NSBindingName)name
       toObject:(id)observed
    withKeyPath:(NSString *)keyPath
        options:(nullable NSDictionary<NSBindingOption, id> *)options;
- (void)unbind:(NSBindingName)name;
- (nullable NSDictionary<NSBindingInfoKey, id> *)infoForBinding:
    (NSBindingName)name;
@end

NS_ASSUME_NONNULL_END
