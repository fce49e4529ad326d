#import "List.h"

typedef UICollectionViewLayoutAttributes Attributes;

@implementation UICollectionView {
  _UICells *_items;
  NSMutableDictionary<NSString *, _UICells *> *_supplements;
  /// Nil when a reload is due.
  NSArray<NSNumber *> *_counts;
  BOOL _isPrepared, _isArranging;
  CGRect _arrangedBounds;
  _UIUpdate *_update;
}
@dynamic delegate;

- (instancetype)initWithFrame:(CGRect)frame
         collectionViewLayout:(UICollectionViewLayout *)layout {
  if (!layout)
    raiseException(NSInvalidArgumentException,
                   @"UICollectionView must be initialized with a non-nil "
                   @"layout parameter");
  if ((self = [super initWithFrame:frame]))
    self.collectionViewLayout = layout;
  return self;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _items = [[_UICells alloc] initWithPool:[_UIReusePool new]];
  _supplements = [NSMutableDictionary new];
  _allowsSelection = YES;
  __weak UICollectionView *view = self;
  _items.didRemove = ^(id cell, NSIndexPath *path) {
    if (ANSWERS(view.delegate,
                collectionView:didEndDisplayingCell:forItemAtIndexPath:))
      [view.delegate collectionView:view
               didEndDisplayingCell:cell
                 forItemAtIndexPath:path];
  };
}

- (void)setCollectionViewLayout:(UICollectionViewLayout *)layout {
  _collectionViewLayout.collectionView = nil;
  _collectionViewLayout = layout;
  layout.collectionView = self;
  [layout invalidateLayout];
}
- (void)setCollectionViewLayout:(UICollectionViewLayout *)layout
                       animated:(BOOL)animated {
  self.collectionViewLayout = layout;
}
- (void)setBackgroundView:(UIView *)view {
  _backgroundView = [self _replacePart:_backgroundView with:view];
}
- (void)setDataSource:(id<UICollectionViewDataSource>)source {
  _dataSource = source;
  _counts = nil;
  [_collectionViewLayout invalidateLayout];
}
- (void)reloadData {
  _counts = nil;
  [_collectionViewLayout invalidateLayout];
}

#pragma mark Reuse

- (_UICells *)_cellsOfKind:(NSString *)kind {
  if (kind && !_supplements[kind])
    _supplements[kind] = [[_UICells alloc] initWithPool:[_UIReusePool new]];
  return kind ? _supplements[kind] : _items;
}
- (_UIReusePool *)_poolOfKind:(NSString *)kind {
  return [self _cellsOfKind:kind].pool;
}

static Maker makerOf(Class cls) {
  Maker maker = ^UIView * {
    return [[cls alloc] initWithFrame:CGRectZero];
  };
  return cls ? maker : nil;
}

- (void)registerClass:(Class)cls
    forCellWithReuseIdentifier:(NSString *)identifier {
  _items.pool.makers[identifier] = makerOf(cls);
}
- (void)registerClass:(Class)cls
    forSupplementaryViewOfKind:(NSString *)kind
           withReuseIdentifier:(NSString *)identifier {
  [self _poolOfKind:kind].makers[identifier] = makerOf(cls);
}
- (void)registerNib:(UINib *)nib
    forCellWithReuseIdentifier:(NSString *)identifier {
  [_items.pool registerNib:nib identifier:identifier];
}
- (void)registerNib:(UINib *)nib
    forSupplementaryViewOfKind:(NSString *)kind
           withReuseIdentifier:(NSString *)identifier {
  [[self _poolOfKind:kind] registerNib:nib identifier:identifier];
}

