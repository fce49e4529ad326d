#import <AppKit/AppKit.h>
#import <objc/runtime.h>

NSBindingName const NSValueBinding = @"value";
NSBindingName const NSEnabledBinding = @"enabled";
NSBindingOption const NSNullPlaceholderBindingOption = @"NSNullPlaceholder";
NSBindingOption const NSValueTransformerBindingOption = @"NSValueTransformer";
NSBindingOption const NSValueTransformerNameBindingOption =
    @"NSValueTransformerName";
NSBindingInfoKey const NSObservedObjectKey = @"NSObservedObject";
NSBindingInfoKey const NSObservedKeyPathKey = @"NSObservedKeyPath";
NSBindingInfoKey const NSOptionsKey = @"NSOptions";

@interface _NSBinding : NSObject
@property(weak) id receiver;
@property(copy) NSString *key, *keyPath;
@property id observed;
@property(copy) NSDictionary *options;
@end

@implementation _NSBinding

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  id value = [_observed valueForKeyPath:_keyPath];
  NSString *name = _options[NSValueTransformerNameBindingOption];
  NSValueTransformer *transformer =
      name ? [NSValueTransformer valueTransformerForName:name]
           : _options[NSValueTransformerBindingOption];
  if (transformer)
    value = [transformer transformedValue:value];
  [self.receiver setValue:value ?: _options[NSNullPlaceholderBindingOption]
                   forKey:_key];
}

- (void)dealloc {
  [_observed removeObserver:self forKeyPath:_keyPath];
}

@end

static NSMutableDictionary<NSString *, _NSBinding *> *bindingsOf(id object) {
  static char key;
  if (!objc_getAssociatedObject(object, &key))
    objc_setAssociatedObject(object, &key, [NSMutableDictionary dictionary],
                             OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  return objc_getAssociatedObject(object, &key);
}

@implementation NSObject (NSKeyValueBindingCreation)

- (void)bind:(NSBindingName)name
       toObject:(id)observed
    withKeyPath:(NSString *)keyPath
        options:(NSDictionary *)options {
  [self unbind:name];
  _NSBinding *binding = bindingsOf(self)[name] = [_NSBinding new];
  binding.receiver = self;
  binding.key = name;
  if ([name isEqual:NSValueBinding] && [self isKindOfClass:NSControl.class])
    binding.key = @"objectValue";
  binding.observed = observed;
  binding.keyPath = keyPath;
  binding.options = options ?: @{};
  [observed addObserver:binding
             forKeyPath:keyPath
                options:NSKeyValueObservingOptionInitial
                context:NULL];
}

- (void)unbind:(NSBindingName)name {
  // It may outlive this in a pool.
  bindingsOf(self)[name].receiver = nil;
  bindingsOf(self)[name] = nil;
}

- (NSDictionary *)infoForBinding:(NSBindingName)name {
  _NSBinding *binding = bindingsOf(self)[name];
  if (!binding.observed)
    return nil;
  return @{
    NSObservedObjectKey : binding.observed,
    NSObservedKeyPathKey : binding.keyPath,
    NSOptionsKey : binding.options
  };
}

@end
