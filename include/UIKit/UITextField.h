#import <UIKit/UIControl.h>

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
typedef NS_ENUM(NSInteger, UIKeyboardType) {
  UIKeyboardTypeDefault,
  UIKeyboardTypeASCIICapable,
  UIKeyboardTypeNumbersAndPunctuation,
  UIKeyboardTypeURL,
  UIKeyboardTypeNumberPad,
  UIKeyboardTypePhonePad,
  UIKeyboardTypeNamePhonePad,
  UIKeyboardTypeEmailAddress,
  UIKeyboardTypeDecimalPad,
};
typedef NS_ENUM(NSInteger, UIReturnKeyType) {
  UIReturnKeyDefault,
  UIReturnKeyGo,
  UIReturnKeyGoogle,
  UIReturnKeyJoin,
  UIReturnKeyNext,
  UIReturnKeyRoute,
  UIReturnKeySearch,
  UIReturnKeySend,
  UIReturnKeyYahoo,
  UIReturnKeyDone,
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

@interface UITextField : UIControl
@property(nonatomic, nullable, copy) NSString *text, *placeholder;
@property(nonatomic, nullable, copy) NSAttributedString *attributedPlaceholder;
@property(nonatomic, nullable) UIFont *font;
@property(nonatomic, nullable) UIColor *textColor;
@property(nonatomic) NSTextAlignment textAlignment;
@property(nonatomic) UITextBorderStyle borderStyle;
@property(nonatomic) UITextFieldViewMode clearButtonMode;
@property(nonatomic) UIKeyboardType keyboardType;
@property(nonatomic) UIReturnKeyType returnKeyType;
@property(nonatomic, getter=isSecureTextEntry) BOOL secureTextEntry;
@property(nonatomic, readonly, getter=isEditing) BOOL editing;
@property(nonatomic, nullable, weak) id<UITextFieldDelegate> delegate;
- (void)insertText:(NSString *)text;
@end
UIKIT_EXTERN NSNotificationName const UITextFieldTextDidChangeNotification;

NS_ASSUME_NONNULL_END
