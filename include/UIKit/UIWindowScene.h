#import <UIKit/UIScene.h>
