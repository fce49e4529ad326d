#import <UIKit/UITextField.h>

NS_ASSUME_NONNULL_BEGIN

@class UISearchBar;

typedef NS_ENUM(NSUInteger, UISearchBarStyle) {
  UISearchBarStyleDefault,
  UISearchBarStyleProminent,
  UISearchBarStyleMinimal,
};

@protocol UISearchBarDelegate <NSObject>
@optional
- (BOOL)searchBarShouldBeginEditing:(UISearchBar *)bar;
- (void)searchBarTextDidBeginEditing:(UISearchBar *)bar;
- (BOOL)searchBarShouldEndEditing:(UISearchBar *)bar;
- (void)searchBarTextDidEndEditing:(UISearchBar *)bar;
- (void)searchBar:(UISearchBar *)bar textDidChange:(NSString *)text;
- (void)searchBarSearchButtonClicked:(UISearchBar *)bar;
- (void)searchBarCancelButtonClicked:(UISearchBar *)bar;
@end

@interface UISearchBar : UIView <UITextInputTraits>
@property(nonatomic, nullable, weak) id<UISearchBarDelegate> delegate;
@property(nonatomic, nullable, copy) NSString *text, *placeholder, *prompt;
@property(nonatomic, readonly) UITextField *searchTextField;
@property(nonatomic) UISearchBarStyle searchBarStyle;
@property(nonatomic, nullable) UIColor *barTintColor;
@property(nonatomic, nullable) UIImage *backgroundImage;
@property(nonatomic) BOOL showsCancelButton;
- (void)setShowsCancelButton:(BOOL)shows animated:(BOOL)animated;
@end

NS_ASSUME_NONNULL_END
