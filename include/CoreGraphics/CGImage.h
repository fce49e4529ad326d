#pragma once

#include <CoreGraphics/CGGeometry.h>

/// An image's size in pixels. The pixels themselves are not decoded.
typedef struct CF_BRIDGED_TYPE(id) CGImage *CGImageRef;

CF_IMPLICIT_BRIDGING_ENABLED

CG_EXTERN CGImageRef CGImageCreateWithImageInRect(CGImageRef image,
                                                  CGRect rect);
CG_EXTERN CGImageRef CGImageRetain(CGImageRef image);
CG_EXTERN void CGImageRelease(CGImageRef image);
CG_EXTERN size_t CGImageGetWidth(CGImageRef image);
CG_EXTERN size_t CGImageGetHeight(CGImageRef image);

CF_IMPLICIT_BRIDGING_DISABLED
