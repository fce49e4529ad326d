#import <UIKit/UIImage.h>

NS_ASSUME_NONNULL_BEGIN

// Each thread has a stack of contexts. An image that is made in one has a size,
// and no pixels.
UIKIT_EXTERN CGContextRef _Nullable UIGraphicsGetCurrentContext(void)
    CF_RETURNS_NOT_RETAINED;
UIKIT_EXTERN void UIGraphicsPushContext(CGContextRef context);
UIKIT_EXTERN void UIGraphicsPopContext(void);
UIKIT_EXTERN void UIGraphicsBeginImageContext(CGSize size);
UIKIT_EXTERN void
UIGraphicsBeginImageContextWithOptions(CGSize size, BOOL opaque, CGFloat scale);
UIKIT_EXTERN UIImage *_Nullable UIGraphicsGetImageFromCurrentImageContext(void);
UIKIT_EXTERN void UIGraphicsEndImageContext(void);
UIKIT_EXTERN void UIRectFill(CGRect rect);
UIKIT_EXTERN void UIRectClip(CGRect rect);

/// With no pixels to change, these have no effect.
@interface UIImage (Drawing)
- (void)drawAtPoint:(CGPoint)point;
- (void)drawInRect:(CGRect)rect;
- (void)drawAsPatternInRect:(CGRect)rect;
@end
@interface NSString (Drawing)
- (void)drawAtPoint:(CGPoint)point
     withAttributes:(nullable NSDictionary *)attributes;
- (void)drawInRect:(CGRect)rect
    withAttributes:(nullable NSDictionary *)attributes;
@end

NS_ASSUME_NONNULL_END
