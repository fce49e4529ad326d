#import <UIKit/UIProgressView.h>
