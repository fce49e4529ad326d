#import "List.h"

@implementation _UICells {
  NSMutableArray<NSMutableData *> *_frames;
  NSMutableDictionary<NSIndexPath *, Cell> *_visible;
  NSMutableDictionary<NSString *, NSMutableArray<Cell> *> *_spare;
}

- (instancetype)init {
  if ((self = [super init])) {
    _makers = [NSMutableDictionary new];
    _frames = [NSMutableArray new];
    _visible = [NSMutableDictionary new];
    _spare = [NSMutableDictionary new];
  }
  return self;
}

- (void)registerNib:(UINib *)nib identifier:(NSString *)identifier {
  _makers[identifier] = nib ? ^Cell { return [nib instantiateWithOwner:nil options:nil].firstObject; } : nil;
}

- (id)dequeue:(NSString *)identifier {
  if (!identifier)
    return nil;
  Cell cell = _spare[identifier].lastObject;
  if (cell) {
    [_spare[identifier] removeLastObject];
    [cell prepareForReuse];
  } else if (_makers[identifier]) {
    cell = _makers[identifier]();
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

- (void)recycleAt:(NSIndexPath *)path {
  Cell cell = _visible[path];
  _visible[path] = nil;
  [cell removeFromSuperview];
  NSString *identifier = cell.reuseIdentifier;
  if (!identifier)
    return;
  _spare[identifier] = _spare[identifier] ?: [NSMutableArray new];
  [_spare[identifier] addObject:cell];
}

- (void)reset {
  for (NSIndexPath *path in self.visiblePaths)
    [self recycleAt:path];
  [_frames removeAllObjects];
  _selection = nil;
}

- (void)addSection {
  [_frames addObject:[NSMutableData new]];
}
- (void)addPlace:(CGRect)frame {
  [_frames.lastObject appendBytes:&frame length:sizeof frame];
}
- (NSInteger)sectionCount {
  return _frames.count;
}
- (NSInteger)countInSection:(NSInteger)section {
  return (NSUInteger)section < _frames.count
             ? _frames[section].length / sizeof(CGRect)
             : 0;
}
- (BOOL)hasPlaceAt:(NSIndexPath *)path {
  return path && path.row >= 0 && path.row < [self countInSection:path.section];
}
- (CGRect)frameAt:(NSIndexPath *)path {
  return [self hasPlaceAt:path]
             ? ((const CGRect *)_frames[path.section].bytes)[path.row]
             : CGRectZero;
}

- (NSArray<NSIndexPath *> *)pathsInRect:(CGRect)rect {
  NSMutableArray *paths = [NSMutableArray new];
  for (NSInteger section = 0; section < self.sectionCount; section++) {
    const CGRect *frames = _frames[section].bytes;
    for (NSInteger row = 0, count = [self countInSection:section]; row < count;
         row++)
      if (!CGRectIsEmpty(CGRectIntersection(frames[row], rect)))
        [paths addObject:[NSIndexPath indexPathForRow:row inSection:section]];
  }
  return paths;
}

- (void)fill:(UIScrollView *)view with:(Cell (^)(NSIndexPath *))provider {
  NSArray *inSight = [self pathsInRect:view.bounds];
  NSSet *staying = [NSSet setWithArray:inSight];
  for (NSIndexPath *path in self.visiblePaths)
    if (![staying containsObject:path])
      [self recycleAt:path];
  for (NSIndexPath *path in inSight) {
    if (_visible[path])
      continue;
    Cell cell = provider(path);
    if (!cell)
      raiseException(NSInternalInconsistencyException,
                     @"%@ failed to obtain a cell from its dataSource",
                     view.class);
    _visible[path] = cell;
    cell.frame = [self frameAt:path];
    cell.selected = [path isEqual:_selection];
    [view addSubview:cell];
  }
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

- (void)setSelection:(NSIndexPath *)path {
  [(Cell)[self cellAt:_selection] setSelected:NO];
  _selection = path;
  [(Cell)[self cellAt:path] setSelected:YES];
}
@end
