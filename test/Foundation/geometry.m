// Core Graphics' geometry, Foundation's, and index paths.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s
// RUN: echo '#include <CoreGraphics/CoreGraphics.h>' | %gxx -fsyntax-only -Wall -Werror -I %root/include -x c++ -
#import "Inputs/Check.h"
#import "Inputs/Recoded.h"
#include <CoreGraphics/CoreGraphics.h>

#define R CGRectMake
#define CHECK_RECT(found, x, y, width, height)                                 \
  CHECK_EQUAL(NSStringFromRect(found), NSStringFromRect(R(x, y, width, height)))

@interface Shape : NSObject
@property CGRect frame;
@end
@implementation Shape
@end

static BOOL near(CGFloat a, CGFloat b) { return fabs(a - b) < 1e-12; }

static void testRectangles(void) {
  CGRect box = R(0, 0, 10, 10), backwards = R(10, 10, -10, -10), slice, rest;
  CHECK(CGRectEqualToRect(box, backwards) && !NSEqualRects(box, backwards));
  CHECK(CGRectGetMinX(backwards) == 0 && CGRectGetMidY(backwards) == 5 && CGRectGetMaxY(backwards) == 10);
  CHECK(CGRectGetWidth(backwards) == 10 && NSWidth(backwards) == -10);
  CHECK(!CGRectIsEmpty(backwards) && NSIsEmptyRect(backwards) && CGRectIsEmpty(CGRectNull));
  CHECK(CGRectContainsPoint(backwards, CGPointZero) && !CGRectContainsPoint(box, CGPointMake(10, 5)));
  CHECK(CGRectContainsRect(box, box) && CGRectContainsRect(box, CGRectNull) && !CGRectContainsRect(CGRectNull, box));
  CHECK(CGRectIsInfinite(CGRectUnion(box, CGRectInfinite)) && CGRectContainsRect(CGRectInfinite, box));
  CHECK_RECT(CGRectUnion(CGRectNull, box), 0, 0, 10, 10);
  CHECK_RECT(CGRectUnion(box, R(20, 20, 0, 0)), 0, 0, 20, 20);
  CHECK_RECT(NSUnionRect(box, R(20, 20, 0, 0)), 0, 0, 10, 10);
  CHECK_RECT(CGRectIntersection(backwards, R(5, 6, 10, 10)), 5, 6, 5, 4);
  CHECK_RECT(CGRectIntersection(box, R(10, 0, 5, 5)), 10, 0, 0, 5);
  CHECK(!CGRectIntersectsRect(box, R(10, 0, 5, 5)) && CGRectIntersectsRect(box, R(9, 9, 5, 5)));
  CHECK(CGRectIsNull(CGRectIntersection(box, R(11, 0, 5, 5))));
  CHECK_RECT(NSIntersectionRect(box, R(11, 0, 5, 5)), 0, 0, 0, 0);
  CHECK_RECT(CGRectInset(backwards, 1, -2), 1, -2, 8, 14);
  CHECK(CGRectIsNull(CGRectInset(box, 6, 0)) && CGRectIsNull(CGRectOffset(CGRectNull, 1, 1)));
  CHECK_RECT(NSInsetRect(box, 6, 0), 6, 0, -2, 10);
  CHECK_RECT(CGRectIntegral(R(0.5, -0.5, 1, 1)), 0, -1, 2, 2);
  CHECK_RECT(NSIntegralRectWithOptions(R(0.5, 0.5, 3, 3), NSAlignAllEdgesInward), 1, 1, 2, 2);
  CHECK_RECT(NSIntegralRectWithOptions(R(1.5, 1.5, 3, 3), NSAlignAllEdgesNearest | NSAlignRectFlipped), 2, 1, 3, 3);
  CHECK_RECT(NSIntegralRectWithOptions(R(1.5, 1.5, 3.2, 3.2), NSAlignMaxXOutward | NSAlignWidthInward |
                                                                  NSAlignMinYOutward | NSAlignHeightOutward), 2, 1, 3, 4);
  CHECK_RAISES(NSInvalidArgumentException, NSIntegralRectWithOptions(box, NSAlignMinXInward));
  CGRectDivide(box, &slice, &rest, 3, CGRectMaxYEdge);
  CHECK_RECT(slice, 0, 7, 10, 3);
  CHECK_RECT(rest, 0, 0, 10, 7);
  NSDivideRect(box, &slice, &rest, 30, NSMinXEdge);
  CHECK_RECT(slice, 0, 0, 10, 10);
  CHECK_RECT(rest, 10, 0, 0, 10);
  CHECK(NSMouseInRect(NSMakePoint(0, 10), box, NO) && !NSMouseInRect(NSMakePoint(0, 10), box, YES));
}

