#import "View.h"

@interface NSLayoutConstraint ()
@property(nonatomic, weak) UIView *_container;
@end

static UIView *viewOfItem(id item) {
  return [item isKindOfClass:UILayoutGuide.class] ? [item owningView] : item;
}

@implementation NSLayoutConstraint
+ (instancetype)constraintWithItem:(id)first
                         attribute:(NSLayoutAttribute)firstAttribute
                         relatedBy:(NSLayoutRelation)relation
                            toItem:(id)second
                         attribute:(NSLayoutAttribute)secondAttribute
                        multiplier:(CGFloat)multiplier
                          constant:(CGFloat)constant {
  NSLayoutConstraint *made = [self new];
  made->_firstItem = first;
  made->_secondItem = second;
  made->_firstAttribute = firstAttribute;
  made->_secondAttribute = secondAttribute;
  made->_relation = relation;
  made->_multiplier = multiplier;
  made->_constant = constant;
  made->_priority = UILayoutPriorityRequired;
  return made;
}

+ (void)activateConstraints:(NSArray *)constraints {
  for (NSLayoutConstraint *each in constraints)
    each.active = YES;
}
+ (void)deactivateConstraints:(NSArray *)constraints {
  for (NSLayoutConstraint *each in constraints)
    each.active = NO;
}
- (BOOL)isActive {
  return self._container != nil;
}

- (void)setActive:(BOOL)active {
  if (!active) {
    [self._container removeConstraint:self];
    return;
  }
  UIView *ancestor = viewOfItem(_firstItem), *second = viewOfItem(_secondItem);
  while (ancestor && second && ![second isDescendantOfView:ancestor])
    ancestor = ancestor.superview;
  if (!ancestor)
    raiseException(
        NSGenericException,
        @"Unable to activate a constraint whose items have no common ancestor");
  warnOnce(@"constraints are kept but not solved, so they move no view");
  [ancestor addConstraint:self];
}
@end

@implementation NSLayoutAnchor {
  __weak id _item;
  NSLayoutAttribute _attribute;
}
+ (id)_anchorOf:(id)item attribute:(NSLayoutAttribute)attribute {
  NSLayoutAnchor *anchor = [self new];
  anchor->_item = item;
  anchor->_attribute = attribute;
  return anchor;
}
- (NSLayoutConstraint *)_equalTo:(NSLayoutAnchor *)other
                        constant:(CGFloat)constant {
  return [NSLayoutConstraint
      constraintWithItem:_item
               attribute:_attribute
               relatedBy:NSLayoutRelationEqual
                  toItem:other ? other->_item : nil
               attribute:other ? other->_attribute
                               : NSLayoutAttributeNotAnAttribute
              multiplier:1
                constant:constant];
}
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor {
  return [self _equalTo:anchor constant:0];
}
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor
                                       constant:(CGFloat)constant {
  return [self _equalTo:anchor constant:constant];
}
@end

@implementation NSLayoutDimension
- (NSLayoutConstraint *)constraintEqualToConstant:(CGFloat)constant {
  return [self _equalTo:nil constant:constant];
}
@end

#define ANCHOR(Type, name, Attribute)                                          \
  -(Type *)name##Anchor {                                                      \
    return [Type _anchorOf:self attribute:NSLayoutAttribute##Attribute];       \
  }
#define ANCHORS                                                                \
  ANCHOR(NSLayoutAnchor, left, Left)                                           \
  ANCHOR(NSLayoutAnchor, right, Right)                                         \
  ANCHOR(NSLayoutAnchor, top, Top)                                             \
  ANCHOR(NSLayoutAnchor, bottom, Bottom)                                       \
  ANCHOR(NSLayoutAnchor, leading, Leading)                                     \
  ANCHOR(NSLayoutAnchor, trailing, Trailing)                                   \
  ANCHOR(NSLayoutAnchor, centerX, CenterX)                                     \
  ANCHOR(NSLayoutAnchor, centerY, CenterY)                                     \
  ANCHOR(NSLayoutDimension, width, Width)                                      \
  ANCHOR(NSLayoutDimension, height, Height)

@implementation UILayoutGuide
@end

@implementation UILayoutGuide (Anchors)
ANCHORS
@end

@implementation UIView (Constraints)
ANCHORS

- (UILayoutGuide *)safeAreaLayoutGuide {
  if (!self._safeAreaGuide) {
    self._safeAreaGuide = [UILayoutGuide new];
    self._safeAreaGuide.owningView = self;
  }
  return self._safeAreaGuide;
}

- (NSArray *)constraints {
  return [self._installedConstraints copy] ?: @[];
}

- (void)addConstraint:(NSLayoutConstraint *)constraint {
  [constraint._container removeConstraint:constraint];
  self._installedConstraints =
      self._installedConstraints ?: [NSMutableArray new];
  [self._installedConstraints addObject:constraint];
  constraint._container = self;
}

- (void)removeConstraint:(NSLayoutConstraint *)constraint {
  if (constraint._container != self)
    return;
  constraint._container = nil;
  [self._installedConstraints removeObjectIdenticalTo:constraint];
}

- (void)addConstraints:(NSArray *)constraints {
  for (NSLayoutConstraint *each in constraints)
    [self addConstraint:each];
}
- (void)removeConstraints:(NSArray *)constraints {
  for (NSLayoutConstraint *each in constraints)
    [self removeConstraint:each];
}
@end
