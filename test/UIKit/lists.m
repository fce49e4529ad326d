// Tables are edited and refreshed, and collections follow their layouts.
// RUN: objc-rewrite-cc -fobjc-arc -Wall -Werror %s -framework UIKit -o %t
// RUN: env OBJC_APP_SCRIPT='select 0; select 2; select 0; delete 0; tap Edit; tap Done; scroll -150; tree; tap Grid; select 9; back; quit' %t \
// RUN:   | FileCheck %s --match-full-lines
// RUN: env OBJC_APP_SCRIPT='delete 1 0' not %t 2>&1 | grep 'error: delete 1 0: there is no such row that can be edited'
#import "Inputs/App.h"

/// Puts its items on a diagonal, after a flow's header.
@interface Diagonal : UICollectionViewFlowLayout
@end
@implementation Diagonal
- (void)prepareLayout {
  [super prepareLayout];
  self.itemSize = CGSizeMake(300, 100);
  self.headerReferenceSize = CGSizeMake(0, 40);
}
- (NSArray *)layoutAttributesForElementsInRect:(CGRect)rect {
  NSArray *all = [[NSArray alloc] initWithArray:[super layoutAttributesForElementsInRect:rect] copyItems:YES];
  for (UICollectionViewLayoutAttributes *each in all)
    each.frame = CGRectOffset(each.frame, each.indexPath.item, 0);
  return all;
}
@end

@interface Grid : UICollectionViewController
@property NSInteger count;
@end
@implementation Grid
- (void)viewDidLoad {
  _count = 10;
  [self.collectionView registerClass:UICollectionViewCell.class forCellWithReuseIdentifier:@"cell"];
  [self.collectionView registerClass:UICollectionReusableView.class forSupplementaryViewOfKind:UICollectionElementKindSectionHeader withReuseIdentifier:@"top"];
}
- (NSInteger)collectionView:(UICollectionView *)view numberOfItemsInSection:(NSInteger)section { return _count; }
- (UICollectionViewCell *)collectionView:(UICollectionView *)view cellForItemAtIndexPath:(NSIndexPath *)path {
  return [view dequeueReusableCellWithReuseIdentifier:@"cell" forIndexPath:path];
}
- (UICollectionReusableView *)collectionView:(UICollectionView *)view viewForSupplementaryElementOfKind:(NSString *)kind atIndexPath:(NSIndexPath *)path {
  puts("header");
  return [view dequeueReusableSupplementaryViewOfKind:kind withReuseIdentifier:@"top" forIndexPath:path];
}
- (void)collectionView:(UICollectionView *)view didSelectItemAtIndexPath:(NSIndexPath *)path {
  SHOW(@"item at %@", NSStringFromCGPoint([view cellForItemAtIndexPath:path].frame.origin));
  [view performBatchUpdates:^{
    self.count--;
    [view deleteItemsAtIndexPaths:@[ [NSIndexPath indexPathForItem:0 inSection:0] ]];
  } completion:^(BOOL finished) { SHOW(@"now item %ld", view.indexPathsForSelectedItems[0].item); }];
}
- (void)viewWillDisappear:(BOOL)animated { SHOW(@"leaving %d %d", self.movingFromParentViewController, self.navigationController != nil); }
@end

@interface Screen : UITableViewController <UINavigationControllerDelegate>
@property NSMutableArray<NSMutableArray *> *sections;
@end
@implementation Screen
- (void)viewDidLoad {
  _sections = [NSMutableArray arrayWithObject:[@[ @"a", @"b", @"c" ] mutableCopy]];
  self.tableView.allowsMultipleSelection = YES;
  self.refreshControl = [UIRefreshControl new];
  [self.refreshControl addTarget:self action:@selector(refresh) forControlEvents:UIControlEventValueChanged];
  self.navigationItem.rightBarButtonItems = @[ self.editButtonItem, [[UIBarButtonItem alloc] initWithTitle:@"Grid" style:0 target:self action:@selector(grid)] ];
}
- (NSInteger)numberOfSectionsInTableView:(UITableView *)table { return _sections.count; }
- (NSInteger)tableView:(UITableView *)table numberOfRowsInSection:(NSInteger)section { return _sections[section].count; }
- (NSString *)tableView:(UITableView *)table titleForFooterInSection:(NSInteger)section { return section ? @"End" : nil; }
- (UITableViewCell *)tableView:(UITableView *)table cellForRowAtIndexPath:(NSIndexPath *)path {
  UITableViewCell *cell = [table dequeueReusableCellWithIdentifier:@"row"] ?: [[UITableViewCell alloc] initWithStyle:0 reuseIdentifier:@"row"];
  SHOW(@"cell %@", cell.textLabel.text = _sections[path.section][path.row]);
  return cell;
}
// CHECK: cell a
// CHECK-NEXT: cell b
// CHECK-NEXT: cell c
- (void)tableView:(UITableView *)table didDeselectRowAtIndexPath:(NSIndexPath *)path {
  SHOW(@"%lu selected", table.indexPathsForSelectedRows.count); // CHECK-NEXT: 1 selected
}
// An update keeps the other cells, and moves the selection with its row.
- (void)tableView:(UITableView *)table commitEditingStyle:(UITableViewCellEditingStyle)style forRowAtIndexPath:(NSIndexPath *)path {
  [_sections[0] removeObjectAtIndex:path.row];
  [table deleteRowsAtIndexPaths:@[ path ] withRowAnimation:UITableViewRowAnimationFade];
  SHOW(@"now row %ld", table.indexPathForSelectedRow.row); // CHECK-NEXT: now row 1
}
- (void)setEditing:(BOOL)editing animated:(BOOL)animated {
  [super setEditing:editing animated:animated];
  SHOW(@"editing %d", self.tableView.visibleCells[0].editing); // CHECK-NEXT: editing 1
} // CHECK-NEXT: editing 0
- (void)refresh {
  [self.tableView beginUpdates];
  [_sections insertObject:[@[ @"c" ] mutableCopy] atIndex:0];
  [_sections[1] replaceObjectAtIndex:1 withObject:@"d"];
  [self.tableView insertSections:[NSIndexSet indexSetWithIndex:0] withRowAnimation:0];
  [self.tableView reloadRowsAtIndexPaths:@[ [NSIndexPath indexPathForRow:1 inSection:0] ] withRowAnimation:0];
  [self.tableView endUpdates];
}
// CHECK-NEXT: cell c
// CHECK-NEXT: cell d
// CHECK: UITableViewCell (0 44; 375 44)
// CHECK-NEXT: UIView (0 0; 375 44)
// CHECK-NEXT: UILabel (0 0; 375 44) "b"
// CHECK: UITableViewHeaderFooterView (0 132; 375 28)
- (void)grid {
  self.navigationController.delegate = self;
  [self showViewController:[[Grid alloc] initWithCollectionViewLayout:[Diagonal new]] sender:nil];
}
- (void)navigationController:(UINavigationController *)navigation didShowViewController:(UIViewController *)shown animated:(BOOL)animated {
  SHOW(@"showing %@", shown.class);
}
@end
// CHECK: header
// CHECK-NEXT: showing Grid
// CHECK-NEXT: item at {9, 1030}
// CHECK-NEXT: now item 8
// CHECK-NEXT: leaving 1 1
// CHECK-NEXT: showing Screen