- (id)dequeueReusableCellWithReuseIdentifier:(NSString *)identifier
                                forIndexPath:(NSIndexPath *)path {
  UIView *cell = [_items.pool dequeueOrRaise:identifier];
  cell.bounds =
      [_collectionViewLayout layoutAttributesForItemAtIndexPath:path].bounds;
  return cell;
}
- (id)dequeueReusableSupplementaryViewOfKind:(NSString *)kind
                         withReuseIdentifier:(NSString *)identifier
                                forIndexPath:(NSIndexPath *)path {
  UIView *view = [[self _poolOfKind:kind] dequeueOrRaise:identifier];
  view.bounds =
      [_collectionViewLayout layoutAttributesForSupplementaryViewOfKind:kind
                                                            atIndexPath:path]
          .bounds;
  return view;
}

#pragma mark Counting

- (NSArray *)_askCounts {
  NSMutableArray *counts = [NSMutableArray new];
  NSInteger sections = ANSWERS(_dataSource, numberOfSectionsInCollectionView:)
                           ? [_dataSource numberOfSectionsInCollectionView:self]
                           : 1;
  for (NSInteger section = 0; section < sections; section++)
    [counts addObject:@(MAX(0, [_dataSource collectionView:self
                                    numberOfItemsInSection:section]))];
  return counts;
}

- (NSInteger)numberOfSections {
  if (!_counts) {
    _counts = self._askCounts;
    [_items reset];
    [_supplements.allValues makeObjectsPerformSelector:@selector(reset)];
  }
  return _counts.count;
}
- (NSInteger)numberOfItemsInSection:(NSInteger)section {
  return section >= 0 && section < self.numberOfSections
             ? _counts[section].integerValue
             : 0;
}

#pragma mark Showing

- (void)_layoutDidInvalidate {
  _isPrepared = NO;
  [self setNeedsLayout];
}

- (UICollectionViewLayout *)_preparedLayout {
  UICollectionViewLayout *layout = _collectionViewLayout;
  CGRect old = _arrangedBounds;
  _arrangedBounds = self.bounds;
  if (!CGSizeEqualToSize(old.size, self.bounds.size) ||
      (!CGRectEqualToRect(old, self.bounds) &&
       [layout shouldInvalidateLayoutForBoundsChange:self.bounds]))
    [layout invalidateLayout];
  if (!_isPrepared) {
    [self numberOfSections];
    [layout prepareLayout];
    _isPrepared = YES;
    self.contentSize = layout.collectionViewContentSize;
  }
  return layout;
}

static void apply(Attributes *attributes, UICollectionReusableView *view) {
  view.bounds = attributes.bounds;
  view.center = attributes.center;
  view.alpha = attributes.alpha;
  view.layer.transform = attributes.transform3D;
  view.layer.zPosition = attributes.zIndex;
  [view applyLayoutAttributes:attributes];
}

- (UIView *)_makeViewOfKind:(NSString *)kind at:(NSIndexPath *)path {
  UICollectionViewCell *cell =
      kind ? (id)[_dataSource collectionView:self
                 viewForSupplementaryElementOfKind:kind
                                       atIndexPath:path]
           : [_dataSource collectionView:self cellForItemAtIndexPath:path];
  if (!cell)
    raiseException(NSInternalInconsistencyException,
                   @"%@ failed to obtain a view from its dataSource",
                   self.class);
  if (kind)
    return cell;
  cell.selected = [_items.selection containsObject:path];
  if (ANSWERS(self.delegate,
              collectionView:willDisplayCell:forItemAtIndexPath:))
    [self.delegate collectionView:self
                  willDisplayCell:cell
               forItemAtIndexPath:path];
  return cell;
}

- (void)_show:(NSArray<Attributes *> *)elements ofKind:(NSString *)kind {
  NSMutableArray<Attributes *> *shown = [NSMutableArray new];
  for (Attributes *each in elements)
    if ((kind ? [kind isEqual:each.representedElementKind]
              : !each.representedElementKind) &&
        !each.hidden &&
        !CGRectIsEmpty(CGRectIntersection(each.frame, self.bounds)))
      [shown addObject:each];
  _UICells *cells = [self _cellsOfKind:kind];
  [cells show:[shown valueForKey:@"indexPath"]
           in:self
         with:^(NSIndexPath *path) {
           return [self _makeViewOfKind:kind at:path];
         }];
  for (Attributes *each in shown)
    apply(each, [cells cellAt:each.indexPath]);
}

