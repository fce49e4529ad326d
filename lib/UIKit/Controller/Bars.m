// The bars, and their items. An item has no view, unless it is given one.

#import "Controller.h"

void placeBar(UIView *bar, UIView *container, CGFloat y, CGFloat height) {
  bar.frame = CGRectMake(0, y, container.bounds.size.width, height);
  if (bar.superview != container)
    [container addSubview:bar];
}

@implementation UIBarItem {
  NSMutableDictionary<NSNumber *, NSDictionary *> *_attributes;
}
- (instancetype)init {
  if ((self = [super init])) {
    _enabled = YES;
    _attributes = [NSMutableDictionary new];
    applyAppearance(self);
  }
  return self;
}
+ (instancetype)appearance {
  return appearanceProxyOf(self);
}
- (NSString *)_visibleText {
  return self._systemName ?: self.title;
}
- (void)setTitleTextAttributes:(NSDictionary *)attributes
                      forState:(UIControlState)state {
  _attributes[@(state)] = [attributes copy];
}
- (NSDictionary *)titleTextAttributesForState:(UIControlState)state {
  return _attributes[@(state)];
}
@end

@implementation UIBarButtonItem
- (instancetype)initWithTitle:(NSString *)title
                        style:(UIBarButtonItemStyle)style
                       target:(id)target
                       action:(SEL)action {
  if ((self = [super init])) {
    self.title = title;
    _style = style;
    _target = target;
    _action = action;
  }
  return self;
}

- (instancetype)initWithImage:(UIImage *)image
                        style:(UIBarButtonItemStyle)style
                       target:(id)target
                       action:(SEL)action {
  self = [self initWithTitle:nil style:style target:target action:action];
  self.image = image;
  return self;
}

- (instancetype)initWithBarButtonSystemItem:(UIBarButtonSystemItem)item
                                     target:(id)target
                                     action:(SEL)action {
  self = [self initWithTitle:nil
                       style:UIBarButtonItemStylePlain
                      target:target
                      action:action];
  self._systemName =
      [@"Done,Cancel,Edit,Save,Add,,,Compose,Reply,Action,Organize,Bookmarks,"
       @"Search,Refresh,Stop,Camera,Trash,Play,Pause,Rewind,Fast "
       @"Forward,Undo,Redo" componentsSeparatedByString:@","][item];
  return self;
}

- (instancetype)initWithCustomView:(UIView *)view {
  if ((self = [super init]))
    _customView = view;
  return self;
}
@end

@implementation UITabBarItem
- (instancetype)initWithTitle:(NSString *)title
                        image:(UIImage *)image
                          tag:(NSInteger)tag {
  if ((self = [super init])) {
    self.title = title;
    self.image = image;
    self.tag = tag;
  }
  return self;
}

- (instancetype)initWithTitle:(NSString *)title
                        image:(UIImage *)image
                selectedImage:(UIImage *)selected {
  self = [self initWithTitle:title image:image tag:0];
  self.selectedImage = selected;
  return self;
}

- (instancetype)initWithTabBarSystemItem:(UITabBarSystemItem)item
                                     tag:(NSInteger)tag {
  self = [self initWithTitle:nil image:nil tag:tag];
  self._systemName =
      [@"More,Favorites,Featured,Top "
       @"Rated,Recents,Contacts,History,Bookmarks,Search,Downloads,Most "
       @"Recent,Most Viewed" componentsSeparatedByString:@","][item];
  return self;
}
@end

@implementation UINavigationItem
- (instancetype)initWithTitle:(NSString *)title {
  if ((self = [super init]))
    _title = [title copy];
  return self;
}
- (void)setTitleView:(UIView *)view {
  _titleView = view;
  [self._bar setNeedsLayout];
}

#define SIDE(side, Side)                                                       \
  -(UIBarButtonItem *)side##BarButtonItem {                                    \
    return _##side##BarButtonItems.firstObject;                                \
  }                                                                            \
  -(void)set##Side##BarButtonItems : (NSArray *)items {                        \
    _##side##BarButtonItems = [items copy];                                    \
    [self._bar setNeedsLayout];                                                \
  }                                                                            \
  -(void)set##Side##BarButtonItem : (UIBarButtonItem *)item {                  \
    self.side##BarButtonItems = item ? @[ item ] : nil;                        \
  }                                                                            \
  -(void)set##Side##BarButtonItem : (UIBarButtonItem *)item animated           \
      : (BOOL)animated {                                                       \
    self.side##BarButtonItem = item;                                           \
  }
