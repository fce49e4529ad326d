#import <UIKit/UISlider.h>
