#import <UIKit/UIKit.h>

@interface TableViewController : UITableViewController
@end

@implementation TableViewController {
  NSInteger _cellsMade;
}
- (NSInteger)tableView:(UITableView *)tableView numberOfRowsInSection:(NSInteger)section { return 1000; }
- (UITableViewCell *)tableView:(UITableView *)tableView cellForRowAtIndexPath:(NSIndexPath *)indexPath {
  UITableViewCell *cell = [tableView dequeueReusableCellWithIdentifier:@"row" forIndexPath:indexPath];
  _cellsMade += !cell.textLabel.text;
  cell.textLabel.text = [NSString stringWithFormat:@"Row %ld", indexPath.row];
  return cell;
}
- (void)tableView:(UITableView *)tableView didSelectRowAtIndexPath:(NSIndexPath *)indexPath {
  printf("selected %s, of %ld cells made\n", [tableView cellForRowAtIndexPath:indexPath].textLabel.text.UTF8String, _cellsMade);
}
- (void)scrollViewWillBeginDragging:(UIScrollView *)scrollView {
  [NSRunLoop.mainRunLoop performInModes:@[ NSRunLoopCommonModes ] block:^{
    printf("scrolling in %s\n", NSRunLoop.mainRunLoop.currentMode.UTF8String);
  }];
}
- (void)dealloc { puts("table freed"); }
@end
