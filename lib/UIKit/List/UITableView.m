#import "List.h"

const CGFloat UITableViewAutomaticDimension = -1;

static const CGFloat DefaultRowHeight = 44, DefaultHeaderHeight = 28;

/// Where a section's extra view is. Each is that row of the section's margins.
enum { Header, Footer };

@implementation UITableView {
  _UICells *_rows, *_margins;
  _UIPlaces *_rowPlaces, *_marginPlaces;
  /// Whether the places are those of the data, and the cells too.
  BOOL _isMeasured, _isLoaded;
  BOOL _isAskingForCells;
  CGFloat _measuredWidth;
  NSInteger _updateDepth;
  _UIUpdate *_update;
}
@dynamic delegate;

- (instancetype)initWithFrame:(CGRect)frame {
  return [self initWithFrame:frame style:UITableViewStylePlain];
}

- (instancetype)initWithFrame:(CGRect)frame style:(UITableViewStyle)style {
  if ((self = [super initWithFrame:frame]))
    _style = style;
  return self;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _rows = [[_UICells alloc] initWithPool:[_UIReusePool new]];
  _margins = [[_UICells alloc] initWithPool:[_UIReusePool new]];
  __weak UITableView *table = self;
  _rows.didRemove = ^(id cell, NSIndexPath *path) {
    if (ANSWERS(table.delegate,
                tableView:didEndDisplayingCell:forRowAtIndexPath:))
      [table.delegate tableView:table
           didEndDisplayingCell:cell
              forRowAtIndexPath:path];
  };
  _rowHeight = _sectionHeaderHeight = _sectionFooterHeight =
      UITableViewAutomaticDimension;
  _estimatedRowHeight = _estimatedSectionHeaderHeight =
      _estimatedSectionFooterHeight = UITableViewAutomaticDimension;
  _separatorStyle = UITableViewCellSeparatorStyleSingleLine;
  _allowsSelection = self.alwaysBounceVertical = YES;
}

- (void)setDataSource:(id<UITableViewDataSource>)source {
  _dataSource = source;
  _isLoaded = NO;
  [self _remeasure];
}
- (void)setRowHeight:(CGFloat)height {
  _rowHeight = height;
  [self _remeasure];
}
- (void)setTableHeaderView:(UIView *)view {
  _tableHeaderView = [self _replacePart:_tableHeaderView with:view];
  [self _remeasure];
}
- (void)setTableFooterView:(UIView *)view {
  _tableFooterView = [self _replacePart:_tableFooterView with:view];
  [self _remeasure];
}
- (void)setBackgroundView:(UIView *)view {
  _backgroundView = [self _replacePart:_backgroundView with:view];
}

#pragma mark Reuse

- (_UIReusePool *)_poolOfKind:(NSString *)kind {
  return kind ? _margins.pool : _rows.pool;
}

- (void)registerClass:(Class)cls forCellReuseIdentifier:(NSString *)identifier {
  Maker maker = ^UIView * {
    return [[cls alloc] initWithStyle:UITableViewCellStyleDefault
                      reuseIdentifier:identifier];
  };
  _rows.pool.makers[identifier] = cls ? maker : nil;
}
- (void)registerClass:(Class)cls
    forHeaderFooterViewReuseIdentifier:(NSString *)identifier {
  Maker maker = ^UIView * {
    return [[cls alloc] initWithReuseIdentifier:identifier];
  };
  _margins.pool.makers[identifier] = cls ? maker : nil;
}
- (void)registerNib:(UINib *)nib forCellReuseIdentifier:(NSString *)identifier {
  [_rows.pool registerNib:nib identifier:identifier];
}
- (void)registerNib:(UINib *)nib
    forHeaderFooterViewReuseIdentifier:(NSString *)identifier {
  [_margins.pool registerNib:nib identifier:identifier];
}
- (id)dequeueReusableHeaderFooterViewWithIdentifier:(NSString *)identifier {
  return [_margins.pool dequeue:identifier];
}
- (id)dequeueReusableCellWithIdentifier:(NSString *)identifier {
  return [_rows.pool dequeue:identifier];
}
- (id)dequeueReusableCellWithIdentifier:(NSString *)identifier
                           forIndexPath:(NSIndexPath *)path {
  UIView *cell = [_rows.pool dequeueOrRaise:identifier];
  cell.frame = [_rowPlaces frameAt:path];
  return cell;
}

