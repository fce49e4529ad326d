#import "Controller/Controller.h"
#import "List.h"

const CGFloat UITableViewAutomaticDimension = -1;

static const CGFloat DefaultRowHeight = 44, DefaultHeaderHeight = 28;

@implementation UITableViewCell {
  UITableViewCellStyle _style;
  UILabel *_mainLabel, *_detailLabel;
  UIImageView *_picture;
}

- (instancetype)initWithStyle:(UITableViewCellStyle)style
              reuseIdentifier:(NSString *)identifier {
  if ((self = [super initWithFrame:CGRectMake(0, 0, 320, DefaultRowHeight)])) {
    _style = style;
    _reuseIdentifier = [identifier copy];
  }
  return self;
}

- (instancetype)initWithFrame:(CGRect)frame {
  return [self initWithStyle:UITableViewCellStyleDefault reuseIdentifier:nil];
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _selectionStyle = UITableViewCellSelectionStyleDefault;
  _contentView = [UIView new];
  _contentView.autoresizingMask = FillsSuperview;
  [self addSubview:_contentView];
}

- (id)_addPart:(UIView *)part {
  part.frame = _contentView.bounds;
  part.autoresizingMask = FillsSuperview;
  [_contentView addSubview:part];
  return part;
}

- (UILabel *)textLabel {
  return _mainLabel = _mainLabel ?: [self _addPart:[UILabel new]];
}
- (UIImageView *)imageView {
  return _picture = _picture ?: [self _addPart:[UIImageView new]];
}
- (UILabel *)detailTextLabel {
  if (!_detailLabel && _style != UITableViewCellStyleDefault)
    _detailLabel = [self _addPart:[UILabel new]];
  return _detailLabel;
}
- (void)setSelected:(BOOL)selected {
  [self setSelected:selected animated:NO];
}
- (void)setSelected:(BOOL)selected animated:(BOOL)animated {
  _selected = selected;
}
- (void)prepareForReuse {
  _selected = NO;
}
@end

@implementation UITableView {
  _UICells *_rows;
  NSMutableArray<UIView *> *_sectionHeaders;
  BOOL _isLoaded;
  CGFloat _loadedWidth;
  NSInteger _updateDepth;
  NSMutableArray<NSIndexPath *> *_inserted, *_deleted;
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
  _rows = [_UICells new];
  _sectionHeaders = [NSMutableArray new];
  _rowHeight = _estimatedRowHeight = UITableViewAutomaticDimension;
  _separatorStyle = UITableViewCellSeparatorStyleSingleLine;
  _allowsSelection = YES;
}

- (void)setDataSource:(id<UITableViewDataSource>)source {
  _dataSource = source;
  [self _invalidate];
}
- (void)setTableHeaderView:(UIView *)view {
  [_tableHeaderView removeFromSuperview];
  _tableHeaderView = view;
  [self _invalidate];
}
- (void)setTableFooterView:(UIView *)view {
  [_tableFooterView removeFromSuperview];
  _tableFooterView = view;
  [self _invalidate];
}

- (void)_registerMaker:(Cell (^)(void))maker identifier:(NSString *)identifier {
  _rows.makers[identifier] = maker;
}
- (void)registerClass:(Class)cls forCellReuseIdentifier:(NSString *)identifier {
  _rows.makers[identifier] = cls ? ^Cell { return [[cls alloc] initWithStyle:UITableViewCellStyleDefault reuseIdentifier:identifier]; } : nil;
}
- (void)registerNib:(UINib *)nib forCellReuseIdentifier:(NSString *)identifier {
  [_rows registerNib:nib identifier:identifier];
}
- (id)dequeueReusableCellWithIdentifier:(NSString *)identifier {
  return [_rows dequeue:identifier];
}
- (id)dequeueReusableCellWithIdentifier:(NSString *)identifier
                           forIndexPath:(NSIndexPath *)path {
  UIView *cell = [_rows dequeueOrRaise:identifier];
  cell.frame = [_rows frameAt:path];
  return cell;
}

#pragma mark Loading

- (void)_invalidate {
  _isLoaded = NO;
  [self setNeedsLayout];
}
- (void)reloadData {
  [self _invalidate];
}

- (void)reloadRowsAtIndexPaths:(NSArray *)paths
              withRowAnimation:(UITableViewRowAnimation)animation {
  for (NSIndexPath *path in paths)
    [self._cells recycleAt:path];
  [self setNeedsLayout];
}

/// Gives the y below the view.
- (CGFloat)_place:(UIView *)view at:(CGFloat)y height:(CGFloat)height {
  view.frame = CGRectMake(0, y, _loadedWidth, height);
  [self addSubview:view];
  return y + height;
}

