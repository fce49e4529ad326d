#import <QuartzCore/CAShapeLayer.h>