#pragma mark Measuring

- (void)_remeasure {
  _isMeasured = NO;
  [self setNeedsLayout];
}

/// On the screen, it asks for the counts at once, and for the cells at the next
/// layout.
- (void)reloadData {
  _isLoaded = NO;
  [self _remeasure];
  if (self.window && !_isAskingForCells)
    [self _places];
}

- (NSString *)_titleOf:(NSInteger)margin section:(NSInteger)section {
  if (margin == Header)
    return ANSWERS(_dataSource, tableView:titleForHeaderInSection:)
               ? [_dataSource tableView:self titleForHeaderInSection:section]
               : nil;
  return ANSWERS(_dataSource, tableView:titleForFooterInSection:)
             ? [_dataSource tableView:self titleForFooterInSection:section]
             : nil;
}

- (BOOL)_delegateMakes:(NSInteger)margin {
  return margin == Header
             ? ANSWERS(self.delegate, tableView:viewForHeaderInSection:)
             : ANSWERS(self.delegate, tableView:viewForFooterInSection:);
}

- (CGFloat)_heightOf:(NSInteger)margin section:(NSInteger)section {
  id<UITableViewDelegate> delegate = self.delegate;
  CGFloat height = -1, usual = margin == Header ? _sectionHeaderHeight
                                                : _sectionFooterHeight;
  if (margin == Header &&
      ANSWERS(delegate, tableView:heightForHeaderInSection:))
    height = [delegate tableView:self heightForHeaderInSection:section];
  if (margin == Footer &&
      ANSWERS(delegate, tableView:heightForFooterInSection:))
    height = [delegate tableView:self heightForFooterInSection:section];
  if (height >= 0)
    return height;
  if (![self _delegateMakes:margin] &&
      ![self _titleOf:margin section:section].length)
    return 0;
  return usual >= 0 ? usual : DefaultHeaderHeight;
}

- (void)_measure {
  _UIPlaces *rows = [_UIPlaces new], *margins = [_UIPlaces new];
  __block CGFloat y = 0;
  CGRect (^next)(CGFloat) = ^(CGFloat height) {
    y += height;
    return CGRectMake(0, y - height, self.bounds.size.width, height);
  };
  BOOL asksHeights = ANSWERS(self.delegate, tableView:heightForRowAtIndexPath:);
  NSInteger sections = ANSWERS(_dataSource, numberOfSectionsInTableView:)
                           ? [_dataSource numberOfSectionsInTableView:self]
                           : 1;
  _tableHeaderView.frame = next(_tableHeaderView.frame.size.height);
  for (NSInteger section = 0; section < sections; section++) {
    [rows addSection];
    [margins addSection];
    NSInteger count = [_dataSource tableView:self
                       numberOfRowsInSection:section];
    [margins addPlace:next([self _heightOf:Header section:section])];
    for (NSInteger row = 0; row < count; row++) {
      CGFloat height = asksHeights
                           ? [self.delegate tableView:self
                                 heightForRowAtIndexPath:pathAt(section, row)]
                           : _rowHeight;
      [rows addPlace:next(height < 0 ? DefaultRowHeight : height)];
    }
    [margins addPlace:next([self _heightOf:Footer section:section])];
  }
  _tableFooterView.frame = next(_tableFooterView.frame.size.height);
  _rowPlaces = rows;
  _marginPlaces = margins;
  self.contentSize = CGSizeMake(self.bounds.size.width, y);
  if (self.contentOffset.y > 0)
    self.contentOffset = [self _clampedOffset:self.contentOffset];
}

