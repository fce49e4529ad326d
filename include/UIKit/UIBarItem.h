#import <UIKit/UINavigationBar.h>
