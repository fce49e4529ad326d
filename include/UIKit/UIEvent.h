#import <UIKit/UIResponder.h>