/// The rows' places, after any reload that is due.
- (_UIPlaces *)_places {
  if (!_isLoaded) {
    _isLoaded = YES;
    [_rows reset];
    [_margins reset];
  }
  if (!_isMeasured || _measuredWidth != self.bounds.size.width) {
    _isMeasured = YES;
    _measuredWidth = self.bounds.size.width;
    [self _measure];
  }
  return _rowPlaces;
}

#pragma mark Showing

- (UIView *)_makeCellAt:(NSIndexPath *)path {
  UITableViewCell *cell = [_dataSource tableView:self
                           cellForRowAtIndexPath:path];
  if (!cell)
    raiseException(NSInternalInconsistencyException,
                   @"%@ failed to obtain a cell from its dataSource",
                   self.class);
  cell.frame = [_rowPlaces frameAt:path];
  cell.selected = [_rows.selection containsObject:path];
  if (cell.editing != _editing)
    cell.editing = _editing;
  if (ANSWERS(self.delegate, tableView:willDisplayCell:forRowAtIndexPath:))
    [self.delegate tableView:self willDisplayCell:cell forRowAtIndexPath:path];
  return cell;
}

- (UIView *)_makeMarginAt:(NSIndexPath *)path {
  UIView *view =
      ![self _delegateMakes:path.row] ? nil
      : path.row == Header
          ? [self.delegate tableView:self viewForHeaderInSection:path.section]
          : [self.delegate tableView:self viewForFooterInSection:path.section];
  if (view)
    return view;
  UITableViewHeaderFooterView *plain = [UITableViewHeaderFooterView new];
  plain.textLabel.text = [self _titleOf:path.row section:path.section];
  return plain;
}

- (void)layoutSubviews {
  if (_isAskingForCells || _updateDepth)
    return;
  _UIPlaces *places = self._places;
  _backgroundView.frame = self.bounds;
  _isAskingForCells = YES;
  @try {
    [_rows show:_dataSource ? [places pathsInRect:self.bounds] : @[]
             in:self
           with:^(NSIndexPath *path) {
             return [self _makeCellAt:path];
           }];
    [_margins show:[_marginPlaces pathsInRect:self.bounds]
                in:self
              with:^(NSIndexPath *path) {
                return [self _makeMarginAt:path];
              }];
  } @finally {
    _isAskingForCells = NO;
  }
  for (NSIndexPath *path in _rows.visiblePaths)
    [(UIView *)[_rows cellAt:path] setFrame:[places frameAt:path]];
  for (NSIndexPath *path in _margins.visiblePaths)
    [(UIView *)[_margins cellAt:path] setFrame:[_marginPlaces frameAt:path]];
}

- (NSInteger)numberOfSections {
  return self._places.counts.count;
}
- (NSInteger)numberOfRowsInSection:(NSInteger)section {
  NSArray<NSNumber *> *counts = self._places.counts;
  return (NSUInteger)section < counts.count ? counts[section].integerValue : 0;
}
- (CGRect)rectForRowAtIndexPath:(NSIndexPath *)path {
  return [self._places frameAt:path];
}
- (NSIndexPath *)indexPathForRowAtPoint:(CGPoint)point {
  return [self._places pathsInRect:(CGRect){point, {1e-3, 1e-3}}].firstObject;
}
- (NSArray *)visibleCells {
  [self layoutIfNeeded];
  return _rows.visibleCells;
}
- (NSArray *)indexPathsForVisibleRows {
  return [self._places pathsInRect:self.bounds];
}
- (id)cellForRowAtIndexPath:(NSIndexPath *)path {
  return [_rows cellAt:path];
}
- (NSIndexPath *)indexPathForCell:(UITableViewCell *)cell {
  return [_rows pathOf:cell];
}

