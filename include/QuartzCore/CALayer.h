#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// A colour is an Objective-C object, so CFRetain and CFRelease work on it.
typedef struct CGColor *CGColorRef;
FOUNDATION_EXPORT CFTimeInterval CACurrentMediaTime(void);

/// Geometry and style, as data. A view keeps its own in its layer.
@interface CALayer : NSObject
+ (instancetype)layer;
@property(nonatomic) CGRect frame, bounds;
@property(nonatomic) CGPoint position, anchorPoint;
@property(nonatomic) CGAffineTransform affineTransform;
@property(nonatomic) CGFloat zPosition, cornerRadius, borderWidth, shadowRadius,
    contentsScale;
@property(nonatomic) float opacity, shadowOpacity;
@property(nonatomic) CGSize shadowOffset;
@property(nonatomic, getter=isHidden) BOOL hidden;
@property(nonatomic, getter=isOpaque) BOOL opaque;
@property(nonatomic) BOOL masksToBounds, shouldRasterize;
@property(nonatomic, nullable) CGColorRef backgroundColor, borderColor,
    shadowColor;
@property(nonatomic, nullable) id contents;
@property(nonatomic, nullable) CALayer *mask;
@property(nonatomic, nullable, copy) NSString *name;
@property(nonatomic, nullable, weak) id delegate;

@property(nonatomic, nullable, readonly, weak) CALayer *superlayer;
@property(nonatomic, nullable, readonly) NSArray<__kindof CALayer *> *sublayers;
- (void)addSublayer:(CALayer *)layer;
- (void)insertSublayer:(CALayer *)layer atIndex:(unsigned)index;
- (void)removeFromSuperlayer;

- (BOOL)containsPoint:(CGPoint)point;
- (CGPoint)convertPoint:(CGPoint)point toLayer:(nullable CALayer *)layer;
- (CGPoint)convertPoint:(CGPoint)point fromLayer:(nullable CALayer *)layer;
- (CGRect)convertRect:(CGRect)rect toLayer:(nullable CALayer *)layer;
- (CGRect)convertRect:(CGRect)rect fromLayer:(nullable CALayer *)layer;
@end

NS_ASSUME_NONNULL_END
