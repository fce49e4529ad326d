#import "KeyValue/PathSteps.h"
#import "KeyValue/Accessors.h"
#import "String/StringView.h"
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>
#include <set>

namespace foundation {

/// Values have no properties that change, and may not even have an isa to swap.
static bool isValue(id object) {
  if ([object isKindOfClass:[NSDictionary class]])
    return ![object isKindOfClass:[NSMutableDictionary class]];
  return [object isKindOfClass:[NSString class]] ||
         [object isKindOfClass:[NSValue class]] || object == [NSNull null];
}

/// As a collection does, to refuse, or a proxy, to pass observers on.
static bool registersObserversItself(id object) {
  SEL registration = @selector(addObserver:forKeyPath:options:context:);
  return class_getMethodImplementation(object_getClass(object), registration) !=
         class_getMethodImplementation([NSObject class], registration);
}

namespace {

class Walk {
public:
  explicit Walk(id root) : root(root) {}

  /// `isMain` is for the observed path, as against one that it depends on.
  void follow(id object, NSString *keyPath, bool isMain) {
    // Keys may depend on each other.
    if (!object ||
        (!visited.insert(placeOf(object, keyPath)).second && !isMain))
      return;
    alive.push_back(object);
    if (object != root && registersObserversItself(object))
      return steps.push_back({object, keyPath, true, isMain});
    NSString *rest, *key = firstKey(keyPath, &rest);
    if (!isValue(object)) {
      for (NSString *affecting in
           [[object class] keyPathsForValuesAffectingValueForKey:key])
        follow(object, affecting, false);
      if (linked.insert(placeOf(object, key)).second)
        steps.push_back({object, key, false, isMain && !rest});
    } else if (![object isKindOfClass:[NSDictionary class]]) {
      return;
    }
    // An operator such as @count changes only with the collection as a whole.
    if (rest && ![rest hasPrefix:@"@"])
      follow([object valueForKey:key], rest, isMain);
  }

  std::vector<PathStep> steps;

private:
  using Place = std::pair<void *, std::u16string>;

  static Place placeOf(id object, NSString *path) {
    return {(__bridge void *)object, std::u16string(StringView(path))};
  }

  id root;
  std::set<Place> visited, linked;
  /// So that no address in those is used again.
  std::vector<id> alive;
};

} // namespace

std::vector<PathStep> stepsOfPath(id object, NSString *keyPath) {
  @autoreleasepool {
    Walk walk(object);
    walk.follow(object, keyPath, true);
    return std::move(walk.steps);
  }
}

} // namespace foundation
