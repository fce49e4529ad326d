#import <UIKit/UITableView.h>
