#import "Predicate/Tree.h"

namespace foundation {

void Tree::set(id newDetail, NSArray *newParts) {
  detail = newDetail;
  parts = [newParts copy] ?: @[];
  height = size = 1;
  for (id<NSPredicateNode> part in parts) {
    const Tree &tree = *[part _tree];
    height = MAX(height, tree.height + 1);
    size = MIN(size + tree.size, MaxSize + 1);
  }
}

bool Tree::operator==(const Tree &other) const {
  // A subclass of the user's has no parts that we know of.
  return parts && (detail == other.detail || [detail isEqual:other.detail]) &&
         [parts isEqual:other.parts];
}

NSUInteger Tree::hash() const {
  NSUInteger hash = [detail hash];
  for (id part in parts)
    hash = hash * 31 + [part hash];
  return hash;
}

void Tree::unlock() {
  isLocked = false;
  for (id<NSPredicateNode> part in parts)
    [part allowEvaluation];
}

NSArray *Tree::partsSubstituting(NSDictionary *variables) const {
  NSMutableArray *result = [NSMutableArray new];
  for (id<NSPredicateNode> part in parts)
    [result addObject:[part _substituting:variables]];
  return result;
}

NSArray *requireAll(NSArray *nodes, Class cls, id receiver, SEL method) {
  for (id node in nodes)
    if (![node isKindOfClass:cls])
      raiseInMethod(NSInvalidArgumentException, receiver, method,
                    @"%@ is not an %@", [node class], cls);
  return nodes ?: @[];
}

bool isCollection(id object) {
  return [object isKindOfClass:[NSArray class]] ||
         [object isKindOfClass:[NSSet class]] ||
         [object isKindOfClass:[NSOrderedSet class]];
}

} // namespace foundation
