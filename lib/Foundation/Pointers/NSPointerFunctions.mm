#import "Pointers/Policy.h"
#import "Support/Raise.h"

using namespace foundation;

// clang-format off
#define FUNCTION_PROPERTY(getter, setter)                                      \
  - (__typeof__(Policy::getter))getter { return _policy.getter; }              \
  - (void)setter:(__typeof__(Policy::getter))function {                        \
    _policy.getter = function;                                                 \
  }
// clang-format on

@implementation NSPointerFunctions {
  Policy _policy;
}

Policy Policy::of(NSPointerFunctions *functions, id receiver, SEL method) {
  if (!functions)
    raiseInMethod(NSInvalidArgumentException, [receiver autorelease], method,
                  @"the functions cannot be nil");
  return functions->_policy;
}

NSPointerFunctions *Policy::functions() const {
  NSPointerFunctions *functions = [[NSPointerFunctions new] autorelease];
  functions->_policy = *this;
  functions->_policy.callbacks = {};
  return functions;
}

+ (NSPointerFunctions *)pointerFunctionsWithOptions:
    (NSPointerFunctionsOptions)options {
  return [[[self alloc] initWithOptions:options] autorelease];
}

- (instancetype)init {
  return [self initWithOptions:NSPointerFunctionsStrongMemory];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
  std::optional<Policy> policy = Policy::forOptions(options);
  if (!policy) {
    [self release];
    return nil;
  }
  if ((self = [super init]))
    _policy = *policy;
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return [_policy.functions() retain];
}

// clang-format off
FUNCTION_PROPERTY(hashFunction, setHashFunction)
FUNCTION_PROPERTY(isEqualFunction, setIsEqualFunction)
FUNCTION_PROPERTY(sizeFunction, setSizeFunction)
FUNCTION_PROPERTY(descriptionFunction, setDescriptionFunction)
FUNCTION_PROPERTY(relinquishFunction, setRelinquishFunction)
FUNCTION_PROPERTY(acquireFunction, setAcquireFunction)
// clang-format on

@end
