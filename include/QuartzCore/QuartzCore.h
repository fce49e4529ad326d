// Layers as data, and the display link. There is no drawing.
#import <QuartzCore/CADisplayLink.h>
#import <QuartzCore/CALayer.h>
#import <QuartzCore/CATransform3D.h>
