#import "Storyboard.h"

@interface UIStoryboardSegue ()
@property(nonatomic) _UISegueTemplate *_origin;
@end

@implementation UIStoryboardSegue
- (instancetype)initWithIdentifier:(NSString *)identifier
                            source:(UIViewController *)source
                       destination:(UIViewController *)destination {
  if ((self = [super init])) {
    _identifier = [identifier copy];
    _sourceViewController = source;
    _destinationViewController = destination;
  }
  return self;
}

static void embed(UIViewController *child, UIViewController *parent,
                  UIView *container) {
  [parent addChildViewController:child];
  showViewOf(child, container, YES);
  [child didMoveToParentViewController:parent];
}

static void unwindTo(UIViewController *destination) {
  for (UIViewController *each = destination; each;
       each = each.parentViewController)
    if ([each.parentViewController isKindOfClass:UINavigationController.class])
      [each.navigationController popToViewController:each animated:YES];
    else if ([each.parentViewController isKindOfClass:UITabBarController.class])
      each.tabBarController.selectedViewController = each;
  if (destination.presentedViewController)
    [destination dismissViewControllerAnimated:YES completion:nil];
}

- (void)perform {
  NSString *kind = self._origin.element[@"kind"];
  if ([kind isEqual:@"show"] || [kind isEqual:@"push"])
    [_sourceViewController showViewController:_destinationViewController
                                       sender:nil];
  else if ([kind isEqual:@"embed"])
    embed(_destinationViewController, _sourceViewController,
          self._origin.container);
  else if ([kind isEqual:@"unwind"])
    unwindTo(_destinationViewController);
  else if (kind && ![kind isEqual:@"custom"])
    [_sourceViewController presentViewController:_destinationViewController
                                        animated:YES
                                      completion:nil];
  else
    raiseException(NSInternalInconsistencyException,
                   @"Subclasses of UIStoryboardSegue must override -perform.");
}
@end

@implementation _UISegueTemplate
/// Looks in a controller's children, the last first, and then at itself.
- (UIViewController *)takerOf:(SEL)action
                           in:(UIViewController *)controller
                       except:(UIViewController *)visited
                       sender:(id)sender {
  for (UIViewController *child in controller.childViewControllers
           .reverseObjectEnumerator) {
    UIViewController *taker = child == visited ? nil
                                               : [self takerOf:action
                                                            in:child
                                                        except:nil
                                                        sender:sender];
    if (taker)
      return taker;
  }
  return [controller canPerformUnwindSegueAction:action
                              fromViewController:_source
                                          sender:sender]
             ? controller
             : nil;
}

- (UIViewController *)unwindDestination:(SEL)action sender:(id)sender {
  for (UIViewController *from = _source, *outer;
       (outer = from.parentViewController ?: from.presentingViewController);
       from = outer) {
    UIViewController *taker = [self takerOf:action
                                         in:outer
                                     except:from
                                     sender:sender];
    if (taker)
      return taker;
  }
  return nil;
}

- (void)perform:(id)sender {
  UIViewController *source = _source;
  SEL unwindAction = NSSelectorFromString(_element[@"unwindAction"]);
  UIViewController *destination =
      unwindAction ? [self unwindDestination:unwindAction sender:sender]
                   : [source.storyboard
                         _instantiateObjectWithID:_element[@"destination"]];
  if (!destination)
    return;
  for (NSString *key in @[ @"modalPresentationStyle", @"modalTransitionStyle" ])
    if (enumeratorNamed(_element[key], key))
      [destination setValue:enumeratorNamed(_element[key], key) forKey:key];
  UIStoryboardSegue *segue = [[customClassOf(_element, UIStoryboardSegue.class)
      alloc] initWithIdentifier:_element[@"identifier"]
                         source:source
                    destination:destination];
  segue._origin = self;
  [source prepareForSegue:segue sender:sender];
  if (unwindAction)
    callAction(destination, unwindAction, segue, nil);
  [segue perform];
}

- (void)trigger:(id)sender {
  if ([_source shouldPerformSegueWithIdentifier:_element[@"identifier"]
                                         sender:sender])
    [self perform:sender];
}
@end

@implementation UIViewController (Segues)
- (BOOL)shouldPerformSegueWithIdentifier:(NSString *)identifier
                                  sender:(id)sender {
  return YES;
}
- (BOOL)canPerformUnwindSegueAction:(SEL)action
                 fromViewController:(UIViewController *)source
                             sender:(id)sender {
  return [self respondsToSelector:action];
}
- (void)prepareForSegue:(UIStoryboardSegue *)segue sender:(id)sender {
}

- (void)performSegueWithIdentifier:(NSString *)identifier sender:(id)sender {
  for (_UISegueTemplate *each in self._sceneObjects)
    if ([each isKindOfClass:_UISegueTemplate.class] &&
        [each.element[@"identifier"] isEqual:identifier]) {
      [each perform:sender];
      return;
    }
  raiseException(NSInvalidArgumentException,
                 @"Receiver (%@) has no segue with identifier '%@'", self,
                 identifier);
}
@end
