#import <Foundation/NSException.h>
#import <Foundation/NSGeometry.h>
#include <math.h>

const NSPoint NSZeroPoint = {0, 0};
const NSSize NSZeroSize = {0, 0};
const NSRect NSZeroRect = {{0, 0}, {0, 0}};
const NSEdgeInsets NSEdgeInsetsZero = {0, 0, 0, 0};

BOOL NSEqualPoints(NSPoint first, NSPoint second) {
  return CGPointEqualToPoint(first, second);
}

BOOL NSEqualSizes(NSSize first, NSSize second) {
  return CGSizeEqualToSize(first, second);
}

BOOL NSEqualRects(NSRect first, NSRect second) {
  return NSEqualPoints(first.origin, second.origin) &&
         NSEqualSizes(first.size, second.size);
}

BOOL NSEdgeInsetsEqual(NSEdgeInsets first, NSEdgeInsets second) {
  return first.top == second.top && first.left == second.left &&
         first.bottom == second.bottom && first.right == second.right;
}

BOOL NSIsEmptyRect(NSRect rect) {
  return !(NSWidth(rect) > 0 && NSHeight(rect) > 0);
}

BOOL NSPointInRect(NSPoint point, NSRect rect) {
  return !NSIsEmptyRect(rect) && CGRectContainsPoint(rect, point);
}

BOOL NSMouseInRect(NSPoint point, NSRect rect, BOOL flipped) {
  if (flipped)
    return NSPointInRect(point, rect);
  return point.x >= NSMinX(rect) && point.x < NSMaxX(rect) &&
         point.y > NSMinY(rect) && point.y <= NSMaxY(rect);
}

BOOL NSContainsRect(NSRect outer, NSRect inner) {
  return !NSIsEmptyRect(outer) && !NSIsEmptyRect(inner) &&
         CGRectContainsRect(outer, inner);
}

BOOL NSIntersectsRect(NSRect first, NSRect second) {
  return !NSIsEmptyRect(first) && !NSIsEmptyRect(second) &&
         CGRectIntersectsRect(first, second);
}

NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
  return NSMakeRect(NSMinX(rect) + dx, NSMinY(rect) + dy,
                    NSWidth(rect) - 2 * dx, NSHeight(rect) - 2 * dy);
}

NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
  rect.origin = NSMakePoint(NSMinX(rect) + dx, NSMinY(rect) + dy);
  return rect;
}

NSRect NSIntegralRect(NSRect rect) {
  return NSIsEmptyRect(rect) ? NSZeroRect : CGRectIntegral(rect);
}

/// Rounds as the options say of the part that `inward` names, such as
/// NSAlignMinXInward. Gives NO if they do not speak of it.
static BOOL align(CGFloat *value, NSAlignmentOptions options,
                  NSAlignmentOptions inward) {
  BOOL isStart = inward == NSAlignMinXInward;
  if (options & inward)
    *value = isStart ? ceil(*value) : floor(*value);
  else if (options & inward * NSAlignMinXOutward)
    *value = isStart ? floor(*value) : ceil(*value);
  else if (options & inward * NSAlignMinXNearest)
    *value = options & NSAlignRectFlipped && inward != NSAlignWidthInward
                 ? ceil(*value - 0.5)
                 : floor(*value + 0.5);
  else
    return NO;
  return YES;
}

/// Reads the options of the x axis.
static void alignAxis(CGFloat *start, CGFloat *extent,
                      NSAlignmentOptions options) {
  *extent = fmax(*extent, 0);
  CGFloat end = *start + *extent;
  BOOL hasStart = align(start, options, NSAlignMinXInward);
  BOOL hasEnd = align(&end, options, NSAlignMaxXInward);
  BOOL hasExtent = align(extent, options, NSAlignWidthInward);
  if (hasStart + hasEnd + hasExtent != 2)
    [NSException raise:NSInvalidArgumentException
                format:@"*** NSIntegralRectWithOptions: each axis needs "
                       @"exactly two of its edges and its extent"];
  if (!hasStart)
    *start = end - *extent;
  else if (!hasExtent)
    *extent = fmax(end - *start, 0);
}

NSRect NSIntegralRectWithOptions(NSRect rect, NSAlignmentOptions options) {
  NSAlignmentOptions flipped = options & NSAlignRectFlipped;
  options ^= flipped;
  alignAxis(&rect.origin.x, &rect.size.width, options);
  alignAxis(&rect.origin.y, &rect.size.height, options >> 1 | flipped);
  return rect;
}

NSRect NSUnionRect(NSRect first, NSRect second) {
  if (NSIsEmptyRect(first))
    return NSIsEmptyRect(second) ? NSZeroRect : second;
  return NSIsEmptyRect(second) ? first : CGRectUnion(first, second);
}

NSRect NSIntersectionRect(NSRect first, NSRect second) {
  return NSIntersectsRect(first, second) ? CGRectIntersection(first, second)
                                         : NSZeroRect;
}

void NSDivideRect(NSRect rect, NSRect *slice, NSRect *remainder, CGFloat amount,
                  NSRectEdge edge) {
  CGRectDivide(NSIsEmptyRect(rect) ? NSZeroRect : rect, slice, remainder,
               amount, (CGRectEdge)edge);
}
