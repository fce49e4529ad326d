#import "Storyboard.h"

@implementation UIStoryboard {
  _UIElement *_document;
  NSBundle *_bundle;
  /// The scenes that are being made, to catch one that contains itself.
  NSMutableSet<_UIElement *> *_openScenes;
}

+ (UIStoryboard *)storyboardWithName:(NSString *)name
                              bundle:(NSBundle *)bundle {
  UIStoryboard *storyboard = [self new];
  storyboard->_document = [_UIElement documentNamed:name
                                               type:@"storyboard"
                                             bundle:bundle];
  storyboard->_bundle = bundle;
  storyboard->_openScenes = [NSMutableSet new];
  return storyboard;
}

- (UIViewController *)_instantiateScene:(_UIElement *)objects {
  if ([_openScenes containsObject:objects])
    raiseException(NSInvalidArgumentException, @"%@: a scene contains itself",
                   _document.fileName);
  [_openScenes addObject:objects];
  @try {
    _UINibLoader *loader = [_UINibLoader new];
    loader.storyboard = self;
    NSMutableArray *loaded = [[loader load:objects.children
                                     owner:nil] mutableCopy];
    UIViewController *controller = loader.controller;
    [loaded removeObjectIdenticalTo:controller];
    [controller._sceneObjects addObjectsFromArray:loaded];
    return controller;
  } @finally {
    [_openScenes removeObject:objects];
  }
}

- (UIViewController *)_instantiateWith:(NSString *)attribute
                               equalTo:(NSString *)value {
  for (_UIElement *scene in [_document child:@"scenes"].children)
    for (_UIElement *element in [scene child:@"objects"].children) {
      if (![element[attribute] isEqual:value])
        continue;
      if (![element.name isEqual:@"viewControllerPlaceholder"])
        return [self _instantiateScene:[scene child:@"objects"]];
      UIStoryboard *other = [UIStoryboard
          storyboardWithName:element[@"storyboardName"]
                                 ?: _document.fileName
                                        .stringByDeletingPathExtension
                      bundle:_bundle];
      NSString *identifier = element[@"referencedIdentifier"];
      return identifier
                 ? [other instantiateViewControllerWithIdentifier:identifier]
                 : [other instantiateInitialViewController];
    }
  raiseException(
      NSInvalidArgumentException,
      @"Storyboard (%@) doesn't contain a view controller with identifier '%@'",
      _document.fileName, value);
}

- (UIViewController *)_instantiateObjectWithID:(NSString *)objectID {
  return [self _instantiateWith:@"id" equalTo:objectID];
}
- (id)instantiateViewControllerWithIdentifier:(NSString *)identifier {
  return [self _instantiateWith:@"storyboardIdentifier" equalTo:identifier];
}
- (id)instantiateInitialViewController {
  NSString *initial = _document[@"initialViewController"];
  return initial ? [self _instantiateObjectWithID:initial] : nil;
}
@end

@implementation UINib {
  _UIElement *_document;
}
+ (UINib *)nibWithNibName:(NSString *)name bundle:(NSBundle *)bundle {
  UINib *nib = [self new];
  nib->_document = [_UIElement documentNamed:name type:@"xib" bundle:bundle];
  return nib;
}
- (NSArray *)instantiateWithOwner:(id)owner options:(NSDictionary *)options {
  return [[_UINibLoader new] load:[_document child:@"objects"].children
                            owner:owner];
}
@end

@implementation NSBundle (UINibLoading)
- (NSArray *)loadNibNamed:(NSString *)name
                    owner:(id)owner
                  options:(NSDictionary *)options {
  return [[UINib nibWithNibName:name bundle:self] instantiateWithOwner:owner
                                                               options:options];
}
@end
