#import "List.h"

STRING_CONSTANT(UICollectionElementKindSectionHeader);
STRING_CONSTANT(UICollectionElementKindSectionFooter);

@implementation UICollectionViewLayoutAttributes
- (instancetype)init {
  if ((self = [super init])) {
    _transform3D = CATransform3DIdentity;
    _alpha = 1;
  }
  return self;
}

+ (instancetype)layoutAttributesForCellWithIndexPath:(NSIndexPath *)path {
  UICollectionViewLayoutAttributes *made = [self new];
  made->_indexPath = path;
  return made;
}

+ (instancetype)layoutAttributesForSupplementaryViewOfKind:(NSString *)kind
                                             withIndexPath:(NSIndexPath *)path {
  UICollectionViewLayoutAttributes *made =
      [self layoutAttributesForCellWithIndexPath:path];
  made->_representedElementKind = [kind copy];
  return made;
}

- (id)copyWithZone:(NSZone *)zone {
  UICollectionViewLayoutAttributes *copy =
      [self.class layoutAttributesForCellWithIndexPath:_indexPath];
  copy->_representedElementKind = _representedElementKind;
  copy->_center = _center;
  copy->_size = _size;
  copy->_transform3D = _transform3D;
  copy->_alpha = _alpha;
  copy->_zIndex = _zIndex;
  copy->_hidden = _hidden;
  return copy;
}

- (UICollectionElementCategory)representedElementCategory {
  return _representedElementKind ? UICollectionElementCategorySupplementaryView
                                 : UICollectionElementCategoryCell;
}
- (CGRect)bounds {
  return (CGRect){CGPointZero, _size};
}
- (void)setBounds:(CGRect)bounds {
  _size = bounds.size;
}
- (CGRect)frame {
  CGRect aboutCenter =
      CGRectOffset(self.bounds, -_size.width / 2, -_size.height / 2);
  return CGRectOffset(CGRectApplyAffineTransform(aboutCenter, self.transform),
                      _center.x, _center.y);
}
- (void)setFrame:(CGRect)frame {
  _size = frame.size;
  _center = CGPointMake(CGRectGetMidX(frame), CGRectGetMidY(frame));
}
- (CGAffineTransform)transform {
  return CATransform3DGetAffineTransform(_transform3D);
}
- (void)setTransform:(CGAffineTransform)transform {
  _transform3D = CATransform3DMakeAffineTransform(transform);
}
@end

@implementation UICollectionViewLayout
- (void)invalidateLayout {
  [_collectionView _layoutDidInvalidate];
}
- (void)prepareLayout {
}
- (CGSize)collectionViewContentSize {
  return CGSizeZero;
}
- (NSArray *)layoutAttributesForElementsInRect:(CGRect)rect {
  return nil;
}
- (UICollectionViewLayoutAttributes *)layoutAttributesForItemAtIndexPath:
    (NSIndexPath *)path {
  return nil;
}
- (UICollectionViewLayoutAttributes *)
    layoutAttributesForSupplementaryViewOfKind:(NSString *)kind
                                   atIndexPath:(NSIndexPath *)path {
  return nil;
}
- (BOOL)shouldInvalidateLayoutForBoundsChange:(CGRect)bounds {
  return NO;
}
- (CGPoint)targetContentOffsetForProposedContentOffset:(CGPoint)offset
                                 withScrollingVelocity:(CGPoint)velocity {
  return offset;
}
@end

/// The delegate's answer for a section, or else the layout's own value.
#define ASK(question, otherwise)                                               \
  (ANSWERS(delegate, collectionView:layout:question:)                          \
       ? [delegate collectionView:view layout:self question:section]           \
       : (otherwise))

// A horizontal flow is worked out as a vertical one, and turned.
@implementation UICollectionViewFlowLayout {
  /// A section's header and footer are its two margins. Nil until they are
  /// needed, as a subclass may set the sizes after calling -prepareLayout.
  _UIPlaces *_items, *_margins;
  CGSize _contentSize;
}

- (instancetype)init {
  if ((self = [super init])) {
    _itemSize = CGSizeMake(50, 50);
    _minimumLineSpacing = _minimumInteritemSpacing = 10;
  }
  return self;
}

#define INVALIDATING(Type, name, Name)                                         \
  -(void)set##Name : (Type)value {                                             \
    BOOL changes = memcmp(&value, &_##name, sizeof value) != 0;                \
    _##name = value;                                                           \
    if (changes)                                                               \
      [self invalidateLayout];                                                 \
  }
INVALIDATING(CGSize, itemSize, ItemSize)
INVALIDATING(CGSize, headerReferenceSize, HeaderReferenceSize)
INVALIDATING(CGSize, footerReferenceSize, FooterReferenceSize)
INVALIDATING(CGFloat, minimumLineSpacing, MinimumLineSpacing)
INVALIDATING(CGFloat, minimumInteritemSpacing, MinimumInteritemSpacing)
INVALIDATING(UIEdgeInsets, sectionInset, SectionInset)
INVALIDATING(UICollectionViewScrollDirection, scrollDirection, ScrollDirection)

- (void)invalidateLayout {
  _items = nil;
  [super invalidateLayout];
}

- (BOOL)_turns {
  return _scrollDirection == UICollectionViewScrollDirectionHorizontal;
}