- (void)layoutSubviews {
  if (_isArranging || _update || !_dataSource)
    return;
  _isArranging = YES;
  @try {
    _backgroundView.frame = self.bounds;
    NSArray *elements =
        [self._preparedLayout layoutAttributesForElementsInRect:self.bounds];
    [self _show:elements ofKind:nil];
    if (ANSWERS(_dataSource,
                collectionView:viewForSupplementaryElementOfKind:atIndexPath:))
      for (NSString *kind in
           [_supplements.allKeys sortedArrayUsingSelector:@selector(compare:)]
               .reverseObjectEnumerator)
        [self _show:elements ofKind:kind];
  } @finally {
    _isArranging = NO;
  }
}

- (NSArray *)visibleCells {
  return _items.visibleCells;
}
- (NSArray *)indexPathsForVisibleItems {
  return _items.visiblePaths;
}
- (UICollectionViewCell *)cellForItemAtIndexPath:(NSIndexPath *)path {
  return [_items cellAt:path];
}
- (NSIndexPath *)indexPathForCell:(UICollectionViewCell *)cell {
  return [_items pathOf:cell];
}

- (NSIndexPath *)indexPathForItemAtPoint:(CGPoint)point {
  for (Attributes *each in [self._preparedLayout
           layoutAttributesForElementsInRect:(CGRect){point, {1, 1}}])
    if (!each.representedElementKind && CGRectContainsPoint(each.frame, point))
      return each.indexPath;
  return nil;
}

- (CGPoint)_restingOffsetNear:(CGPoint)offset {
  return [_collectionViewLayout
      targetContentOffsetForProposedContentOffset:[super
                                                      _restingOffsetNear:offset]
                            withScrollingVelocity:CGPointZero];
}

#pragma mark Updating

- (void)_change:(void(NS_NOESCAPE ^)(_UIUpdate *update))change {
  if (_update) {
    change(_update);
    return;
  }
  _UIUpdate *update = _update = [_UIUpdate new];
  @try {
    change(update);
  } @finally {
    _update = nil;
  }
  NSArray *old = _counts;
  [_collectionViewLayout invalidateLayout];
  if (!old)
    return;
  _counts = self._askCounts;
  [_items apply:update];
  [_supplements.allValues makeObjectsPerformSelector:@selector(reset)];
  [update checkCounts:old against:_counts];
}

- (void)performBatchUpdates:(void(NS_NOESCAPE ^)(void))updates
                 completion:(void (^)(BOOL))completion {
  [self _change:^(__unused _UIUpdate *update) {
    if (updates)
      updates();
  }];
  if (completion)
    performLater(^{
      completion(YES);
    });
}

#define UPDATE(change)                                                         \
  [self _change:^(_UIUpdate * update) {                                        \
    change;                                                                    \
  }]

- (void)insertItemsAtIndexPaths:(NSArray *)paths {
  UPDATE([update.inserted addObjectsFromArray:paths]);
}
- (void)deleteItemsAtIndexPaths:(NSArray *)paths {
  UPDATE([update.deleted addObjectsFromArray:paths]);
}
- (void)reloadItemsAtIndexPaths:(NSArray *)paths {
  UPDATE([update.reloaded addObjectsFromArray:paths]);
}
- (void)moveItemAtIndexPath:(NSIndexPath *)path
                toIndexPath:(NSIndexPath *)destination {
  UPDATE([update move:path to:destination]);
}
- (void)insertSections:(NSIndexSet *)sections {
  UPDATE([update.insertedSections addIndexes:sections]);
}
- (void)deleteSections:(NSIndexSet *)sections {
  UPDATE([update.deletedSections addIndexes:sections]);
}
- (void)reloadSections:(NSIndexSet *)sections {
  UPDATE([update.reloadedSections addIndexes:sections]);
}

