#import "Graphics.h"

/// The clip and the path are kept in pixels, as later transforms leave them.
typedef struct {
  CGAffineTransform transform;
  CGRect clip;
} State;

@interface _CGContext : NSObject
@property(nonatomic) State state;
@property(nonatomic) NSMutableData *savedStates;
@property(nonatomic) id path;
/// What UIGraphicsGetImageFromCurrentImageContext gives.
@property(nonatomic) UIImage *image;
@end
@implementation _CGContext
@end

static _CGContext *objectOf(CGContextRef c) { return (__bridge _CGContext *)c; }
static CGMutablePathRef pathOf(CGContextRef c) {
  return (__bridge CGMutablePathRef)objectOf(c).path;
}

id makeContext(CGRect area, CGFloat scale) {
  _CGContext *context = [_CGContext new];
  CGSize pixels = {ceil(area.size.width * scale),
                   ceil(area.size.height * scale)};
  context.state = (State){
      CGAffineTransformMake(scale, 0, 0, -scale, 0 - area.origin.x * scale,
                            pixels.height + area.origin.y * scale),
      {CGPointZero, pixels}};
  context.savedStates = [NSMutableData new];
  CGContextBeginPath((__bridge CGContextRef)context);
  return context;
}

CGContextRef CGContextRetain(CGContextRef c) {
  return (CGContextRef)retainUnlessNull(c);
}
void CGContextRelease(CGContextRef c) { releaseUnlessNull(c); }

void CGContextSaveGState(CGContextRef c) {
  State state = objectOf(c).state;
  [objectOf(c).savedStates appendBytes:&state length:sizeof state];
}

void CGContextRestoreGState(CGContextRef c) {
  NSMutableData *saved = objectOf(c).savedStates;
  if (!saved.length)
    return;
  objectOf(c).state =
      ((const State *)saved.bytes)[saved.length / sizeof(State) - 1];
  saved.length -= sizeof(State);
}

#pragma mark The transform

CGAffineTransform CGContextGetCTM(CGContextRef c) {
  return c ? objectOf(c).state.transform : CGAffineTransformIdentity;
}
void CGContextConcatCTM(CGContextRef c, CGAffineTransform transform) {
  objectOf(c).state =
      (State){CGAffineTransformConcat(transform, CGContextGetCTM(c)),
              objectOf(c).state.clip};
}
void CGContextTranslateCTM(CGContextRef c, CGFloat x, CGFloat y) {
  CGContextConcatCTM(c, CGAffineTransformMakeTranslation(x, y));
}
void CGContextScaleCTM(CGContextRef c, CGFloat x, CGFloat y) {
  CGContextConcatCTM(c, CGAffineTransformMakeScale(x, y));
}
void CGContextRotateCTM(CGContextRef c, CGFloat angle) {
  CGContextConcatCTM(c, CGAffineTransformMakeRotation(angle));
}

static CGRect inUserSpace(CGContextRef c, CGRect rect) {
  return CGRectIsNull(rect)
             ? rect
             : CGRectApplyAffineTransform(
                   rect, CGAffineTransformInvert(CGContextGetCTM(c)));
}

#pragma mark The path

#define ADD(function, ...)                                                     \
  CGAffineTransform transform = CGContextGetCTM(c);                            \
  function(pathOf(c), &transform, __VA_ARGS__)