static void testTransforms(void) {
  CGAffineTransform t = CGAffineTransformScale(CGAffineTransformMakeTranslation(10, 20), 2, 4);
  CHECK(CGPointEqualToPoint(CGPointApplyAffineTransform(CGPointMake(1, 1), t), CGPointMake(12, 24)));
  CHECK(CGSizeEqualToSize(CGSizeApplyAffineTransform(CGSizeMake(1, 1), t), CGSizeMake(2, 4)));
  CHECK(CGAffineTransformTranslate(t, 1, 1).ty == 24);
  CHECK(CGAffineTransformIsIdentity(CGAffineTransformConcat(t, CGAffineTransformInvert(t))));
  CGAffineTransform flat = CGAffineTransformMakeScale(0, 1);
  CHECK(CGAffineTransformEqualToTransform(CGAffineTransformInvert(flat), flat));
  CGRect turned = CGRectApplyAffineTransform(R(1, 0, 2, 1), CGAffineTransformRotate(CGAffineTransformIdentity, M_PI_2));
  CHECK(near(turned.origin.x, -1) && near(turned.origin.y, 1) && near(turned.size.height, 2));
  CGAffineTransformComponents steps = {{-2, 3}, 0.5, 1, {4, 5}};
  steps = CGAffineTransformDecompose(CGAffineTransformMakeWithComponents(steps));
  CHECK(near(steps.scale.width, -2) && near(steps.scale.height, 3) && near(steps.horizontalShear, 0.5) &&
        near(steps.rotation, 1) && steps.translation.dy == 5);
}

static void testObjects(void) {
  CGRect rect = R(1, -2.5, 3, 4e20), back;
  CHECK_EQUAL(NSStringFromRect(rect), @"{{1, -2.5}, {3, 4e+20}}");
  CHECK(NSEqualRects(NSRectFromString(NSStringFromRect(rect)), rect));
  CHECK(CGRectIsNull(NSRectFromString(NSStringFromRect(CGRectNull))));
  CHECK(NSEqualSizes(NSSizeFromString(@"width=7"), NSMakeSize(7, 0)));
  CHECK_EQUAL(@(rect), [NSValue valueWithRect:rect]);
  CHECK_EQUAL(@(@(rect).objCType), @"{CGRect={CGPoint=dd}{CGSize=dd}}");
  CHECK_EQUAL(@(rect.origin).description, @"NSPoint: {1, -2.5}");
  CHECK(@(NSEdgeInsetsMake(1, 2, 3, 4)).edgeInsetsValue.bottom == 3);
  Shape *shape = [Shape new];
  [shape setValue:@(rect) forKey:@"frame"];
  CHECK(NSEqualRects(shape.frame, rect) && NSEqualRects([[shape valueForKey:@"frame"] rectValue], rect));
  const struct __CFDictionary *dictionary = CGRectCreateDictionaryRepresentation(rect);
  CHECK(CGRectMakeWithDictionaryRepresentation(dictionary, &back) && NSEqualRects(back, rect));
  CFRelease(dictionary);
  dictionary = CGPointCreateDictionaryRepresentation(rect.origin);
  CHECK(!CGSizeMakeWithDictionaryRepresentation(dictionary, &back.size));
  CFRelease(dictionary);
}

static void testIndexPaths(void) {
  NSUInteger indexes[] = {1, 400, 2}, copied[2];
  NSIndexPath *path = [NSIndexPath indexPathWithIndexes:indexes length:3];
  NSIndexPath *parent = [[NSIndexPath indexPathWithIndex:1] indexPathByAddingIndex:400];
  CHECK_EQUAL(path.indexPathByRemovingLastIndex, parent);
  CHECK(path.indexPathByRemovingLastIndex.hash == parent.hash);
  CHECK([path indexAtPosition:2] == 2 && [path indexAtPosition:3] == NSNotFound);
  CHECK([parent compare:path] == NSOrderedAscending && [[NSIndexPath indexPathWithIndex:2] compare:path] == NSOrderedDescending);
  CHECK([NSIndexPath new].indexPathByRemovingLastIndex.length == 0);
  [path getIndexes:copied range:NSMakeRange(1, 2)];
  CHECK(copied[0] == 400 && copied[1] == 2);
  CHECK_RAISES(NSRangeException, [path getIndexes:copied range:NSMakeRange(2, 2)]);
  CHECK([recoded(path, nil) isEqual:path] && !recoded(path, @{@"NSIndexPathLength" : @4}));
  CHECK([path.description hasSuffix:@"> {length = 3, path = 1 - 400 - 2}"]);
}

int main(void) {
  @autoreleasepool {
    testRectangles();
    testTransforms();
    testObjects();
    testIndexPaths();
  }
  return finishChecks();
}
