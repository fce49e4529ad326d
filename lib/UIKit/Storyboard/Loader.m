#import "List/List.h"
#import "Storyboard.h"

/// The class that an element such as <tableView> stands for. Nil if we lack it.
static Class builtInClass(NSString *element) {
  NSString *other = @{
    @"customObject" : @"NSObject",
    @"containerView" : @"UIView",
    @"tableViewCellContentView" : @"UIView",
    @"collectionViewCellContentView" : @"UIView",
    @"pongPressGestureRecognizer" : @"UILongPressGestureRecognizer",
  }[element];
  return NSClassFromString(
      other
          ?: [NSString
                 stringWithFormat:@"UI%@%@",
                                  [element substringToIndex:1].uppercaseString,
                                  [element substringFromIndex:1]]);
}

Class customClassOf(_UIElement *element, Class usual) {
  NSString *name = element[@"customClass"];
  Class custom = name ? NSClassFromString(name) : usual;
  if (!custom)
    warnOnce(@"%@: Unknown class %@ in Interface Builder file",
             element.fileName, name);
  return custom ?: usual;
}

static Class classOf(_UIElement *element) {
  Class builtIn = builtInClass(element.name);
  if (!builtIn) {
    [element warnOfLacking:[NSString stringWithFormat:@"<%@>", element.name]];
    // A plain view or controller keeps its place, and holds what is inside.
    return [element.name hasSuffix:@"Controller"] ? UIViewController.class
           : [element child:@"rect"]              ? UIView.class
                                                  : Nil;
  }
  return customClassOf(element, builtIn);
}

@implementation _UINibLoader {
  /// By their ids. The scene's objects own this loader, so it does not own
  /// them.
  NSMapTable<NSString *, id> *_objects;
  _UINibLoader *_outer;
  /// What the present load has made.
  NSMutableArray *_made;
  /// Steps that need other objects. One that gives NO is tried again when the
  /// controller's view has been loaded.
  NSMutableArray<BOOL (^)(_UINibLoader *, BOOL isLastTry)> *_links;
  BOOL _awaitsView;
  /// The segues that fill container views, once all else is connected.
  NSMutableArray<_UISegueTemplate *> *_embeds;
}

- (instancetype)init {
  if ((self = [super init])) {
    _objects = [NSMapTable strongToWeakObjectsMapTable];
    _made = [NSMutableArray new];
    _links = [NSMutableArray new];
    _embeds = [NSMutableArray new];
  }
  return self;
}

- (id)objectWithID:(NSString *)objectID {
  return objectID ? [_objects objectForKey:objectID]
                        ?: [_outer objectWithID:objectID]
                  : nil;
}

- (void)name:(id)object after:(_UIElement *)element {
  if (element[@"id"] && object)
    [_objects setObject:object forKey:element[@"id"]];
}

- (NSArray *)load:(NSArray<_UIElement *> *)elements owner:(id)owner {
  NSMutableArray *loaded = [NSMutableArray new];
  for (_UIElement *element in elements) {
    if ([element[@"placeholderIdentifier"] isEqual:@"IBFilesOwner"]) {
      [self name:owner after:element];
      [self addConnections:[element child:@"connections"] of:owner];
    } else if ([element[@"placeholderIdentifier"]
                   isEqual:@"IBFirstResponder"]) {
      [self name:NSNull.null after:element];
    } else if (![element.name isEqual:@"exit"]) {
      id object = [self make:element];
      if (object)
        [loaded addObject:object];
    }
  }
  [self finish];
  return loaded;
}

- (void)finish {
  NSArray *links = [_links copy], *made = [_made copy];
  [_links removeAllObjects];
  [_made removeAllObjects];
  for (BOOL (^link)(_UINibLoader *, BOOL) in links)
    if (!link(self, !_awaitsView))
      [_links addObject:link];
  for (id object in made)
    [object awakeFromNib];
  NSArray *embeds = [_embeds copy];
  [_embeds removeAllObjects];
  [embeds makeObjectsPerformSelector:@selector(trigger:)
                          withObject:_controller];
}

- (id)make:(_UIElement *)element {
  Class cls = classOf(element);
  _UINibCoder *coder = [_UINibCoder new];
  coder.configure = ^(id object) {
    [self configure:object from:element];
  };
  id object;
  if ([cls isSubclassOfClass:UIView.class] ||
      [cls isSubclassOfClass:UIViewController.class])
    object = [[cls alloc] initWithCoder:coder];
  else if ((object = [cls new]))
    coder.configure(object);
  if (object)
    [_made addObject:object];
  return object;
}

