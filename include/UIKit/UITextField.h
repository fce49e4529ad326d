#import <UIKit/UIControl.h>
#import <UIKit/UITextInputTraits.h>

NS_ASSUME_NONNULL_BEGIN

@class UITextField;

typedef NS_ENUM(NSInteger, UITextBorderStyle) {
  UITextBorderStyleNone,
  UITextBorderStyleLine,
  UITextBorderStyleBezel,
  UITextBorderStyleRoundedRect,
};
typedef NS_ENUM(NSInteger, UITextFieldViewMode) {
  UITextFieldViewModeNever,
  UITextFieldViewModeWhileEditing,
  UITextFieldViewModeUnlessEditing,
  UITextFieldViewModeAlways,
};

@protocol UITextFieldDelegate <NSObject>
@optional
- (BOOL)textFieldShouldBeginEditing:(UITextField *)field;
- (void)textFieldDidBeginEditing:(UITextField *)field;
- (BOOL)textFieldShouldEndEditing:(UITextField *)field;
- (void)textFieldDidEndEditing:(UITextField *)field;
- (BOOL)textField:(UITextField *)field
    shouldChangeCharactersInRange:(NSRange)range
                replacementString:(NSString *)string;
- (BOOL)textFieldShouldReturn:(UITextField *)field;
@end

@interface UITextField : UIControl <UIKeyInput>
@property(nonatomic, nullable, copy) NSString *text, *placeholder;
@property(nonatomic, nullable, copy) NSAttributedString *attributedPlaceholder;
@property(nonatomic, nullable) UIFont *font;
@property(nonatomic, nullable) UIColor *textColor;
@property(nonatomic) NSTextAlignment textAlignment;
@property(nonatomic) UITextBorderStyle borderStyle;
@property(nonatomic) UITextFieldViewMode clearButtonMode, leftViewMode,
    rightViewMode;
@property(nonatomic, nullable) UIView *leftView, *rightView, *inputView,
    *inputAccessoryView;
@property(nonatomic, nullable) UIImage *background;
@property(nonatomic) BOOL clearsOnBeginEditing, adjustsFontSizeToFitWidth;
@property(nonatomic) CGFloat minimumFontSize;
@property(nonatomic, readonly, getter=isEditing) BOOL editing;
@property(nonatomic, nullable, weak) id<UITextFieldDelegate> delegate;
@end
UIKIT_EXTERN NSNotificationName const
    UITextFieldTextDidBeginEditingNotification,
    UITextFieldTextDidChangeNotification,
    UITextFieldTextDidEndEditingNotification;

NS_ASSUME_NONNULL_END
