// What predicates and expressions have in common: each is an immutable node
// with a detail of its own, and parts that are other nodes.
#pragma once

#import "Support/Raise.h"
#import <Foundation/NSComparisonPredicate.h>
#import <Foundation/NSCompoundPredicate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSExpression.h>
#import <Foundation/NSNull.h>

namespace foundation {

struct Tree {
  /// What a format or an archive may hold, since all that walks a tree
  /// recurses.
  static constexpr NSUInteger MaxHeight = 512;
  /// For archives, in which nodes may share their parts.
  static constexpr NSUInteger MaxSize = 1 << 22;

  id detail;
  NSArray *parts;
  NSUInteger height = 0;
  NSUInteger size = 0;
  /// From secure decoding until -allowEvaluation.
  bool isLocked = false;
  /// Stands for a node that is being decoded, and so is no part of another.
  bool isPlaceholder = false;

  void set(id detail, NSArray *parts);
  bool operator==(const Tree &other) const;
  NSUInteger hash() const;
  void unlock();
  /// The parts, with values in the place of variables.
  NSArray *partsSubstituting(NSDictionary *variables) const;

  void requireUnlocked(__unsafe_unretained id node, SEL method) const {
    if (isLocked)
      raiseInMethod(NSInternalInconsistencyException, node, method,
                    @"what was decoded securely needs -allowEvaluation");
  }
};

/// Raises unless all are of the class.
NSArray *requireAll(NSArray *nodes, Class cls, id receiver, SEL method);

inline id nilForNull(id value) { return value == [NSNull null] ? nil : value; }

/// An array, a set or an ordered set.
bool isCollection(id object);

} // namespace foundation

@protocol NSPredicateNode <NSObject>
- (foundation::Tree *)_tree;
- (id)_substituting:(NSDictionary *)variables;
- (void)allowEvaluation;
@end

@interface NSPredicate () <NSPredicateNode> {
@package
  foundation::Tree _tree;
}
@end

@interface NSExpression () <NSPredicateNode> {
@package
  foundation::Tree _tree;
}
@end