- (void)configure:(id)object from:(_UIElement *)element {
  [self name:object after:element];
  if (!_controller && [object isKindOfClass:UIViewController.class]) {
    _controller = object;
    _controller.storyboard = _storyboard;
    _controller._sceneObjects = [NSMutableArray new];
  }
  BOOL isKnown = builtInClass(element.name) != Nil;
  // A storyboard leaves out what is NO, whatever the default in code.
  if ([object isKindOfClass:UIActivityIndicatorView.class])
    [object setHidesWhenStopped:NO];
  if (isKnown)
    applyAttributes(element, object);
  for (_UIElement *child in element.children)
    if (![self applyStructure:child to:object] &&
        (isKnown || [child.name isEqual:@"rect"]) &&
        !applyValue(child, object)) {
      id value = child[@"key"] ? [self make:child] : nil;
      if (value)
        applyProperty(object, child[@"key"], value, child);
      else if (!child[@"key"])
        [child warnOfLacking:[NSString stringWithFormat:@"<%@>", child.name]];
    }
  // These attributes name the cell's own subviews.
  for (NSString *part in [object isKindOfClass:UITableViewCell.class]
           ? @[ @"textLabel", @"detailTextLabel", @"imageView" ]
           : nil)
    if (element[part])
      [object setValue:[self objectWithID:element[part]] forKey:part];
  // The limits come first, and the segments before their selection.
  for (NSString *key in isKnown
           ? @[ @"value", @"currentPage", @"selectedSegmentIndex" ]
           : nil)
    if (element[key])
      applyProperty(object, key, @(element[key].doubleValue), element);
}

- (NSArray *)makeAll:(_UIElement *)list {
  NSMutableArray *objects = [NSMutableArray new];
  for (_UIElement *element in list.children) {
    id object = [self make:element];
    if (object)
      [objects addObject:object];
  }
  return objects;
}

- (void)addStaticSections:(_UIElement *)list {
  NSMutableArray *sections = [NSMutableArray new];
  for (_UIElement *element in list.children) {
    _UIStaticSection *section = [_UIStaticSection new];
    section.headerTitle = element[@"headerTitle"];
    section.footerTitle = element[@"footerTitle"];
    section.cells = [self makeAll:[element child:@"cells"]];
    [sections addObject:section];
  }
  if ([_controller isKindOfClass:UITableViewController.class])
    ((UITableViewController *)_controller)._staticSections = sections;
}

/// NO for an element that is none of those which hold a scene together.
- (BOOL)applyStructure:(_UIElement *)element to:(id)object {
  NSString *name = element.name, *key = element[@"key"];
  if ([name isEqual:@"subviews"]) {
    for (UIView *view in [self makeAll:element])
      if ([object isKindOfClass:UIStackView.class])
        [object addArrangedSubview:view];
      else
        [object addSubview:view];
  } else if (isAmong(name, @"items toolbarItems leftBarButtonItems "
                           @"rightBarButtonItems")) {
    applyProperty(object, name, [self makeAll:element], element);
  } else if ([name isEqual:@"sections"]) {
    [self addStaticSections:element];
  } else if (isAmong(key, @"sectionHeaderView sectionFooterView")) {
    [self addPrototype:element
                    to:[object _poolOfKind:
                                   [key isEqual:@"sectionHeaderView"]
                                       ? UICollectionElementKindSectionHeader
                                       : UICollectionElementKindSectionFooter]];
  } else if (isAmong(key, @"navigationBar tabBar toolbar")) {
    [self configure:[object valueForKey:key] from:element];
  } else if ([name isEqual:@"connections"]) {
    [self addConnections:element of:object];
  } else if ([name isEqual:@"constraints"]) {
    for (_UIElement *child in element.children)
      [self addConstraint:child to:object];
  } else if ([name isEqual:@"viewLayoutGuide"]) {
    [self name:[key isEqual:@"safeArea"] ? [object safeAreaLayoutGuide] : object
         after:element];
  } else if ([name isEqual:@"prototypes"] || [name isEqual:@"cells"]) {
    for (_UIElement *child in element.children)
      [self addPrototype:child to:[object _poolOfKind:nil]];
  } else if ([key isEqual:@"contentView"] && ANSWERS(object, contentView)) {
    [self configure:[object contentView] from:element];
  } else if ([key isEqual:@"view"] && object == _controller) {
    _awaitsView = YES;
    _controller._viewLoader = ^(UIViewController *controller) {
      self->_awaitsView = NO;
      controller.view = [self make:element];
      [self finish];
    };
  } else {
    return NO;
  }
  return YES;
}

- (void)addPrototype:(_UIElement *)element to:(_UIReusePool *)pool {
  if (!element[@"reuseIdentifier"])
    return;
  pool.makers[element[@"reuseIdentifier"]] = ^UIView * {
    _UINibLoader *loader = [_UINibLoader new];
    loader->_outer = self;
    loader.controller = self.controller;
    return [loader load:@[ element ] owner:nil].firstObject;
  };
}

