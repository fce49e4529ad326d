#import "Controller/Controller.h"
#import "List.h"

@implementation _UIStaticSection
@end

@implementation UITableViewController {
  UITableViewStyle _style;
  BOOL _keepsSelection;
}

- (instancetype)initWithStyle:(UITableViewStyle)style {
  if ((self = [super initWithNibName:nil bundle:nil]))
    _style = style;
  return self;
}

- (UIView *)_makeDefaultView {
  return [[UITableView alloc] initWithFrame:UIScreen.mainScreen.bounds
                                      style:_style];
}

- (void)setView:(UIView *)view {
  [super setView:view];
  if (![view isKindOfClass:UITableView.class])
    return;
  UITableView *table = (UITableView *)view;
  table.dataSource = table.dataSource ?: self;
  table.delegate = table.delegate ?: self;
  table.refreshControl = _refreshControl;
}

- (UITableView *)tableView {
  return (UITableView *)self.view;
}
- (void)setTableView:(UITableView *)table {
  self.view = table;
}
- (void)setRefreshControl:(UIRefreshControl *)control {
  _refreshControl = ((UITableView *)self.viewIfLoaded).refreshControl = control;
}
- (BOOL)clearsSelectionOnViewWillAppear {
  return !_keepsSelection;
}
- (void)setClearsSelectionOnViewWillAppear:(BOOL)clears {
  _keepsSelection = !clears;
}

- (void)viewWillAppear:(BOOL)animated {
  for (NSIndexPath *path in _keepsSelection
           ? nil
           : self.tableView.indexPathsForSelectedRows)
    [self.tableView deselectRowAtIndexPath:path animated:animated];
}

- (void)setEditing:(BOOL)editing animated:(BOOL)animated {
  [super setEditing:editing animated:animated];
  [self.tableView setEditing:editing animated:animated];
}

- (NSInteger)numberOfSectionsInTableView:(UITableView *)table {
  return self._staticSections ? self._staticSections.count : 1;
}
- (NSInteger)tableView:(UITableView *)table
    numberOfRowsInSection:(NSInteger)section {
  return self._staticSections[section].cells.count;
}
- (UITableViewCell *)tableView:(UITableView *)table
         cellForRowAtIndexPath:(NSIndexPath *)path {
  return self._staticSections[path.section].cells[path.row];
}
- (NSString *)tableView:(UITableView *)table
    titleForHeaderInSection:(NSInteger)section {
  return self._staticSections[section].headerTitle;
}
- (NSString *)tableView:(UITableView *)table
    titleForFooterInSection:(NSInteger)section {
  return self._staticSections[section].footerTitle;
}
@end

// Its collection view is its view.
@implementation UICollectionViewController {
  UICollectionViewLayout *_firstLayout;
}

- (instancetype)initWithCollectionViewLayout:(UICollectionViewLayout *)layout {
  if ((self = [super initWithNibName:nil bundle:nil]))
    _firstLayout = layout;
  return self;
}

- (UIView *)_makeDefaultView {
  return [[UICollectionView alloc] initWithFrame:UIScreen.mainScreen.bounds
                            collectionViewLayout:_firstLayout];
}

- (void)setView:(UIView *)view {
  [super setView:view];
  if (![view isKindOfClass:UICollectionView.class])
    return;
  UICollectionView *collection = (UICollectionView *)view;
  collection.dataSource = collection.dataSource ?: self;
  collection.delegate = collection.delegate ?: self;
}

- (UICollectionView *)collectionView {
  return (UICollectionView *)self.view;
}
- (void)setCollectionView:(UICollectionView *)collection {
  self.view = collection;
}
- (UICollectionViewLayout *)collectionViewLayout {
  return _firstLayout ?: self.collectionView.collectionViewLayout;
}
- (NSInteger)collectionView:(UICollectionView *)view
     numberOfItemsInSection:(NSInteger)section {
  return 0;
}
- (UICollectionViewCell *)collectionView:(UICollectionView *)view
                  cellForItemAtIndexPath:(NSIndexPath *)path {
  raiseException(NSInternalInconsistencyException,
                 @"%@ has items, but does not make their cells", self.class);
}
@end
