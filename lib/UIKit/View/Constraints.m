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
- (NSLayoutConstraint *)_relate:(NSLayoutRelation)relation
                             to:(NSLayoutAnchor *)other
                     multiplier:(CGFloat)multiplier
                       constant:(CGFloat)constant {
  return [NSLayoutConstraint
      constraintWithItem:_item
               attribute:_attribute
               relatedBy:relation
                  toItem:other ? other->_item : nil
               attribute:other ? other->_attribute
                               : NSLayoutAttributeNotAnAttribute
              multiplier:multiplier
                constant:constant];
}

#define TO_ANCHOR(Relation)                                                    \
  -(NSLayoutConstraint *)constraint##Relation##ToAnchor                        \
      : (NSLayoutAnchor *)anchor {                                             \
    return [self constraint##Relation##ToAnchor:anchor constant:0];            \
  }                                                                            \
  -(NSLayoutConstraint *)constraint##Relation##ToAnchor                        \
      : (NSLayoutAnchor *)anchor constant : (CGFloat)constant {                \
    return [self _relate:NSLayoutRelation##Relation                            \
                      to:anchor                                                \
              multiplier:1                                                     \
                constant:constant];                                            \
  }
TO_ANCHOR(Equal)
TO_ANCHOR(LessThanOrEqual)
TO_ANCHOR(GreaterThanOrEqual)
@end

@implementation NSLayoutXAxisAnchor
@end
@implementation NSLayoutYAxisAnchor
@end

@implementation NSLayoutDimension
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutDimension *)anchor
                                     multiplier:(CGFloat)multiplier {
  return [self constraintEqualToAnchor:anchor multiplier:multiplier constant:0];
}
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutDimension *)anchor
                                     multiplier:(CGFloat)multiplier
                                       constant:(CGFloat)constant {
  return [self _relate:NSLayoutRelationEqual
                    to:anchor
            multiplier:multiplier
              constant:constant];
}

#define TO_CONSTANT(Relation)                                                  \
  -(NSLayoutConstraint *)constraint##Relation##ToConstant                      \
      : (CGFloat)constant {                                                    \
    return [self _relate:NSLayoutRelation##Relation                            \
                      to:nil                                                   \
              multiplier:1                                                     \
                constant:constant];                                            \
  }
TO_CONSTANT(Equal)
TO_CONSTANT(LessThanOrEqual)
TO_CONSTANT(GreaterThanOrEqual)
@end

#define ANCHOR(Type, name, Attribute)                                          \
  -(Type *)name##Anchor {                                                      \
    return [Type _anchorOf:self attribute:NSLayoutAttribute##Attribute];       \
  }
#define ANCHORS                                                                \
  ANCHOR(NSLayoutXAxisAnchor, left, Left)                                      \
  ANCHOR(NSLayoutXAxisAnchor, right, Right)                                    \
  ANCHOR(NSLayoutXAxisAnchor, leading, Leading)                                \
  ANCHOR(NSLayoutXAxisAnchor, trailing, Trailing)                              \
  ANCHOR(NSLayoutXAxisAnchor, centerX, CenterX)                                \
  ANCHOR(NSLayoutYAxisAnchor, top, Top)                                        \
  ANCHOR(NSLayoutYAxisAnchor, bottom, Bottom)                                  \
  ANCHOR(NSLayoutYAxisAnchor, centerY, CenterY)                                \
  ANCHOR(NSLayoutDimension, width, Width)                                      \
  ANCHOR(NSLayoutDimension, height, Height)

@implementation UILayoutGuide
@end

@implementation UILayoutGuide (Anchors)
ANCHORS
@end

const CGFloat UIViewNoIntrinsicMetric = -1;

@implementation UIView (Installing)
- (void)_installConstraint:(NSLayoutConstraint *)constraint {
  [constraint._container removeConstraint:constraint];
  self._installedConstraints =
      self._installedConstraints ?: [NSMutableArray new];
  [self._installedConstraints addObject:constraint];
  constraint._container = self;
}

- (void)_removeOuterConstraints {
  for (UIView *outer = self.superview; outer; outer = outer.superview)
    for (NSLayoutConstraint *each in [outer._installedConstraints copy])
      if ([viewOfItem(each.firstItem) isDescendantOfView:self] ||
          [viewOfItem(each.secondItem) isDescendantOfView:self])
        [outer removeConstraint:each];
}
@end

@implementation UIView (Constraints)
ANCHORS

static UILayoutGuide *guideOf(UIView *view) {
  UILayoutGuide *guide = [UILayoutGuide new];
  guide.owningView = view;
  return guide;
}

- (UILayoutGuide *)safeAreaLayoutGuide {
  return self._safeAreaGuide = self._safeAreaGuide ?: guideOf(self);
}
- (UILayoutGuide *)layoutMarginsGuide {
  return self._marginsGuide = self._marginsGuide ?: guideOf(self);
}

- (CGSize)intrinsicContentSize {
  return CGSizeMake(UIViewNoIntrinsicMetric, UIViewNoIntrinsicMetric);
}
- (void)invalidateIntrinsicContentSize {
  [self.superview setNeedsLayout];
}
- (BOOL)needsUpdateConstraints {
  return !self._constraintsAreCurrent;
}
- (void)setNeedsUpdateConstraints {
  self._constraintsAreCurrent = NO;
  [self.layer setNeedsLayout];
}
- (void)updateConstraints {
  self._constraintsAreCurrent = YES;
}

- (void)updateConstraintsIfNeeded {
  for (UIView *child in self.subviews)
    [child updateConstraintsIfNeeded];
  if (self._constraintsAreCurrent)
    return;
  self._constraintsAreCurrent = YES;
  if (self._owner)
    [self._owner updateViewConstraints];
  else
    [self updateConstraints];
}

- (NSArray *)constraints {
  return [self._installedConstraints copy] ?: @[];
}

- (void)addConstraint:(NSLayoutConstraint *)constraint {
  warnOnce(@"constraints are kept but not solved, so they move no view");
  [self _installConstraint:constraint];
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

#define PRIORITY(Name, values, usual)                                          \
  -(UILayoutPriority)content##Name##PriorityForAxis                            \
      : (UILayoutConstraintAxis)axis {                                         \
    return (self.values[@(axis)] ?: @(usual)).floatValue;                      \
  }                                                                            \
  -(void)setContent##Name##Priority : (UILayoutPriority)priority forAxis       \
      : (UILayoutConstraintAxis)axis {                                         \
    self.values = self.values ?: [NSMutableDictionary new];                    \
    self.values[@(axis)] = @(priority);                                        \
  }
PRIORITY(Hugging, _huggings, UILayoutPriorityDefaultLow)
PRIORITY(CompressionResistance, _resistances, UILayoutPriorityDefaultHigh)
@end
