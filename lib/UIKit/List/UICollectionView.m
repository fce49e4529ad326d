#import "Controller/Controller.h"
#import "List.h"

@implementation UICollectionViewLayout
@end

@implementation UICollectionViewFlowLayout
- (instancetype)init {
  if ((self = [super init])) {
    _itemSize = CGSizeMake(50, 50);
    _minimumLineSpacing = _minimumInteritemSpacing = 10;
  }
  return self;
}
@end

@implementation UICollectionViewCell
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _contentView = [UIView new];
  _contentView.autoresizingMask = FillsSuperview;
  [self addSubview:_contentView];
}
- (void)prepareForReuse {
  _selected = NO;
}
@end

// A horizontal flow is a vertical one with x and y swapped.
static CGSize turned(CGSize size, BOOL turns) {
  return turns ? CGSizeMake(size.height, size.width) : size;
}

@implementation UICollectionView {
  _UICells *_items;
  BOOL _isLoaded;
  CGSize _loadedSize;
}
@dynamic delegate;

- (instancetype)initWithFrame:(CGRect)frame
         collectionViewLayout:(UICollectionViewLayout *)layout {
  if ((self = [super initWithFrame:frame]))
    self.collectionViewLayout = layout;
  return self;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _items = [_UICells new];
}
- (void)setCollectionViewLayout:(UICollectionViewLayout *)layout {
  _collectionViewLayout = layout;
  [self reloadData];
}
- (void)setDataSource:(id<UICollectionViewDataSource>)source {
  _dataSource = source;
  [self reloadData];
}
- (void)reloadData {
  _isLoaded = NO;
  [self setNeedsLayout];
}

- (void)_registerMaker:(Cell (^)(void))maker identifier:(NSString *)identifier {
  _items.makers[identifier] = maker;
}
- (void)registerClass:(Class)cls
    forCellWithReuseIdentifier:(NSString *)identifier {
  _items.makers[identifier] = cls ? ^Cell { return [[cls alloc] initWithFrame:CGRectZero]; } : nil;
}
- (void)registerNib:(UINib *)nib
    forCellWithReuseIdentifier:(NSString *)identifier {
  [_items registerNib:nib identifier:identifier];
}
- (id)dequeueReusableCellWithReuseIdentifier:(NSString *)identifier
                                forIndexPath:(NSIndexPath *)path {
  UIView *cell = [_items dequeueOrRaise:identifier];
  cell.frame = [_items frameAt:path];
  return cell;
}

/// Lays a section's items out in lines, and gives the position after them.
- (CGFloat)_placeSection:(NSInteger)section
                      at:(CGFloat)y
                    flow:(UICollectionViewFlowLayout *)flow {
  BOOL turns =
      flow.scrollDirection == UICollectionViewScrollDirectionHorizontal;
  id delegate = self.delegate;
  BOOL asksSizes =
      ANSWERS(delegate, collectionView:layout:sizeForItemAtIndexPath:);
  NSInteger count = MAX(0, [_dataSource collectionView:self
                                numberOfItemsInSection:section]);
  NS_VALID_UNTIL_END_OF_SCOPE NSMutableData *storage =
      [NSMutableData dataWithLength:count * sizeof(CGSize)];
  CGSize *sizes = storage.mutableBytes;
  for (NSInteger i = 0; i < count; i++)
    sizes[i] = turned(
        asksSizes
            ? [delegate collectionView:self
                                  layout:flow
                  sizeForItemAtIndexPath:[NSIndexPath indexPathForItem:i
                                                             inSection:section]]
            : flow.itemSize,
        turns);

  UIEdgeInsets inset = flow.sectionInset;
  if (turns)
    inset = UIEdgeInsetsMake(inset.left, inset.top, inset.right, inset.bottom);
  CGFloat room = turned(_loadedSize, turns).width - inset.left - inset.right;
  CGFloat gap = flow.minimumInteritemSpacing;
  y += inset.top;
  for (NSInteger first = 0, end = 0; first < count; first = end) {
    CGFloat used = 0, height = 0;
    do {
      used += sizes[end].width;
      height = fmax(height, sizes[end++].height);
    } while (end < count &&
             used + sizes[end].width +
                     (end - first) * flow.minimumInteritemSpacing <=
                 room);
    // Full lines are justified, and the last keeps the gaps of the one before.
    if (end - first > 1 &&
        (end < count || used + (end - first - 1) * gap > room))
      gap = (room - used) / (end - first - 1);
    CGFloat x = inset.left;
    for (NSInteger i = first; i < end; x += sizes[i++].width + gap) {
      CGFloat top = y + (height - sizes[i].height) / 2;
      [_items
          addPlace:(CGRect){turns ? CGPointMake(top, x) : CGPointMake(x, top),
                            turned(sizes[i], turns)}];
    }
    y += height + (end < count ? flow.minimumLineSpacing : 0);
  }
  return y + inset.bottom;
}

- (_UICells *)_cells {
  if (_isLoaded && CGSizeEqualToSize(_loadedSize, self.bounds.size))
    return _items;
  UICollectionViewFlowLayout *flow = (id)_collectionViewLayout;
  if (![flow isKindOfClass:UICollectionViewFlowLayout.class])
    raiseException(
        NSInvalidArgumentException,
        @"this UICollectionView needs a UICollectionViewFlowLayout, not %@",
        flow);
  _isLoaded = YES;
  _loadedSize = self.bounds.size;
  [_items reset];
  NSInteger sections = ANSWERS(_dataSource, numberOfSectionsInCollectionView:)
                           ? [_dataSource numberOfSectionsInCollectionView:self]
                           : 1;
  CGFloat end = 0;
  for (NSInteger section = 0; section < sections; section++) {
    [_items addSection];
    end = [self _placeSection:section at:end flow:flow];
  }
  BOOL turns =
      flow.scrollDirection == UICollectionViewScrollDirectionHorizontal;
  self.contentSize = turns ? CGSizeMake(end, _loadedSize.height)
                           : CGSizeMake(_loadedSize.width, end);
  return _items;
}

- (void)layoutSubviews {
  [self._cells fill:self
               with:^Cell(NSIndexPath *path) {
                 return [self.dataSource collectionView:self
                                 cellForItemAtIndexPath:path];
               }];
}

- (NSInteger)numberOfSections {
  return self._cells.sectionCount;
}
- (NSInteger)numberOfItemsInSection:(NSInteger)section {
  return [self._cells countInSection:section];
}
- (NSArray *)visibleCells {
  return _items.visibleCells;
}
- (UICollectionViewCell *)cellForItemAtIndexPath:(NSIndexPath *)path {
  return [_items cellAt:path];
}
- (NSIndexPath *)indexPathForCell:(UICollectionViewCell *)cell {
  return [_items pathOf:cell];
}

- (void)_tapCellAt:(NSIndexPath *)path {
  if (!path)
    return;
  _items.selection = path;
  UIView *cell = [_items cellAt:path];
  if (cell._selectionAction)
    cell._selectionAction(cell);
  if (ANSWERS(self.delegate, collectionView:didSelectItemAtIndexPath:))
    [self.delegate collectionView:self didSelectItemAtIndexPath:path];
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self _tapCellAt:[_items pathOf:touches.anyObject.view]];
}
@end