- (CGFloat)_placeHeaderOf:(NSInteger)section at:(CGFloat)y {
  id<UITableViewDelegate> delegate = self.delegate;
  UIView *header = ANSWERS(delegate, tableView:viewForHeaderInSection:)
                       ? [delegate tableView:self
                             viewForHeaderInSection:section]
                       : nil;
  if (!header && ANSWERS(_dataSource, tableView:titleForHeaderInSection:)) {
    UILabel *label = [UILabel new];
    label.text = [_dataSource tableView:self titleForHeaderInSection:section];
    header = label.text.length ? label : nil;
  }
  if (header)
    [_sectionHeaders addObject:header];
  CGFloat height = ANSWERS(delegate, tableView:heightForHeaderInSection:)
                       ? [delegate tableView:self
                             heightForHeaderInSection:section]
                       : -1;
  return [self _place:header
                   at:y
               height:height >= 0 ? height
                      : header    ? DefaultHeaderHeight
                                  : 0];
}

- (_UICells *)_cells {
  if (_isLoaded && _loadedWidth == self.bounds.size.width)
    return _rows;
  _isLoaded = YES;
  _loadedWidth = self.bounds.size.width;
  [_rows reset];
  [_sectionHeaders makeObjectsPerformSelector:@selector(removeFromSuperview)];
  [_sectionHeaders removeAllObjects];
  BOOL asksHeights = ANSWERS(self.delegate, tableView:heightForRowAtIndexPath:);
  NSInteger sections = ANSWERS(_dataSource, numberOfSectionsInTableView:)
                           ? [_dataSource numberOfSectionsInTableView:self]
                           : 1;
  CGFloat y = [self _place:_tableHeaderView
                        at:0
                    height:_tableHeaderView.frame.size.height];
  for (NSInteger section = 0; section < sections; section++) {
    [_rows addSection];
    NSInteger rows = [_dataSource tableView:self numberOfRowsInSection:section];
    y = [self _placeHeaderOf:section at:y];
    for (NSInteger row = 0; row < rows; row++) {
      CGFloat height =
          asksHeights
              ? [self.delegate tableView:self
                    heightForRowAtIndexPath:[NSIndexPath
                                                indexPathForRow:row
                                                      inSection:section]]
              : _rowHeight;
      height = height < 0 ? DefaultRowHeight : height;
      [_rows addPlace:CGRectMake(0, y, _loadedWidth, height)];
      y += height;
    }
  }
  self.contentSize = CGSizeMake(
      _loadedWidth, [self _place:_tableFooterView
                              at:y
                          height:_tableFooterView.frame.size.height]);
  if (self.contentOffset.y > 0)
    self.contentOffset = [self _clampedOffset:self.contentOffset];
  return _rows;
}

- (void)layoutSubviews {
  [self._cells
      fill:self
      with:^Cell(NSIndexPath *path) {
        UITableViewCell *cell = [self.dataSource tableView:self
                                     cellForRowAtIndexPath:path];
        if (cell && ANSWERS(self.delegate,
                            tableView:willDisplayCell:forRowAtIndexPath:))
          [self.delegate tableView:self
                   willDisplayCell:cell
                 forRowAtIndexPath:path];
        return cell;
      }];
}

- (NSInteger)numberOfSections {
  return self._cells.sectionCount;
}
- (NSInteger)numberOfRowsInSection:(NSInteger)section {
  return [self._cells countInSection:section];
}
- (CGRect)rectForRowAtIndexPath:(NSIndexPath *)path {
  return [self._cells frameAt:path];
}
- (NSArray *)visibleCells {
  [self layoutIfNeeded];
  return _rows.visibleCells;
}
- (NSArray *)indexPathsForVisibleRows {
  [self layoutIfNeeded];
  return _rows.visiblePaths;
}
- (id)cellForRowAtIndexPath:(NSIndexPath *)path {
  return [_rows cellAt:path];
}
- (NSIndexPath *)indexPathForCell:(UITableViewCell *)cell {
  return [_rows pathOf:cell];
}

#pragma mark Updating

- (void)beginUpdates {
  if (_updateDepth++)
    return;
  _inserted = [NSMutableArray new];
  _deleted = [NSMutableArray new];
}

- (void)insertRowsAtIndexPaths:(NSArray *)paths
              withRowAnimation:(UITableViewRowAnimation)animation {
  [self beginUpdates];
  [_inserted addObjectsFromArray:paths];
  [self endUpdates];
}

- (void)deleteRowsAtIndexPaths:(NSArray *)paths
              withRowAnimation:(UITableViewRowAnimation)animation {
  [self beginUpdates];
  [_deleted addObjectsFromArray:paths];
  [self endUpdates];
}

static NSIndexSet *rowsIn(NSArray<NSIndexPath *> *paths, NSInteger section) {
  NSMutableIndexSet *rows = [NSMutableIndexSet new];
  for (NSIndexPath *path in paths)
    if (path.section == section)
      [rows addIndex:path.row];
  return rows;
}

/// Where a row is after the update. Nil if it was deleted.
- (NSIndexPath *)_updatedPath:(NSIndexPath *)path {
  if (!path || [_deleted containsObject:path])
    return nil;
  __block NSUInteger row =
      path.row - [rowsIn(_deleted, path.section)
                     countOfIndexesInRange:NSMakeRange(0, path.row)];
  [rowsIn(_inserted, path.section)
      enumerateIndexesUsingBlock:^(NSUInteger inserted, __unused BOOL *stop) {
        row += inserted <= row;
      }];
  return [NSIndexPath indexPathForRow:row inSection:path.section];
}

