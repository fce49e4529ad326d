// The calls that would change pixels. Nothing is drawn, so all that is left of
// them is that some clear the context's path.

#import "Graphics.h"

#pragma clang diagnostic ignored "-Wunused-parameter"

void CGContextDrawPath(CGContextRef c, CGPathDrawingMode mode) {
  CGContextBeginPath(c);
}
void CGContextFillPath(CGContextRef c) { CGContextBeginPath(c); }
void CGContextEOFillPath(CGContextRef c) { CGContextBeginPath(c); }
void CGContextStrokePath(CGContextRef c) { CGContextBeginPath(c); }
void CGContextFillRect(CGContextRef c, CGRect rect) { CGContextBeginPath(c); }
void CGContextStrokeRect(CGContextRef c, CGRect rect) { CGContextBeginPath(c); }
void CGContextClearRect(CGContextRef c, CGRect rect) { CGContextBeginPath(c); }
void CGContextFillEllipseInRect(CGContextRef c, CGRect rect) {
  CGContextBeginPath(c);
}
void CGContextStrokeEllipseInRect(CGContextRef c, CGRect rect) {
  CGContextBeginPath(c);
}
void UIRectFill(CGRect rect) {
  CGContextFillRect(UIGraphicsGetCurrentContext(), rect);
}

void CGContextDrawImage(CGContextRef c, CGRect rect, CGImageRef image) {}
void CGContextSetAlpha(CGContextRef c, CGFloat alpha) {}
void CGContextSetLineWidth(CGContextRef c, CGFloat width) {}
void CGContextSetLineCap(CGContextRef c, CGLineCap cap) {}
void CGContextSetLineJoin(CGContextRef c, CGLineJoin join) {}
void CGContextSetLineDash(CGContextRef c, CGFloat phase, const CGFloat *lengths,
                          size_t count) {}
void CGContextSetFillColorWithColor(CGContextRef c, CGColorRef color) {}
void CGContextSetStrokeColorWithColor(CGContextRef c, CGColorRef color) {}
void CGContextSetRGBFillColor(CGContextRef c, CGFloat red, CGFloat green,
                              CGFloat blue, CGFloat alpha) {}
void CGContextSetRGBStrokeColor(CGContextRef c, CGFloat red, CGFloat green,
                                CGFloat blue, CGFloat alpha) {}
void CGContextSetShadow(CGContextRef c, CGSize offset, CGFloat blur) {}
void CGContextSetShadowWithColor(CGContextRef c, CGSize offset, CGFloat blur,
                                 CGColorRef color) {}

@implementation UIColor (Drawing)
- (void)set {
}
- (void)setFill {
}
- (void)setStroke {
}
@end

@implementation UIImage (Drawing)
- (void)drawAtPoint:(CGPoint)point {
}
- (void)drawInRect:(CGRect)rect {
}
- (void)drawAsPatternInRect:(CGRect)rect {
}
@end

@implementation NSString (Drawing)
- (void)drawAtPoint:(CGPoint)point withAttributes:(NSDictionary *)attributes {
}
- (void)drawInRect:(CGRect)rect withAttributes:(NSDictionary *)attributes {
}
@end
