// What tables and collections share: places, reuse, selection and updates.

#import "List.h"

@implementation _UIPlaces {
  NSMutableArray<NSMutableData *> *_frames;
}

- (void)addSection {
  _frames = _frames ?: [NSMutableArray new];
  [_frames addObject:[NSMutableData new]];
}
- (void)addPlace:(CGRect)frame {
  [_frames.lastObject appendBytes:&frame length:sizeof frame];
}

- (NSArray *)counts {
  NSMutableArray *counts = [NSMutableArray new];
  for (NSData *section in _frames)
    [counts addObject:@(section.length / sizeof(CGRect))];
  return counts;
}

- (BOOL)hasPlaceAt:(NSIndexPath *)path {
  return path && (NSUInteger)path.section < _frames.count &&
         (NSUInteger)path.row < _frames[path.section].length / sizeof(CGRect);
}
- (CGRect)frameAt:(NSIndexPath *)path {
  return [self hasPlaceAt:path]
             ? ((const CGRect *)_frames[path.section].bytes)[path.row]
             : CGRectZero;
}

- (NSArray *)pathsInRect:(CGRect)rect {
  NSMutableArray *paths = [NSMutableArray new];
  for (NSUInteger section = 0; section < _frames.count; section++) {
    const CGRect *frames = _frames[section].bytes;
    for (NSUInteger row = 0, count = _frames[section].length / sizeof *frames;
         row < count; row++)
      if (!CGRectIsEmpty(CGRectIntersection(frames[row], rect)))
        [paths addObject:pathAt(section, row)];
  }
  return paths;
}
@end

@implementation _UIReusePool {
  NSMutableDictionary<NSString *, NSMutableArray *> *_spare;
}

- (instancetype)init {
  if ((self = [super init])) {
    _makers = [NSMutableDictionary new];
    _spare = [NSMutableDictionary new];
  }
  return self;
}

- (void)registerNib:(UINib *)nib identifier:(NSString *)identifier {
  Maker maker = ^{
    return (UIView *)[nib instantiateWithOwner:nil options:nil].firstObject;
  };
  _makers[identifier] = nib ? maker : nil;
}

- (id)dequeue:(NSString *)identifier {
  if (!identifier)
    return nil;
  id<_UIReusable> cell = _spare[identifier].lastObject;
  if (cell) {
    [_spare[identifier] removeLastObject];
    [cell prepareForReuse];
  } else if (_makers[identifier]) {
    cell = (id)_makers[identifier]();
    cell.reuseIdentifier = identifier;
  }
  return cell;
}

- (id)dequeueOrRaise:(NSString *)identifier {
  id cell = [self dequeue:identifier];
  if (!cell)
    raiseException(NSInternalInconsistencyException,
                   @"unable to dequeue a cell with identifier %@ - must "
                   @"register a nib or a class for the identifier or connect a "
                   @"prototype cell in a storyboard",
                   identifier);
  return cell;
}

- (void)recycle:(UIView<_UIReusable> *)cell {
  NSString *identifier = [cell conformsToProtocol:@protocol(_UIReusable)]
                             ? cell.reuseIdentifier
                             : nil;
  if (!identifier)
    return;
  _spare[identifier] = _spare[identifier] ?: [NSMutableArray new];
  [_spare[identifier] addObject:cell];
}
@end

@implementation _UIUpdate {
  NSMutableDictionary<NSIndexPath *, NSIndexPath *> *_moves;
}

- (instancetype)init {
  if ((self = [super init])) {
    _deleted = [NSMutableSet new];
    _inserted = [NSMutableSet new];
    _reloaded = [NSMutableSet new];
    _deletedSections = [NSMutableIndexSet new];
    _insertedSections = [NSMutableIndexSet new];
    _reloadedSections = [NSMutableIndexSet new];
    _moves = [NSMutableDictionary new];
  }
  return self;
}

- (void)move:(NSIndexPath *)path to:(NSIndexPath *)destination {
  [_deleted addObject:path];
  [_inserted addObject:destination];
  _moves[path] = destination;
}

static NSIndexSet *rowsIn(NSSet<NSIndexPath *> *paths, NSInteger section) {
  NSMutableIndexSet *rows = [NSMutableIndexSet new];
  for (NSIndexPath *path in paths)
    if (path.section == section)
      [rows addIndex:path.row];
  return rows;
}

static NSUInteger shifted(NSUInteger index, NSIndexSet *deleted,
                          NSIndexSet *inserted) {
  __block NSUInteger result =
      index - [deleted countOfIndexesInRange:NSMakeRange(0, index)];
  [inserted enumerateIndexesUsingBlock:^(NSUInteger each, __unused BOOL *stop) {
    result += each <= result;
  }];
  return result;
}

