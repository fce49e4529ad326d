#import <UIKit/UIScrollView.h>
#import <UIKit/UITextInputTraits.h>

NS_ASSUME_NONNULL_BEGIN

@class UITextView;

@protocol UITextViewDelegate <UIScrollViewDelegate>
@optional
- (BOOL)textViewShouldBeginEditing:(UITextView *)view;
- (void)textViewDidBeginEditing:(UITextView *)view;
- (BOOL)textViewShouldEndEditing:(UITextView *)view;
- (void)textViewDidEndEditing:(UITextView *)view;
- (BOOL)textView:(UITextView *)view
    shouldChangeTextInRange:(NSRange)range
            replacementText:(NSString *)text;
- (void)textViewDidChange:(UITextView *)view;
@end

/// The insertion point is always at the end.
@interface UITextView : UIScrollView <UIKeyInput>
@property(nonatomic, null_resettable, copy) NSString *text;
@property(nonatomic, null_resettable, copy) NSAttributedString *attributedText;
@property(nonatomic, nullable) UIFont *font;
@property(nonatomic, nullable) UIColor *textColor;
@property(nonatomic) NSTextAlignment textAlignment;
@property(nonatomic) UIEdgeInsets textContainerInset;
@property(nonatomic, getter=isEditable) BOOL editable;
@property(nonatomic, getter=isSelectable) BOOL selectable;
@property(nonatomic, nullable) UIView *inputView, *inputAccessoryView;
@property(nonatomic, nullable, weak) id<UITextViewDelegate> delegate;
@end
UIKIT_EXTERN NSNotificationName const UITextViewTextDidBeginEditingNotification,
    UITextViewTextDidChangeNotification,
    UITextViewTextDidEndEditingNotification;

NS_ASSUME_NONNULL_END