#pragma mark Selecting

/// The offset on one axis. `bits` asks for the start, the middle or the end.
static CGFloat aligned(CGFloat offset, CGFloat start, CGFloat slack,
                       NSUInteger bits) {
  return bits & 1   ? start
         : bits & 2 ? start - slack / 2
         : bits & 4 ? start - slack
                    : offset;
}

- (void)scrollToItemAtIndexPath:(NSIndexPath *)path
               atScrollPosition:(UICollectionViewScrollPosition)position
                       animated:(BOOL)animated {
  if (path.item < 0 || path.item >= [self numberOfItemsInSection:path.section])
    raiseException(NSInvalidArgumentException,
                   @"attempt to scroll to invalid index path: %@", path);
  CGRect item = [self._preparedLayout layoutAttributesForItemAtIndexPath:path]
                    .frame,
         shown = self.bounds;
  if (position == UICollectionViewScrollPositionNone) {
    [self scrollRectToVisible:item animated:animated];
    return;
  }
  CGPoint offset = {aligned(shown.origin.x, item.origin.x,
                            shown.size.width - item.size.width, position >> 3),
                    aligned(shown.origin.y, item.origin.y,
                            shown.size.height - item.size.height, position)};
  [self setContentOffset:[self _clampedOffset:offset] animated:animated];
}

- (NSArray *)indexPathsForSelectedItems {
  return _counts ? _items.selection : @[];
}

- (void)selectItemAtIndexPath:(NSIndexPath *)path
                     animated:(BOOL)animated
               scrollPosition:(UICollectionViewScrollPosition)position {
  [self numberOfSections];
  [_items select:path keepingOthers:_allowsMultipleSelection];
  if (path && position != UICollectionViewScrollPositionNone)
    [self scrollToItemAtIndexPath:path
                 atScrollPosition:position
                         animated:animated];
}

- (void)deselectItemAtIndexPath:(NSIndexPath *)path animated:(BOOL)animated {
  [_items deselect:path];
}

- (void)_userDeselects:(NSIndexPath *)path {
  [_items deselect:path];
  if (path &&
      ANSWERS(self.delegate, collectionView:didDeselectItemAtIndexPath:))
    [self.delegate collectionView:self didDeselectItemAtIndexPath:path];
}

- (void)_tapCellAt:(NSIndexPath *)path {
  id<UICollectionViewDelegate> delegate = self.delegate;
  if (!path || !_allowsSelection)
    return;
  BOOL wasSelected = [_items.selection containsObject:path];
  if (_allowsMultipleSelection && wasSelected) {
    [self _userDeselects:path];
    return;
  }
  if (ANSWERS(delegate, collectionView:shouldSelectItemAtIndexPath:) &&
      ![delegate collectionView:self shouldSelectItemAtIndexPath:path])
    return;
  if (!_allowsMultipleSelection && !wasSelected)
    [self _userDeselects:_items.selection.firstObject];
  [_items select:path keepingOthers:_allowsMultipleSelection];
  UIView *cell = [_items cellAt:path];
  if (cell._selectionAction)
    cell._selectionAction(cell);
  if (ANSWERS(delegate, collectionView:didSelectItemAtIndexPath:))
    [delegate collectionView:self didSelectItemAtIndexPath:path];
}

- (BOOL)_chooseRowAt:(NSIndexPath *)path {
  if (path.item < 0 || path.item >= [self numberOfItemsInSection:path.section])
    return NO;
  if (![_items cellAt:path])
    [self scrollToItemAtIndexPath:path
                 atScrollPosition:UICollectionViewScrollPositionNone
                         animated:NO];
  [self layoutIfNeeded];
  [self _tapCellAt:path];
  return YES;
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self _tapCellAt:[_items pathOf:touches.anyObject.view]];
}
@end
