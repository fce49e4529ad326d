// The alerts from before UIAlertController.
#import <UIKit/UITextField.h>

NS_ASSUME_NONNULL_BEGIN

@class UIActionSheet, UIAlertView;

/// What the two share.
@protocol UIAlertButtons
- (NSInteger)addButtonWithTitle:(nullable NSString *)title;
- (nullable NSString *)buttonTitleAtIndex:(NSInteger)index;
@property(nonatomic, readonly) NSInteger numberOfButtons, firstOtherButtonIndex;
@property(nonatomic) NSInteger cancelButtonIndex;
@property(nonatomic, copy) NSString *title;
@property(nonatomic, readonly, getter=isVisible) BOOL visible;
- (void)dismissWithClickedButtonIndex:(NSInteger)index animated:(BOOL)animated;
@end

typedef NS_ENUM(NSInteger, UIAlertViewStyle) {
  UIAlertViewStyleDefault,
  UIAlertViewStyleSecureTextInput,
  UIAlertViewStylePlainTextInput,
  UIAlertViewStyleLoginAndPasswordInput,
};

@protocol UIAlertViewDelegate <NSObject>
@optional
- (void)willPresentAlertView:(UIAlertView *)alert;
- (void)didPresentAlertView:(UIAlertView *)alert;
- (void)alertView:(UIAlertView *)alert clickedButtonAtIndex:(NSInteger)index;
- (void)alertView:(UIAlertView *)alert
    willDismissWithButtonIndex:(NSInteger)index;
- (void)alertView:(UIAlertView *)alert
    didDismissWithButtonIndex:(NSInteger)index;
@end

@interface UIAlertView : UIView <UIAlertButtons>
- (instancetype)initWithTitle:(nullable NSString *)title
                      message:(nullable NSString *)message
                     delegate:(nullable id)delegate
            cancelButtonTitle:(nullable NSString *)cancel
            otherButtonTitles:(nullable NSString *)first,
                              ... NS_REQUIRES_NIL_TERMINATION;
@property(nonatomic, nullable, weak) id delegate;
@property(nonatomic, nullable, copy) NSString *message;
@property(nonatomic) UIAlertViewStyle alertViewStyle;
- (nullable UITextField *)textFieldAtIndex:(NSInteger)index;
- (void)show;
@end

typedef NS_ENUM(NSInteger, UIActionSheetStyle) {
  UIActionSheetStyleAutomatic = -1,
  UIActionSheetStyleDefault,
  UIActionSheetStyleBlackOpaque,
  UIActionSheetStyleBlackTranslucent,
};

@protocol UIActionSheetDelegate <NSObject>
@optional
- (void)willPresentActionSheet:(UIActionSheet *)sheet;
- (void)didPresentActionSheet:(UIActionSheet *)sheet;
- (void)actionSheet:(UIActionSheet *)sheet
    clickedButtonAtIndex:(NSInteger)index;
- (void)actionSheet:(UIActionSheet *)sheet
    willDismissWithButtonIndex:(NSInteger)index;
- (void)actionSheet:(UIActionSheet *)sheet
    didDismissWithButtonIndex:(NSInteger)index;
@end

@interface UIActionSheet : UIView <UIAlertButtons>
- (instancetype)initWithTitle:(nullable NSString *)title
                     delegate:(nullable id<UIActionSheetDelegate>)delegate
            cancelButtonTitle:(nullable NSString *)cancel
       destructiveButtonTitle:(nullable NSString *)destructive
            otherButtonTitles:(nullable NSString *)first,
                              ... NS_REQUIRES_NIL_TERMINATION;
@property(nonatomic, nullable, weak) id<UIActionSheetDelegate> delegate;
@property(nonatomic) UIActionSheetStyle actionSheetStyle;
@property(nonatomic) NSInteger destructiveButtonIndex;
- (void)showInView:(UIView *)view;
@end

NS_ASSUME_NONNULL_END