#pragma mark Updating

- (void)beginUpdates {
  if (!_updateDepth++)
    _update = [_UIUpdate new];
}

- (void)endUpdates {
  if (!_updateDepth || --_updateDepth)
    return;
  _UIUpdate *update = _update;
  NSArray *counts = _isLoaded ? _rowPlaces.counts : nil;
  [self _remeasure];
  if (!counts)
    return;
  [_rows apply:update];
  [_margins reset];
  [update checkCounts:counts against:self._places.counts];
  if (self.window)
    [self layoutSubviews];
}

- (void)performBatchUpdates:(void(NS_NOESCAPE ^)(void))updates
                 completion:(void (^)(BOOL))completion {
  [self beginUpdates];
  if (updates)
    updates();
  [self endUpdates];
  if (completion)
    performLater(^{
      completion(YES);
    });
}

#define UPDATE(change)                                                         \
  [self beginUpdates];                                                         \
  change;                                                                      \
  [self endUpdates]

- (void)insertRowsAtIndexPaths:(NSArray *)paths
              withRowAnimation:(UITableViewRowAnimation)animation {
  UPDATE([_update.inserted addObjectsFromArray:paths]);
}
- (void)deleteRowsAtIndexPaths:(NSArray *)paths
              withRowAnimation:(UITableViewRowAnimation)animation {
  UPDATE([_update.deleted addObjectsFromArray:paths]);
}
- (void)reloadRowsAtIndexPaths:(NSArray *)paths
              withRowAnimation:(UITableViewRowAnimation)animation {
  UPDATE([_update.reloaded addObjectsFromArray:paths]);
}
- (void)moveRowAtIndexPath:(NSIndexPath *)path
               toIndexPath:(NSIndexPath *)destination {
  UPDATE([_update move:path to:destination]);
}
- (void)insertSections:(NSIndexSet *)sections
      withRowAnimation:(UITableViewRowAnimation)animation {
  UPDATE([_update.insertedSections addIndexes:sections]);
}
- (void)deleteSections:(NSIndexSet *)sections
      withRowAnimation:(UITableViewRowAnimation)animation {
  UPDATE([_update.deletedSections addIndexes:sections]);
}
- (void)reloadSections:(NSIndexSet *)sections
      withRowAnimation:(UITableViewRowAnimation)animation {
  UPDATE([_update.reloadedSections addIndexes:sections]);
}

#pragma mark Editing

- (void)setEditing:(BOOL)editing {
  [self setEditing:editing animated:NO];
}

- (void)setEditing:(BOOL)editing animated:(BOOL)animated {
  if (editing == _editing)
    return;
  _editing = editing;
  [_rows select:nil keepingOthers:NO];
  for (UITableViewCell *cell in _rows.visibleCells)
    [cell setEditing:editing animated:animated];
}

- (BOOL)_commitEditingAt:(NSIndexPath *)path {
  if (![self._places hasPlaceAt:path] ||
      !ANSWERS(_dataSource, tableView:commitEditingStyle:forRowAtIndexPath:) ||
      (ANSWERS(_dataSource, tableView:canEditRowAtIndexPath:) &&
       ![_dataSource tableView:self canEditRowAtIndexPath:path]))
    return NO;
  UITableViewCellEditingStyle style =
      ANSWERS(self.delegate, tableView:editingStyleForRowAtIndexPath:)
          ? [self.delegate tableView:self editingStyleForRowAtIndexPath:path]
          : UITableViewCellEditingStyleDelete;
  // A swipe can only delete.
  if (style != UITableViewCellEditingStyleDelete &&
      !(_editing && style == UITableViewCellEditingStyleInsert))
    return NO;
  [_dataSource tableView:self commitEditingStyle:style forRowAtIndexPath:path];
  return YES;
}

#pragma mark Selecting

