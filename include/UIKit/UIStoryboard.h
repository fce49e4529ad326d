#import <UIKit/UIViewController.h>

NS_ASSUME_NONNULL_BEGIN

/// Reads the XML of a .storyboard file.
@interface UIStoryboard : NSObject
+ (UIStoryboard *)storyboardWithName:(NSString *)name
                              bundle:(nullable NSBundle *)bundle;
- (nullable __kindof UIViewController *)instantiateInitialViewController;
- (__kindof UIViewController *)instantiateViewControllerWithIdentifier:
    (NSString *)identifier;
@end

@interface UIStoryboardSegue : NSObject
- (instancetype)initWithIdentifier:(nullable NSString *)identifier
                            source:(UIViewController *)source
                       destination:(UIViewController *)destination;
@property(nonatomic, nullable, readonly) NSString *identifier;
@property(nonatomic, readonly) __kindof UIViewController *sourceViewController,
    *destinationViewController;
- (void)perform;
@end

@interface UIViewController (Segues)
- (void)performSegueWithIdentifier:(NSString *)identifier
                            sender:(nullable id)sender;
- (BOOL)shouldPerformSegueWithIdentifier:(NSString *)identifier
                                  sender:(nullable id)sender;
- (BOOL)canPerformUnwindSegueAction:(SEL)action
                 fromViewController:(UIViewController *)source
                             sender:(nullable id)sender;
- (void)prepareForSegue:(UIStoryboardSegue *)segue sender:(nullable id)sender;
@end

/// Reads the XML of a .xib file.
@interface UINib : NSObject
+ (UINib *)nibWithNibName:(NSString *)name bundle:(nullable NSBundle *)bundle;
- (NSArray *)instantiateWithOwner:(nullable id)owner
                          options:(nullable NSDictionary *)options;
@end

@interface NSBundle (UINibLoading)
- (nullable NSArray *)loadNibNamed:(NSString *)name
                             owner:(nullable id)owner
                           options:(nullable NSDictionary *)options;
@end

@interface NSObject (UINibLoading)
- (void)awakeFromNib;
@end

NS_ASSUME_NONNULL_END