- (void)addConstraint:(_UIElement *)element to:(UIView *)view {
  // Outlets may lead to a constraint, so constraints are made before them.
  __weak UIView *holder = view;
  [_links
      insertObject:^BOOL(_UINibLoader *loader, __unused BOOL isLastTry) {
        NSArray<NSString *> *ratio = [element[@"multiplier"] ?: @"1"
            componentsSeparatedByCharactersInSet:
                [NSCharacterSet characterSetWithCharactersInString:@":/"]];
        NSLayoutConstraint *constraint = [NSLayoutConstraint
            constraintWithItem:[loader objectWithID:element[@"firstItem"]]
                                   ?: holder
                     attribute:enumeratorNamed(element[@"firstAttribute"],
                                               @"attribute")
                                   .integerValue
                     relatedBy:enumeratorNamed(element[@"relation"] ?: @"equal",
                                               @"relation")
                                   .integerValue -
                               1
                        toItem:[loader objectWithID:element[@"secondItem"]]
                     attribute:enumeratorNamed(element[@"secondAttribute"],
                                               @"attribute")
                                   .integerValue
                    multiplier:ratio[0].doubleValue /
                               (ratio.count > 1 ? ratio[1].doubleValue : 1)
                      constant:element[@"constant"].doubleValue];
        if (element[@"priority"])
          constraint.priority = element[@"priority"].floatValue;
        constraint.identifier = element[@"identifier"];
        [holder _installConstraint:constraint];
        [loader name:constraint after:element];
        return YES;
      }
           atIndex:0];
}

static void addAction(id source, id target, SEL action, NSString *event) {
  if ([source isKindOfClass:UIControl.class])
    [source addTarget:target
                  action:action
        forControlEvents:1UL << enumeratorNamed(event ?: @"touchUpInside",
                                                @"eventType")
                                    .integerValue];
  else if ([source isKindOfClass:UIGestureRecognizer.class])
    [source addTarget:target action:action];
  else if ([source isKindOfClass:UIBarButtonItem.class]) {
    [source setTarget:target];
    [(UIBarButtonItem *)source setAction:action];
  }
}

static void connect(id source, _UIElement *connection, id destination) {
  if (destination == NSNull.null)
    destination = nil;
  NSString *property = connection[@"property"];
  if ([connection.name isEqual:@"action"])
    addAction(source, destination,
              NSSelectorFromString(connection[@"selector"]),
              connection[@"eventType"]);
  else if ([connection.name isEqual:@"outlet"])
    [source setValue:destination forKey:property];
  else if ([property isEqual:@"gestureRecognizers"])
    [source addGestureRecognizer:destination];
  else
    [source setValue:[[source valueForKey:property] ?: @[]
                         arrayByAddingObject:destination]
              forKey:property];
}

- (void)addConnections:(_UIElement *)connections of:(id)object {
  __weak id source = object;
  for (_UIElement *connection in connections.children)
    [_links addObject:^BOOL(_UINibLoader *loader, BOOL isLastTry) {
      id destination = [loader objectWithID:connection[@"destination"]];
      if ([connection.name isEqual:@"segue"])
        [loader addSegue:connection from:source];
      else if (destination)
        connect(source, connection, destination);
      else if (!isLastTry)
        return NO;
      else
        [connection
            warnOfLacking:[NSString
                              stringWithFormat:@"the destination of %@",
                                               connection[@"property"]
                                                   ?: connection[@"selector"]]];
      return YES;
    }];
}

- (void)addSegue:(_UIElement *)element from:(id)source {
  NSString *kind = element[@"kind"];
  if ([kind isEqual:@"relationship"]) {
    UIViewController *child =
        [_storyboard _instantiateObjectWithID:element[@"destination"]];
    if ([source isKindOfClass:UINavigationController.class])
      [source pushViewController:child animated:NO];
    else
      [source addChildViewController:child];
    return;
  }
  if (!isAmong(
          kind,
          @"show push showDetail presentation modal custom embed unwind")) {
    [element
        warnOfLacking:[NSString
                          stringWithFormat:@"a segue of the kind '%@'", kind]];
    return;
  }
  _UISegueTemplate *segue = [_UISegueTemplate new];
  segue.element = element;
  segue.source = _controller;
  [_controller._sceneObjects addObject:segue];
  if ([kind isEqual:@"embed"]) {
    segue.container = source;
    [_embeds addObject:segue];
  } else if ([source conformsToProtocol:@protocol(_UIReusable)])
    ((UIView *)source)._selectionAction = ^(id cell) {
      [segue trigger:cell];
    };
  else
    addAction(source, segue, @selector(trigger:), nil);
}
@end