- (void)scrollToRowAtIndexPath:(NSIndexPath *)path
              atScrollPosition:(UITableViewScrollPosition)position
                      animated:(BOOL)animated {
  if (![self._places hasPlaceAt:path])
    raiseException(NSRangeException,
                   @"Attempted to scroll the table view to an out-of-bounds "
                   @"row (%ld) in section %ld",
                   path.row, path.section);
  CGRect row = [_rowPlaces frameAt:path];
  if (position == UITableViewScrollPositionNone) {
    [self scrollRectToVisible:row animated:animated];
    return;
  }
  CGFloat above = (self.bounds.size.height - row.size.height) *
                  (position - UITableViewScrollPositionTop) / 2;
  [self setContentOffset:[self _clampedOffset:CGPointMake(0,
                                                          row.origin.y - above)]
                animated:animated];
}

- (NSArray *)indexPathsForSelectedRows {
  return _isLoaded && _rows.selection.count ? _rows.selection : nil;
}
- (NSIndexPath *)indexPathForSelectedRow {
  return self.indexPathsForSelectedRows.firstObject;
}
- (BOOL)_selectsMany {
  return _editing ? _allowsMultipleSelectionDuringEditing
                  : _allowsMultipleSelection;
}

- (void)selectRowAtIndexPath:(NSIndexPath *)path
                    animated:(BOOL)animated
              scrollPosition:(UITableViewScrollPosition)position {
  [self _places];
  [_rows select:path keepingOthers:self._selectsMany];
  if (path && position != UITableViewScrollPositionNone)
    [self scrollToRowAtIndexPath:path
                atScrollPosition:position
                        animated:animated];
}

- (void)deselectRowAtIndexPath:(NSIndexPath *)path animated:(BOOL)animated {
  [_rows deselect:path];
}

- (void)_userDeselects:(NSIndexPath *)path {
  id<UITableViewDelegate> delegate = self.delegate;
  if (path && ANSWERS(delegate, tableView:willDeselectRowAtIndexPath:))
    path = [delegate tableView:self willDeselectRowAtIndexPath:path];
  [_rows deselect:path];
  if (path && ANSWERS(delegate, tableView:didDeselectRowAtIndexPath:))
    [delegate tableView:self didDeselectRowAtIndexPath:path];
}

- (void)_tapCellAt:(NSIndexPath *)path {
  id<UITableViewDelegate> delegate = self.delegate;
  if (!path || !(self._selectsMany ||
                 (_editing ? _allowsSelectionDuringEditing : _allowsSelection)))
    return;
  if (ANSWERS(delegate, tableView:shouldHighlightRowAtIndexPath:) &&
      ![delegate tableView:self shouldHighlightRowAtIndexPath:path])
    return;
  if (self._selectsMany && [_rows.selection containsObject:path]) {
    [self _userDeselects:path];
    return;
  }
  if (ANSWERS(delegate, tableView:willSelectRowAtIndexPath:) &&
      !(path = [delegate tableView:self willSelectRowAtIndexPath:path]))
    return;
  if (!self._selectsMany && ![_rows.selection containsObject:path])
    [self _userDeselects:_rows.selection.firstObject];
  [_rows select:path keepingOthers:self._selectsMany];
  UIView *cell = [_rows cellAt:path];
  if (cell._selectionAction)
    cell._selectionAction(cell);
  if (ANSWERS(delegate, tableView:didSelectRowAtIndexPath:))
    [delegate tableView:self didSelectRowAtIndexPath:path];
}

- (BOOL)_chooseRowAt:(NSIndexPath *)path {
  if (![self._places hasPlaceAt:path])
    return NO;
  [self scrollRectToVisible:[_rowPlaces frameAt:path] animated:NO];
  [self layoutIfNeeded];
  [self _tapCellAt:path];
  return YES;
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self _tapCellAt:[_rows pathOf:touches.anyObject.view]];
}
@end
