#import <UIKit/UITableViewCell.h>