- (BOOL)keepsSection:(NSUInteger)section {
  return ![_deletedSections containsIndex:section] &&
         ![_reloadedSections containsIndex:section];
}

- (void)checkCounts:(NSArray<NSNumber *> *)old
            against:(NSArray<NSNumber *> *)counts {
  NSInteger expected =
      old.count + _insertedSections.count - _deletedSections.count;
  if (expected != (NSInteger)counts.count)
    raiseException(NSInternalInconsistencyException,
                   @"Invalid update: invalid number of sections. The update "
                   @"leaves %ld, but the data source has %lu.",
                   expected, counts.count);
  for (NSUInteger section = 0; section < old.count; section++) {
    if (![self keepsSection:section])
      continue;
    NSUInteger after = shifted(section, _deletedSections, _insertedSections);
    expected = old[section].integerValue + rowsIn(_inserted, after).count -
               rowsIn(_deleted, section).count;
    if (expected != counts[after].integerValue)
      raiseException(NSInternalInconsistencyException,
                     @"Invalid update: invalid number of rows in section %lu. "
                     @"The update leaves %ld, but the data source has %@.",
                     after, expected, counts[after]);
  }
}

- (NSIndexPath *)pathAfter:(NSIndexPath *)path {
  if ([_deleted containsObject:path] || [_reloaded containsObject:path] ||
      ![self keepsSection:path.section])
    return _moves[path];
  NSUInteger section =
      shifted(path.section, _deletedSections, _insertedSections);
  return pathAt(section, shifted(path.row, rowsIn(_deleted, path.section),
                                 rowsIn(_inserted, section)));
}
@end

@implementation _UICells {
  NSMutableDictionary<NSIndexPath *, UIView *> *_visible;
  NSMutableOrderedSet<NSIndexPath *> *_selected;
}

- (instancetype)initWithPool:(_UIReusePool *)pool {
  if ((self = [super init])) {
    _pool = pool;
    _visible = [NSMutableDictionary new];
    _selected = [NSMutableOrderedSet new];
  }
  return self;
}

- (void)recycleAt:(NSIndexPath *)path {
  UIView *cell = _visible[path];
  if (!cell)
    return;
  _visible[path] = nil;
  [cell removeFromSuperview];
  if (_didRemove)
    _didRemove(cell, path);
  [_pool recycle:(id)cell];
}

- (void)show:(NSArray *)paths
          in:(UIView *)list
        with:(UIView * (^)(NSIndexPath *))provider {
  NSSet *staying = [NSSet setWithArray:paths];
  for (NSIndexPath *path in self.visiblePaths)
    if (![staying containsObject:path])
      [self recycleAt:path];
  for (NSIndexPath *path in paths)
    if (!_visible[path])
      [list addSubview:_visible[path] = provider(path)];
}

- (void)reset {
  [_selected removeAllObjects];
  for (NSIndexPath *path in self.visiblePaths)
    [self recycleAt:path];
}

- (void)apply:(_UIUpdate *)update {
  NSMutableDictionary *staying = [NSMutableDictionary new];
  for (NSIndexPath *path in self.visiblePaths) {
    NSIndexPath *after = [update pathAfter:path];
    if (after)
      staying[after] = _visible[path];
    else
      [self recycleAt:path];
  }
  _visible = staying;
  NSArray *selection = self.selection;
  [_selected removeAllObjects];
  for (NSIndexPath *path in selection)
    if ([update pathAfter:path])
      [_selected addObject:[update pathAfter:path]];
}

- (NSArray *)visiblePaths {
  return [_visible.allKeys sortedArrayUsingSelector:@selector(compare:)];
}
- (NSArray *)visibleCells {
  return [_visible objectsForKeys:self.visiblePaths
                   notFoundMarker:(id)NSNull.null];
}
- (id)cellAt:(NSIndexPath *)path {
  return path ? _visible[path] : nil;
}

- (NSIndexPath *)pathOf:(UIView *)view {
  for (NSIndexPath *path in _visible)
    if ([view isDescendantOfView:_visible[path]])
      return path;
  return nil;
}

- (NSArray *)selection {
  return [NSArray arrayWithArray:_selected.array];
}

- (void)select:(NSIndexPath *)path keepingOthers:(BOOL)keeps {
  for (NSIndexPath *other in keeps &&path ? nil : self.selection)
    if (![other isEqual:path])
      [self deselect:other];
  if (path)
    [_selected addObject:path];
  [(UITableViewCell *)[self cellAt:path] setSelected:YES];
}

- (void)deselect:(NSIndexPath *)path {
  if (!path || ![_selected containsObject:path])
    return;
  [_selected removeObject:path];
  [(UITableViewCell *)[self cellAt:path] setSelected:NO];
}
@end
