#import "Graphics.h"

@interface _CGImage : NSObject
@property(nonatomic) CGSize pixels;
@end
@implementation _CGImage
@end

id makeBitmap(CGSize pixels) {
  _CGImage *image = [_CGImage new];
  image.pixels = pixels;
  return image;
}

size_t CGImageGetWidth(CGImageRef image) {
  return (size_t)((__bridge _CGImage *)image).pixels.width;
}
size_t CGImageGetHeight(CGImageRef image) {
  return (size_t)((__bridge _CGImage *)image).pixels.height;
}

CGImageRef CGImageCreateWithImageInRect(CGImageRef image, CGRect rect) {
  CGRect part = CGRectIntersection(
      CGRectIntegral(rect),
      CGRectMake(0, 0, CGImageGetWidth(image), CGImageGetHeight(image)));
  return CGRectIsEmpty(part)
             ? NULL
             : (__bridge_retained CGImageRef)makeBitmap(part.size);
}

CGImageRef CGImageRetain(CGImageRef image) {
  return (CGImageRef)retainUnlessNull(image);
}
void CGImageRelease(CGImageRef image) { releaseUnlessNull(image); }