void CGContextBeginPath(CGContextRef c) {
  objectOf(c).path = CFBridgingRelease(CGPathCreateMutable());
}
void CGContextMoveToPoint(CGContextRef c, CGFloat x, CGFloat y) {
  ADD(CGPathMoveToPoint, x, y);
}
void CGContextAddLineToPoint(CGContextRef c, CGFloat x, CGFloat y) {
  ADD(CGPathAddLineToPoint, x, y);
}
void CGContextAddQuadCurveToPoint(CGContextRef c, CGFloat cx, CGFloat cy,
                                  CGFloat x, CGFloat y) {
  ADD(CGPathAddQuadCurveToPoint, cx, cy, x, y);
}
void CGContextAddCurveToPoint(CGContextRef c, CGFloat c1x, CGFloat c1y,
                              CGFloat c2x, CGFloat c2y, CGFloat x, CGFloat y) {
  ADD(CGPathAddCurveToPoint, c1x, c1y, c2x, c2y, x, y);
}
void CGContextAddLines(CGContextRef c, const CGPoint *points, size_t count) {
  ADD(CGPathAddLines, points, count);
}
void CGContextAddRect(CGContextRef c, CGRect rect) { ADD(CGPathAddRect, rect); }
void CGContextAddEllipseInRect(CGContextRef c, CGRect rect) {
  ADD(CGPathAddEllipseInRect, rect);
}
void CGContextAddArc(CGContextRef c, CGFloat x, CGFloat y, CGFloat radius,
                     CGFloat startAngle, CGFloat endAngle, int clockwise) {
  ADD(CGPathAddArc, x, y, radius, startAngle, endAngle, clockwise);
}
void CGContextAddArcToPoint(CGContextRef c, CGFloat x1, CGFloat y1, CGFloat x2,
                            CGFloat y2, CGFloat radius) {
  ADD(CGPathAddArcToPoint, x1, y1, x2, y2, radius);
}
void CGContextAddPath(CGContextRef c, CGPathRef path) {
  ADD(CGPathAddPath, path);
}
void CGContextClosePath(CGContextRef c) { CGPathCloseSubpath(pathOf(c)); }
bool CGContextIsPathEmpty(CGContextRef c) { return CGPathIsEmpty(pathOf(c)); }
CGRect CGContextGetPathBoundingBox(CGContextRef c) {
  return inUserSpace(c, CGPathGetBoundingBox(pathOf(c)));
}

void CGContextClip(CGContextRef c) {
  if (CGContextIsPathEmpty(c))
    return;
  objectOf(c).state =
      (State){CGContextGetCTM(c),
              CGRectIntersection(objectOf(c).state.clip,
                                 CGPathGetPathBoundingBox(pathOf(c)))};
  CGContextBeginPath(c);
}

void CGContextClipToRect(CGContextRef c, CGRect rect) {
  CGContextBeginPath(c);
  CGContextAddRect(c, rect);
  CGContextClip(c);
}

CGRect CGContextGetClipBoundingBox(CGContextRef c) {
  return inUserSpace(c, objectOf(c).state.clip);
}

#pragma mark UIKit's stack of contexts

static NSMutableArray<_CGContext *> *contexts(void) {
  NSMutableDictionary *values = NSThread.currentThread.threadDictionary;
  return values[@"UIGraphicsContexts"] =
             values[@"UIGraphicsContexts"] ?: [NSMutableArray new];
}

CGContextRef UIGraphicsGetCurrentContext(void) {
  return (__bridge CGContextRef)contexts().lastObject;
}
void UIGraphicsPushContext(CGContextRef context) {
  if (context)
    [contexts() addObject:objectOf(context)];
}
void UIGraphicsPopContext(void) {
  if (contexts().count)
    [contexts() removeLastObject];
}

void UIGraphicsBeginImageContextWithOptions(CGSize size, __unused BOOL opaque,
                                            CGFloat scale) {
  if (!(size.width > 0 && size.height > 0))
    return;
  scale = scale ?: UIScreen.mainScreen.scale;
  _CGContext *context = makeContext((CGRect){CGPointZero, size}, scale);
  NS_VALID_UNTIL_END_OF_SCOPE id bitmap = makeBitmap(context.state.clip.size);
  context.image = [UIImage imageWithCGImage:(__bridge CGImageRef)bitmap
                                      scale:scale
                                orientation:UIImageOrientationUp];
  [contexts() addObject:context];
}

void UIGraphicsBeginImageContext(CGSize size) {
  UIGraphicsBeginImageContextWithOptions(size, NO, 1);
}
UIImage *UIGraphicsGetImageFromCurrentImageContext(void) {
  UIImage *image = contexts().lastObject.image;
  return [image imageWithRenderingMode:image.renderingMode];
}
void UIGraphicsEndImageContext(void) {
  if (contexts().lastObject.image)
    UIGraphicsPopContext();
}
void UIRectClip(CGRect rect) {
  CGContextClipToRect(UIGraphicsGetCurrentContext(), rect);
}
