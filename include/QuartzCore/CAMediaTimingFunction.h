#import <QuartzCore/CAMediaTiming.h>
