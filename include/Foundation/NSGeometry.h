// Core Graphics' types under Foundation's names. Unlike the CGRect functions,
// these take a rectangle with a negative width or height to be empty.

#include <CoreGraphics/CGAffineTransform.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSValue.h>

NS_ASSUME_NONNULL_BEGIN

#define NSGEOMETRY_TYPES_SAME_AS_CGGEOMETRY_TYPES 1
typedef CGPoint NSPoint;
typedef NSPoint *NSPointPointer, *NSPointArray;
typedef CGSize NSSize;
typedef NSSize *NSSizePointer, *NSSizeArray;
typedef CGRect NSRect;
typedef NSRect *NSRectPointer, *NSRectArray;

#define NSEDGEINSETS_DEFINED 1
typedef struct CG_BOXABLE NSEdgeInsets {
  CGFloat top, left, bottom, right;
} NSEdgeInsets;

typedef NS_ENUM(NSUInteger, NSRectEdge) {
  NSRectEdgeMinX,
  NSRectEdgeMinY,
  NSRectEdgeMaxX,
  NSRectEdgeMaxY,
  NSMinXEdge = NSRectEdgeMinX,
  NSMinYEdge = NSRectEdgeMinY,
  NSMaxXEdge = NSRectEdgeMaxX,
  NSMaxYEdge = NSRectEdgeMaxY,
};

typedef NS_OPTIONS(unsigned long long, NSAlignmentOptions) {
  NSAlignMinXInward = 1ULL << 0,
  NSAlignMinYInward = 1ULL << 1,
  NSAlignMaxXInward = 1ULL << 2,
  NSAlignMaxYInward = 1ULL << 3,
  NSAlignWidthInward = 1ULL << 4,
  NSAlignHeightInward = 1ULL << 5,
  NSAlignMinXOutward = 1ULL << 8,
  NSAlignMinYOutward = 1ULL << 9,
  NSAlignMaxXOutward = 1ULL << 10,
  NSAlignMaxYOutward = 1ULL << 11,
  NSAlignWidthOutward = 1ULL << 12,
  NSAlignHeightOutward = 1ULL << 13,
  NSAlignMinXNearest = 1ULL << 16,
  NSAlignMinYNearest = 1ULL << 17,
  NSAlignMaxXNearest = 1ULL << 18,
  NSAlignMaxYNearest = 1ULL << 19,
  NSAlignWidthNearest = 1ULL << 20,
  NSAlignHeightNearest = 1ULL << 21,
  NSAlignRectFlipped = 1ULL << 63,
  NSAlignAllEdgesInward = 0xF,
  NSAlignAllEdgesOutward = 0xF << 8,
  NSAlignAllEdgesNearest = 0xF << 16,
};

FOUNDATION_EXPORT const NSPoint NSZeroPoint;
FOUNDATION_EXPORT const NSSize NSZeroSize;
FOUNDATION_EXPORT const NSRect NSZeroRect;
FOUNDATION_EXPORT const NSEdgeInsets NSEdgeInsetsZero;

NS_INLINE NSPoint NSMakePoint(CGFloat x, CGFloat y) {
  return CGPointMake(x, y);
}
NS_INLINE NSSize NSMakeSize(CGFloat w, CGFloat h) { return CGSizeMake(w, h); }
NS_INLINE NSRect NSMakeRect(CGFloat x, CGFloat y, CGFloat w, CGFloat h) {
  return CGRectMake(x, y, w, h);
}
NS_INLINE NSEdgeInsets NSEdgeInsetsMake(CGFloat top, CGFloat left,
                                        CGFloat bottom, CGFloat right) {
  NSEdgeInsets insets = {top, left, bottom, right};
  return insets;
}

NS_INLINE CGFloat NSWidth(NSRect r) { return r.size.width; }
NS_INLINE CGFloat NSHeight(NSRect r) { return r.size.height; }
NS_INLINE CGFloat NSMinX(NSRect r) { return r.origin.x; }
NS_INLINE CGFloat NSMinY(NSRect r) { return r.origin.y; }
NS_INLINE CGFloat NSMidX(NSRect r) { return r.origin.x + r.size.width / 2; }
NS_INLINE CGFloat NSMidY(NSRect r) { return r.origin.y + r.size.height / 2; }
NS_INLINE CGFloat NSMaxX(NSRect r) { return r.origin.x + r.size.width; }
NS_INLINE CGFloat NSMaxY(NSRect r) { return r.origin.y + r.size.height; }

