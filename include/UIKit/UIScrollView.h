#import <UIKit/UIControl.h>

NS_ASSUME_NONNULL_BEGIN

@class UIScrollView;

UIKIT_EXTERN NSRunLoopMode const UITrackingRunLoopMode;

@protocol UIScrollViewDelegate <NSObject>
@optional
- (void)scrollViewDidScroll:(UIScrollView *)view;
- (void)scrollViewWillBeginDragging:(UIScrollView *)view;
- (void)scrollViewDidEndDragging:(UIScrollView *)view
                  willDecelerate:(BOOL)decelerate;
@end

@interface UIScrollView : UIView
@property(nonatomic) CGPoint contentOffset;
@property(nonatomic) CGSize contentSize;
@property(nonatomic) UIEdgeInsets contentInset;
@property(nonatomic, getter=isScrollEnabled) BOOL scrollEnabled;
@property(nonatomic, readonly, getter=isDragging) BOOL dragging;
@property(nonatomic) BOOL bounces, alwaysBounceVertical,
    showsVerticalScrollIndicator, showsHorizontalScrollIndicator;
@property(nonatomic, nullable, weak) id<UIScrollViewDelegate> delegate;
- (void)setContentOffset:(CGPoint)offset animated:(BOOL)animated;
- (void)scrollRectToVisible:(CGRect)rect animated:(BOOL)animated;
@end

/// Holds text, which a script cannot edit.
@interface UITextView : UIScrollView
@property(nonatomic, null_resettable, copy) NSString *text;
@property(nonatomic, nullable) UIFont *font;
@property(nonatomic, nullable) UIColor *textColor;
@property(nonatomic) NSTextAlignment textAlignment;
@property(nonatomic, getter=isEditable) BOOL editable;
@end

NS_ASSUME_NONNULL_END