SIDE(left, Left)
SIDE(right, Right)
@end

/// Makes the items' own views, and one more, those that the bar shows. Gives
/// them.
static NSArray *showCustomViews(UIView *bar, NSArray<UIView *> *old,
                                NSArray<UIBarButtonItem *> *items,
                                UIView *titleView) {
  NSMutableArray<UIView *> *views = [NSMutableArray new];
  for (UIBarButtonItem *item in items)
    if (item.customView)
      [views addObject:item.customView];
  if (titleView)
    [views addObject:titleView];
  for (UIView *view in old)
    if (view.superview == bar && ![views containsObject:view])
      [view removeFromSuperview];
  for (UIView *view in views)
    [bar addSubview:view];
  return views;
}

static void sendActionOf(UIBarButtonItem *item) {
  [UIApplication.sharedApplication sendAction:item.action
                                           to:item.target
                                         from:item
                                     forEvent:nil];
}

@interface UINavigationBar () <_UIBar>
@end

@implementation UINavigationBar {
  NSArray<UIView *> *_customViews;
  NSMutableDictionary<NSNumber *, UIImage *> *_backgrounds;
}

- (void)_setInitialViewState {
  [super _setInitialViewState];
  _translucent = YES;
  _backgrounds = [NSMutableDictionary new];
}
- (void)setBackgroundImage:(UIImage *)image
             forBarMetrics:(UIBarMetrics)metrics {
  _backgrounds[@(metrics)] = image;
}
- (UIImage *)backgroundImageForBarMetrics:(UIBarMetrics)metrics {
  return _backgrounds[@(metrics)];
}

- (void)setItems:(NSArray *)items {
  _items = [items copy];
  self.topItem._bar = self;
  [self setNeedsLayout];
}
- (void)pushNavigationItem:(UINavigationItem *)item animated:(BOOL)animated {
  self.items = [_items ?: @[] arrayByAddingObject:item];
}
- (UINavigationItem *)topItem {
  return _items.lastObject;
}
- (NSString *)_visibleText {
  return self.topItem.title;
}
- (NSArray *)_shownItems {
  return [self.topItem.leftBarButtonItems ?: @[]
      arrayByAddingObjectsFromArray:self.topItem.rightBarButtonItems ?: @[]];
}
- (void)_tapItem:(UIBarButtonItem *)item {
  sendActionOf(item);
}
- (void)layoutSubviews {
  _customViews = showCustomViews(self, _customViews, (id)self._shownItems,
                                 self.topItem.titleView);
}
@end

@interface UIToolbar () <_UIBar>
@end

@implementation UIToolbar {
  NSArray<UIView *> *_customViews;
}
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _translucent = YES;
}
- (void)setItems:(NSArray *)items {
  _items = [items copy];
  _customViews = showCustomViews(self, _customViews, _items, nil);
}
- (void)setItems:(NSArray *)items animated:(BOOL)animated {
  self.items = items;
}
- (NSArray *)_shownItems {
  return _items;
}
- (void)_tapItem:(UIBarButtonItem *)item {
  sendActionOf(item);
}
@end

@implementation UITabBar
- (void)_setInitialViewState {
  [super _setInitialViewState];
  _translucent = YES;
}
- (NSArray *)items {
  return [self._controller.viewControllers valueForKey:@"tabBarItem"] ?: _items;
}
- (UITabBarItem *)selectedItem {
  return self._controller.selectedViewController.tabBarItem ?: _selectedItem;
}
- (NSArray *)_shownItems {
  return self.items;
}
- (void)_tapItem:(UITabBarItem *)item {
  _selectedItem = item;
  if (ANSWERS(_delegate, tabBar:didSelectItem:))
    [_delegate tabBar:self didSelectItem:item];
  [self._controller _tapTabAt:[self.items indexOfObjectIdenticalTo:item]];
}
@end