NS_INLINE NSPoint NSPointFromCGPoint(CGPoint point) { return point; }
NS_INLINE CGPoint NSPointToCGPoint(NSPoint point) { return point; }
NS_INLINE NSSize NSSizeFromCGSize(CGSize size) { return size; }
NS_INLINE CGSize NSSizeToCGSize(NSSize size) { return size; }
NS_INLINE NSRect NSRectFromCGRect(CGRect rect) { return rect; }
NS_INLINE CGRect NSRectToCGRect(NSRect rect) { return rect; }

FOUNDATION_EXPORT BOOL NSEqualPoints(NSPoint first, NSPoint second);
FOUNDATION_EXPORT BOOL NSEqualSizes(NSSize first, NSSize second);
FOUNDATION_EXPORT BOOL NSEqualRects(NSRect first, NSRect second);
FOUNDATION_EXPORT BOOL NSEdgeInsetsEqual(NSEdgeInsets first,
                                         NSEdgeInsets second);
FOUNDATION_EXPORT BOOL NSIsEmptyRect(NSRect rect);
FOUNDATION_EXPORT BOOL NSPointInRect(NSPoint point, NSRect rect);
FOUNDATION_EXPORT BOOL NSMouseInRect(NSPoint point, NSRect rect, BOOL flipped);
FOUNDATION_EXPORT BOOL NSContainsRect(NSRect outer, NSRect inner);
FOUNDATION_EXPORT BOOL NSIntersectsRect(NSRect first, NSRect second);

FOUNDATION_EXPORT NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy);
FOUNDATION_EXPORT NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy);
FOUNDATION_EXPORT NSRect NSIntegralRect(NSRect rect);
/// For each axis, the options name exactly two of the edges and the extent.
FOUNDATION_EXPORT NSRect NSIntegralRectWithOptions(NSRect rect,
                                                   NSAlignmentOptions options);
FOUNDATION_EXPORT NSRect NSUnionRect(NSRect first, NSRect second);
FOUNDATION_EXPORT NSRect NSIntersectionRect(NSRect first, NSRect second);
FOUNDATION_EXPORT void NSDivideRect(NSRect rect, NSRect *slice,
                                    NSRect *remainder, CGFloat amount,
                                    NSRectEdge edge);

// The form is "{{x, y}, {width, height}}". A number that is missing reads as 0.
FOUNDATION_EXPORT NSString *NSStringFromPoint(NSPoint point);
FOUNDATION_EXPORT NSString *NSStringFromSize(NSSize size);
FOUNDATION_EXPORT NSString *NSStringFromRect(NSRect rect);
FOUNDATION_EXPORT NSPoint NSPointFromString(NSString *string);
FOUNDATION_EXPORT NSSize NSSizeFromString(NSString *string);
FOUNDATION_EXPORT NSRect NSRectFromString(NSString *string);

@interface NSValue (NSValueGeometryExtensions)
+ (NSValue *)valueWithPoint:(NSPoint)point;
+ (NSValue *)valueWithSize:(NSSize)size;
+ (NSValue *)valueWithRect:(NSRect)rect;
+ (NSValue *)valueWithEdgeInsets:(NSEdgeInsets)insets;
@property(readonly) NSPoint pointValue;
@property(readonly) NSSize sizeValue;
@property(readonly) NSRect rectValue;
@property(readonly) NSEdgeInsets edgeInsetsValue;
@end

@interface NSCoder (NSGeometryKeyedCoding)
- (void)encodePoint:(NSPoint)point forKey:(NSString *)key;
- (void)encodeSize:(NSSize)size forKey:(NSString *)key;
- (void)encodeRect:(NSRect)rect forKey:(NSString *)key;
- (NSPoint)decodePointForKey:(NSString *)key;
- (NSSize)decodeSizeForKey:(NSString *)key;
- (NSRect)decodeRectForKey:(NSString *)key;
- (void)encodePoint:(NSPoint)point;
- (void)encodeSize:(NSSize)size;
- (void)encodeRect:(NSRect)rect;
- (NSPoint)decodePoint;
- (NSSize)decodeSize;
- (NSRect)decodeRect;
@end

NS_ASSUME_NONNULL_END
