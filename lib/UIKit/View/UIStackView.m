#import "View.h"

/// A view's place along the axis, and its length across it.
typedef struct {
  CGFloat length, breadth;
  BOOL isFixed;
} Slot;

@implementation UIStackView {
  NSMutableArray<UIView *> *_arranged;
  NSMapTable<UIView *, NSValue *> *_firstSizes;
}

- (instancetype)initWithArrangedSubviews:(NSArray *)views {
  if ((self = [self initWithFrame:CGRectZero]))
    for (UIView *view in views)
      [self addArrangedSubview:view];
  return self;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _arranged = [NSMutableArray new];
  _firstSizes = [NSMapTable weakToStrongObjectsMapTable];
}

LAID_OUT(UILayoutConstraintAxis, axis, Axis)
LAID_OUT(UIStackViewDistribution, distribution, Distribution)
LAID_OUT(UIStackViewAlignment, alignment, Alignment)
LAID_OUT(CGFloat, spacing, Spacing)

- (NSArray *)arrangedSubviews {
  return [_arranged copy];
}
- (void)addArrangedSubview:(UIView *)view {
  [self removeArrangedSubview:view];
  [self insertArrangedSubview:view atIndex:_arranged.count];
}

- (void)insertArrangedSubview:(UIView *)view atIndex:(NSUInteger)index {
  [self removeArrangedSubview:view];
  [self addSubview:view];
  [_arranged insertObject:view atIndex:index];
  [_firstSizes setObject:[NSValue valueWithCGSize:view.bounds.size]
                  forKey:view];
}

- (void)removeArrangedSubview:(UIView *)view {
  [_arranged removeObjectIdenticalTo:view];
  [self setNeedsLayout];
}
- (void)willRemoveSubview:(UIView *)view {
  [self removeArrangedSubview:view];
}
- (void)_subviewDidHideOrShow {
  [self setNeedsLayout];
}

static NSLayoutConstraint *constantConstraint(UIView *view, BOOL isHeight) {
  for (NSLayoutConstraint *each in view.constraints)
    if (each.firstItem == view && !each.secondItem &&
        each.relation == NSLayoutRelationEqual &&
        each.firstAttribute ==
            (isHeight ? NSLayoutAttributeHeight : NSLayoutAttributeWidth))
      return each;
  return nil;
}

- (CGFloat)_naturalLengthOf:(UIView *)view isHeight:(BOOL)isHeight {
  NSLayoutConstraint *constraint = constantConstraint(view, isHeight);
  CGSize intrinsic = view.intrinsicContentSize,
         first = [_firstSizes objectForKey:view].CGSizeValue;
  CGFloat length = isHeight ? intrinsic.height : intrinsic.width;
  return constraint    ? constraint.constant
         : length >= 0 ? length
         : isHeight    ? first.height
                       : first.width;
}

/// Makes the lengths fill the room, if the distribution is of that kind.
- (void)_stretch:(Slot *)slots count:(NSUInteger)count room:(CGFloat)room {
  CGFloat total = 0;
  for (NSUInteger i = 0; i < count; i++)
    total += slots[i].length;
  for (NSUInteger i = 0; i < count; i++)
    if (_distribution == UIStackViewDistributionFillEqually) {
      slots[i].length = room / count;
    } else if (_distribution == UIStackViewDistributionFillProportionally) {
      slots[i].length = total ? room * slots[i].length / total : room / count;
    } else if (_distribution == UIStackViewDistributionFill &&
               !slots[i].isFixed) {
      slots[i].length = fmax(0, slots[i].length + room - total);
      return;
    }
}

- (void)layoutSubviews {
  NSArray<UIView *> *views = [_arranged
      objectsAtIndexes:[_arranged indexesOfObjectsPassingTest:^BOOL(
                                      UIView *view, __unused NSUInteger index,
                                      __unused BOOL *stop) {
        return !view.hidden;
      }]];
  NSUInteger count = views.count;
  if (!count)
    return;
  BOOL isVertical = _axis == UILayoutConstraintAxisVertical;
  CGSize size = turned(self.bounds.size, isVertical);
  NS_VALID_UNTIL_END_OF_SCOPE NSMutableData *storage =
      [NSMutableData dataWithLength:count * sizeof(Slot)];
  Slot *slots = storage.mutableBytes;
  for (NSUInteger i = 0; i < count; i++)
    slots[i] = (Slot){[self _naturalLengthOf:views[i] isHeight:isVertical],
                      _alignment == UIStackViewAlignmentFill
                          ? size.height
                          : [self _naturalLengthOf:views[i]
                                          isHeight:!isVertical],
                      constantConstraint(views[i], isVertical) != nil};
  [self _stretch:slots
           count:count
            room:fmax(0, size.width - (count - 1) * _spacing)];

  CGFloat spare = size.width, gaps = fmax(1, count - 1);
  for (NSUInteger i = 0; i < count; i++)
    spare -= slots[i].length;
  CGFloat betweenCenters =
      (size.width - (slots[0].length + slots[count - 1].length) / 2) / gaps;
  CGFloat along = 0;
  for (NSUInteger i = 0; i < count; i++) {
    Slot slot = slots[i];
    if (_distribution == UIStackViewDistributionEqualCentering)
      along =
          fmax(along, (slots[0].length - slot.length) / 2 + i * betweenCenters);
    CGFloat across = (size.height - slot.breadth) *
                     (_alignment == UIStackViewAlignmentCenter
                          ? 0.5
                          : _alignment == UIStackViewAlignmentTrailing);
    views[i].frame = turnedRect(
        CGRectMake(along, across, slot.length, slot.breadth), isVertical);
    along += slot.length + (_distribution == UIStackViewDistributionEqualSpacing
                                ? fmax(_spacing, spare / gaps)
                                : _spacing);
  }
}
@end