/// Lays a section's items out in lines, and gives the position after them.
- (CGFloat)_placeItemsOf:(NSInteger)section at:(CGFloat)y width:(CGFloat)width {
  UICollectionView *view = self.collectionView;
  id delegate = view.delegate;
  BOOL turns = self._turns,
       asksSizes =
           ANSWERS(delegate, collectionView:layout:sizeForItemAtIndexPath:);
  NSInteger count = [view numberOfItemsInSection:section];
  NS_VALID_UNTIL_END_OF_SCOPE NSMutableData *storage =
      [NSMutableData dataWithLength:count * sizeof(CGSize)];
  CGSize *sizes = storage.mutableBytes;
  for (NSInteger i = 0; i < count; i++)
    sizes[i] = turned(asksSizes ? [delegate collectionView:view
                                                      layout:self
                                      sizeForItemAtIndexPath:pathAt(section, i)]
                                : self.itemSize,
                      turns);

  UIEdgeInsets inset = ASK(insetForSectionAtIndex, self.sectionInset);
  if (turns)
    inset = UIEdgeInsetsMake(inset.left, inset.top, inset.right, inset.bottom);
  CGFloat room = width - inset.left - inset.right;
  CGFloat lineGap =
      ASK(minimumLineSpacingForSectionAtIndex, self.minimumLineSpacing);
  CGFloat leastGap = ASK(minimumInteritemSpacingForSectionAtIndex,
                         self.minimumInteritemSpacing),
          gap = leastGap;
  y += inset.top;
  for (NSInteger first = 0, end = 0; first < count; first = end) {
    CGFloat used = 0, height = 0;
    do {
      used += sizes[end].width;
      height = fmax(height, sizes[end++].height);
    } while (end < count &&
             used + sizes[end].width + (end - first) * leastGap <= room);
    // Full lines are justified, and the last keeps the gaps of the one before.
    if (end - first > 1 &&
        (end < count || used + (end - first - 1) * gap > room))
      gap = (room - used) / (end - first - 1);
    CGFloat x = inset.left;
    for (NSInteger i = first; i < end; x += sizes[i++].width + gap)
      [_items
          addPlace:turnedRect((CGRect){{x, y + (height - sizes[i].height) / 2},
                                       sizes[i]},
                              turns)];
    y += height + (end < count ? lineGap : 0);
  }
  return y + inset.bottom;
}

- (CGFloat)_placeMargin:(CGSize)size at:(CGFloat)y width:(CGFloat)width {
  CGFloat height = turned(size, self._turns).height;
  [_margins addPlace:turnedRect(CGRectMake(0, y, width, height), self._turns)];
  return y + height;
}

- (_UIPlaces *)_places {
  if (_items)
    return _items;
  _items = [_UIPlaces new];
  _margins = [_UIPlaces new];
  UICollectionView *view = self.collectionView;
  id delegate = view.delegate;
  CGFloat y = 0,
          width =
              turned(UIEdgeInsetsInsetRect(view.bounds, view.contentInset).size,
                     self._turns)
                  .width;
  for (NSInteger section = 0; section < view.numberOfSections; section++) {
    [_items addSection];
    [_margins addSection];
    y = [self _placeMargin:ASK(referenceSizeForHeaderInSection,
                               self.headerReferenceSize)
                        at:y
                     width:width];
    y = [self _placeItemsOf:section at:y width:width];
    y = [self _placeMargin:ASK(referenceSizeForFooterInSection,
                               self.footerReferenceSize)
                        at:y
                     width:width];
  }
  _contentSize = turned(CGSizeMake(width, y), self._turns);
  return _items;
}

- (CGSize)collectionViewContentSize {
  [self _places];
  return _contentSize;
}

- (UICollectionViewLayoutAttributes *)_attributesOfItemAt:(NSIndexPath *)path {
  UICollectionViewLayoutAttributes *attributes =
      [UICollectionViewLayoutAttributes
          layoutAttributesForCellWithIndexPath:path];
  attributes.frame = [self._places frameAt:path];
  return [self._places hasPlaceAt:path] ? attributes : nil;
}

- (UICollectionViewLayoutAttributes *)layoutAttributesForItemAtIndexPath:
    (NSIndexPath *)path {
  return [self _attributesOfItemAt:path];
}

- (UICollectionViewLayoutAttributes *)
    layoutAttributesForSupplementaryViewOfKind:(NSString *)kind
                                   atIndexPath:(NSIndexPath *)path {
  [self _places];
  UICollectionViewLayoutAttributes *attributes =
      [UICollectionViewLayoutAttributes
          layoutAttributesForSupplementaryViewOfKind:kind
                                       withIndexPath:path];
  attributes.frame = [_margins
      frameAt:pathAt(path.section,
                     [kind isEqual:UICollectionElementKindSectionFooter])];
  return CGRectIsEmpty(attributes.frame) ? nil : attributes;
}

- (NSArray *)layoutAttributesForElementsInRect:(CGRect)rect {
  NSMutableArray *all = [NSMutableArray new];
  for (NSIndexPath *path in [self._places pathsInRect:rect])
    [all addObject:[self _attributesOfItemAt:path]];
  for (NSIndexPath *path in [_margins pathsInRect:rect])
    [all addObject:[self layoutAttributesForSupplementaryViewOfKind:
                             path.row ? UICollectionElementKindSectionFooter
                                      : UICollectionElementKindSectionHeader
                                                        atIndexPath:
                                                            pathAt(path.section,
                                                                   0)]];
  return all;
}
@end
