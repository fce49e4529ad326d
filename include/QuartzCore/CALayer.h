#import <CoreGraphics/CoreGraphics.h>
#import <QuartzCore/CAMediaTiming.h>
#import <QuartzCore/CATransform3D.h>

NS_ASSUME_NONNULL_BEGIN

@class CAAnimation, CALayer;

@protocol CAAction
- (void)runActionForKey:(NSString *)key
                 object:(id)object
              arguments:(nullable NSDictionary *)arguments;
@end

@protocol CALayerDelegate <NSObject>
@optional
- (void)displayLayer:(CALayer *)layer;
- (void)layerWillDraw:(CALayer *)layer;
- (void)drawLayer:(CALayer *)layer inContext:(CGContextRef)context;
- (void)layoutSublayersOfLayer:(CALayer *)layer;
- (nullable id<CAAction>)actionForLayer:(CALayer *)layer forKey:(NSString *)key;
@end

typedef NSString *CALayerContentsGravity NS_TYPED_ENUM;
FOUNDATION_EXPORT CALayerContentsGravity const kCAGravityCenter, kCAGravityTop,
    kCAGravityBottom, kCAGravityLeft, kCAGravityRight, kCAGravityResize,
    kCAGravityResizeAspect, kCAGravityResizeAspectFill;
typedef NS_OPTIONS(NSUInteger, CACornerMask) {
  kCALayerMinXMinYCorner = 1,
  kCALayerMaxXMinYCorner = 2,
  kCALayerMinXMaxYCorner = 4,
  kCALayerMaxXMaxYCorner = 8,
};

/// Geometry and style, as data. A view keeps its own in its layer. Key-value
/// coding stores a value for any key.
@interface CALayer : NSObject <CAMediaTiming>
+ (instancetype)layer;
@property(nonatomic) CGRect frame, bounds, contentsRect, contentsCenter;
@property(nonatomic) CGPoint position, anchorPoint;
/// Frames and converted points follow only the affine part of these.
@property(nonatomic) CATransform3D transform, sublayerTransform;
@property(nonatomic) CGAffineTransform affineTransform;
@property(nonatomic) CGFloat zPosition, cornerRadius, borderWidth, shadowRadius,
    contentsScale, rasterizationScale;
@property(nonatomic) float opacity, shadowOpacity;
@property(nonatomic) CGSize shadowOffset;
@property(nonatomic) CACornerMask maskedCorners;
@property(nonatomic, getter=isHidden) BOOL hidden;
@property(nonatomic, getter=isOpaque) BOOL opaque;
@property(nonatomic, getter=isDoubleSided) BOOL doubleSided;
@property(nonatomic) BOOL masksToBounds, shouldRasterize, allowsGroupOpacity,
    allowsEdgeAntialiasing, drawsAsynchronously;
@property(nonatomic, nullable) CGColorRef backgroundColor, borderColor,
    shadowColor;
@property(nonatomic, nullable) CGPathRef shadowPath;
@property(nonatomic, nullable) id contents;
@property(nonatomic, copy) CALayerContentsGravity contentsGravity;
@property(nonatomic, nullable) __kindof CALayer *mask;
@property(nonatomic, nullable, copy) NSString *name;
@property(nonatomic, nullable, weak) id<CALayerDelegate> delegate;

@property(nonatomic, nullable, readonly, weak) CALayer *superlayer;
@property(nonatomic, nullable, copy) NSArray<__kindof CALayer *> *sublayers;
- (void)addSublayer:(CALayer *)layer;
- (void)insertSublayer:(CALayer *)layer atIndex:(unsigned)index;
- (void)insertSublayer:(CALayer *)layer below:(nullable CALayer *)sibling;
- (void)insertSublayer:(CALayer *)layer above:(nullable CALayer *)sibling;
- (void)replaceSublayer:(CALayer *)old with:(CALayer *)layer;
- (void)removeFromSuperlayer;

- (BOOL)containsPoint:(CGPoint)point;
- (nullable __kindof CALayer *)hitTest:(CGPoint)point;
- (CGPoint)convertPoint:(CGPoint)point toLayer:(nullable CALayer *)layer;
- (CGPoint)convertPoint:(CGPoint)point fromLayer:(nullable CALayer *)layer;
- (CGRect)convertRect:(CGRect)rect toLayer:(nullable CALayer *)layer;
- (CGRect)convertRect:(CGRect)rect fromLayer:(nullable CALayer *)layer;

- (void)setNeedsLayout;
- (BOOL)needsLayout;
- (void)layoutIfNeeded;
- (void)layoutSublayers;
@property(nonatomic) BOOL needsDisplayOnBoundsChange;
- (void)setNeedsDisplay;
- (BOOL)needsDisplay;
- (void)displayIfNeeded;
- (void)display;
- (void)drawInContext:(CGContextRef)context;
- (void)renderInContext:(CGContextRef)context;

@property(nonatomic, nullable, copy)
    NSDictionary<NSString *, id<CAAction>> *actions;
@end

@interface CALayer (Animations)
+ (nullable id<CAAction>)defaultActionForKey:(NSString *)key;
- (nullable id<CAAction>)actionForKey:(NSString *)key;
- (void)addAnimation:(CAAnimation *)animation forKey:(nullable NSString *)key;
- (nullable __kindof CAAnimation *)animationForKey:(NSString *)key;
- (nullable NSArray<NSString *> *)animationKeys;
- (void)removeAnimationForKey:(NSString *)key;
- (void)removeAllAnimations;
- (CFTimeInterval)convertTime:(CFTimeInterval)time
                    fromLayer:(nullable CALayer *)layer;
- (CFTimeInterval)convertTime:(CFTimeInterval)time
                      toLayer:(nullable CALayer *)layer;
@end

@interface NSNull (CAAction) <CAAction>
@end

NS_ASSUME_NONNULL_END