- (void)endUpdates {
  if (!_updateDepth || --_updateDepth || !_isLoaded)
    return;
  for (NSInteger section = 0; section < _rows.sectionCount; section++) {
    NSInteger expected = [_rows countInSection:section] +
                         rowsIn(_inserted, section).count -
                         rowsIn(_deleted, section).count;
    NSInteger found = [_dataSource tableView:self
                       numberOfRowsInSection:section];
    if (found != expected)
      raiseException(NSInternalInconsistencyException,
                     @"Invalid update: invalid number of rows in section %ld. "
                     @"The update leaves %ld, but the data source has %ld.",
                     section, expected, found);
  }
  NSIndexPath *selection = [self _updatedPath:_rows.selection];
  [self _invalidate];
  self._cells.selection = selection;
}

#pragma mark Selecting

- (void)scrollToRowAtIndexPath:(NSIndexPath *)path
              atScrollPosition:(UITableViewScrollPosition)position
                      animated:(BOOL)animated {
  if (![self._cells hasPlaceAt:path])
    raiseException(NSRangeException,
                   @"Attempted to scroll the table view to an out-of-bounds "
                   @"row (%ld) in section %ld",
                   path.row, path.section);
  CGRect row = [_rows frameAt:path];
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

- (NSIndexPath *)indexPathForSelectedRow {
  return _isLoaded ? _rows.selection : nil;
}

- (void)selectRowAtIndexPath:(NSIndexPath *)path
                    animated:(BOOL)animated
              scrollPosition:(UITableViewScrollPosition)position {
  self._cells.selection = path;
  if (path && position != UITableViewScrollPositionNone)
    [self scrollToRowAtIndexPath:path
                atScrollPosition:position
                        animated:animated];
}

- (void)deselectRowAtIndexPath:(NSIndexPath *)path animated:(BOOL)animated {
  if ([path isEqual:_rows.selection])
    _rows.selection = nil;
}

- (void)_tapCellAt:(NSIndexPath *)path {
  id<UITableViewDelegate> delegate = self.delegate;
  if (!path || !_allowsSelection)
    return;
  if (ANSWERS(delegate, tableView:willSelectRowAtIndexPath:) &&
      !(path = [delegate tableView:self willSelectRowAtIndexPath:path]))
    return;
  NSIndexPath *old = _rows.selection;
  _rows.selection = path;
  if (old && ![old isEqual:path] &&
      ANSWERS(delegate, tableView:didDeselectRowAtIndexPath:))
    [delegate tableView:self didDeselectRowAtIndexPath:old];
  UIView *cell = [_rows cellAt:path];
  if (cell._selectionAction)
    cell._selectionAction(cell);
  if (ANSWERS(delegate, tableView:didSelectRowAtIndexPath:))
    [delegate tableView:self didSelectRowAtIndexPath:path];
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self _tapCellAt:[_rows pathOf:touches.anyObject.view]];
}
@end

@implementation UITableViewController {
  UITableViewStyle _style;
  BOOL _keepsSelection;
}

- (instancetype)initWithStyle:(UITableViewStyle)style {
  if ((self = [super initWithNibName:nil bundle:nil]))
    _style = style;
  return self;
}

- (UIView *)_makeDefaultView {
  return [[UITableView alloc] initWithFrame:UIScreen.mainScreen.bounds
                                      style:_style];
}

- (void)setView:(UIView *)view {
  [super setView:view];
  if (![view isKindOfClass:UITableView.class])
    return;
  UITableView *table = (UITableView *)view;
  table.dataSource = table.dataSource ?: self;
  table.delegate = table.delegate ?: self;
}

- (UITableView *)tableView {
  return (UITableView *)self.view;
}
- (void)setTableView:(UITableView *)table {
  self.view = table;
}
- (BOOL)clearsSelectionOnViewWillAppear {
  return !_keepsSelection;
}
- (void)setClearsSelectionOnViewWillAppear:(BOOL)clears {
  _keepsSelection = !clears;
}
- (void)viewWillAppear:(BOOL)animated {
  NSIndexPath *selection =
      _keepsSelection ? nil : self.tableView.indexPathForSelectedRow;
  if (selection)
    [self.tableView deselectRowAtIndexPath:selection animated:animated];
}
- (NSInteger)numberOfSectionsInTableView:(UITableView *)table {
  return 1;
}
- (NSInteger)tableView:(UITableView *)table
    numberOfRowsInSection:(NSInteger)section {
  return 0;
}
- (UITableViewCell *)tableView:(UITableView *)table
         cellForRowAtIndexPath:(NSIndexPath *)path {
  raiseException(NSInternalInconsistencyException,
                 @"%@ has rows, but does not make their cells", self.class);
}
@end
