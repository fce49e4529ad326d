#import <UIKit/UIView.h>
#import <UIKit/UIViewController.h>
