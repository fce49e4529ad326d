#import <UIKit/UIScrollView.h>
#import <UIKit/UIStoryboard.h>
#import <UIKit/UITableViewCell.h>

NS_ASSUME_NONNULL_BEGIN

@class UITableView;

typedef NS_ENUM(NSInteger, UITableViewStyle) {
  UITableViewStylePlain,
  UITableViewStyleGrouped,
  UITableViewStyleInsetGrouped,
};

typedef NS_ENUM(NSInteger, UITableViewScrollPosition) {
  UITableViewScrollPositionNone,
  UITableViewScrollPositionTop,
  UITableViewScrollPositionMiddle,
  UITableViewScrollPositionBottom,
};
typedef NS_ENUM(NSInteger, UITableViewRowAnimation) {
  UITableViewRowAnimationFade,
  UITableViewRowAnimationRight,
  UITableViewRowAnimationLeft,
  UITableViewRowAnimationTop,
  UITableViewRowAnimationBottom,
  UITableViewRowAnimationNone,
  UITableViewRowAnimationMiddle,
  UITableViewRowAnimationAutomatic = 100,
};
/// Stands for 44 points, since content is not measured.
UIKIT_EXTERN const CGFloat UITableViewAutomaticDimension;

@protocol UITableViewDataSource <NSObject>
- (NSInteger)tableView:(UITableView *)table
    numberOfRowsInSection:(NSInteger)section;
- (UITableViewCell *)tableView:(UITableView *)table
         cellForRowAtIndexPath:(NSIndexPath *)path;
@optional
- (NSInteger)numberOfSectionsInTableView:(UITableView *)table;
- (nullable NSString *)tableView:(UITableView *)table
         titleForHeaderInSection:(NSInteger)section;
- (nullable NSString *)tableView:(UITableView *)table
         titleForFooterInSection:(NSInteger)section;
- (BOOL)tableView:(UITableView *)table
    canEditRowAtIndexPath:(NSIndexPath *)path;
- (void)tableView:(UITableView *)table
    commitEditingStyle:(UITableViewCellEditingStyle)style
     forRowAtIndexPath:(NSIndexPath *)path;
@end

@protocol UITableViewDelegate <UIScrollViewDelegate>
@optional
- (CGFloat)tableView:(UITableView *)table
    heightForRowAtIndexPath:(NSIndexPath *)path;
- (CGFloat)tableView:(UITableView *)table
    heightForHeaderInSection:(NSInteger)section;
- (nullable UIView *)tableView:(UITableView *)table
        viewForHeaderInSection:(NSInteger)section;
- (void)tableView:(UITableView *)table
      willDisplayCell:(UITableViewCell *)cell
    forRowAtIndexPath:(NSIndexPath *)path;
- (nullable NSIndexPath *)tableView:(UITableView *)table
           willSelectRowAtIndexPath:(NSIndexPath *)path;
- (void)tableView:(UITableView *)table
    didSelectRowAtIndexPath:(NSIndexPath *)path;
- (void)tableView:(UITableView *)table
    didDeselectRowAtIndexPath:(NSIndexPath *)path;
- (nullable NSIndexPath *)tableView:(UITableView *)table
         willDeselectRowAtIndexPath:(NSIndexPath *)path;
- (void)tableView:(UITableView *)table
    didEndDisplayingCell:(UITableViewCell *)cell
       forRowAtIndexPath:(NSIndexPath *)path;
- (CGFloat)tableView:(UITableView *)table
    heightForFooterInSection:(NSInteger)section;
- (nullable UIView *)tableView:(UITableView *)table
        viewForFooterInSection:(NSInteger)section;
- (UITableViewCellEditingStyle)tableView:(UITableView *)table
           editingStyleForRowAtIndexPath:(NSIndexPath *)path;
- (BOOL)tableView:(UITableView *)table
    shouldHighlightRowAtIndexPath:(NSIndexPath *)path;
@end

@interface UITableView : UIScrollView
- (instancetype)initWithFrame:(CGRect)frame style:(UITableViewStyle)style;
@property(nonatomic, readonly) UITableViewStyle style;
@property(nonatomic, nullable, weak) id<UITableViewDataSource> dataSource;
@property(nonatomic, nullable, weak) id<UITableViewDelegate> delegate;
@property(nonatomic) CGFloat rowHeight, sectionHeaderHeight,
    sectionFooterHeight, estimatedRowHeight, estimatedSectionHeaderHeight,
    estimatedSectionFooterHeight;
@property(nonatomic) UITableViewCellSeparatorStyle separatorStyle;
@property(nonatomic) UIEdgeInsets separatorInset;
@property(nonatomic, nullable) UIColor *separatorColor, *sectionIndexColor,
    *sectionIndexBackgroundColor;
@property(nonatomic) BOOL allowsSelection, allowsMultipleSelection,
    allowsSelectionDuringEditing, allowsMultipleSelectionDuringEditing;
@property(nonatomic, getter=isEditing) BOOL editing;
- (void)setEditing:(BOOL)editing animated:(BOOL)animated;
@property(nonatomic, nullable) UIView *tableHeaderView, *tableFooterView,
    *backgroundView;
- (void)registerClass:(nullable Class)cls
    forCellReuseIdentifier:(NSString *)identifier;
- (void)registerNib:(nullable UINib *)nib
    forCellReuseIdentifier:(NSString *)identifier;
- (nullable __kindof UITableViewCell *)dequeueReusableCellWithIdentifier:
    (NSString *)identifier;
- (__kindof UITableViewCell *)
    dequeueReusableCellWithIdentifier:(NSString *)identifier
                         forIndexPath:(NSIndexPath *)path;
- (void)registerClass:(nullable Class)cls
    forHeaderFooterViewReuseIdentifier:(NSString *)identifier;
- (void)registerNib:(nullable UINib *)nib
    forHeaderFooterViewReuseIdentifier:(NSString *)identifier;
- (nullable __kindof UITableViewHeaderFooterView *)
    dequeueReusableHeaderFooterViewWithIdentifier:(NSString *)identifier;
- (void)reloadData;
- (void)beginUpdates;
- (void)endUpdates;
- (void)performBatchUpdates:(nullable void(NS_NOESCAPE ^)(void))updates
                 completion:(nullable void (^)(BOOL finished))completion;
- (void)insertRowsAtIndexPaths:(NSArray<NSIndexPath *> *)paths
              withRowAnimation:(UITableViewRowAnimation)animation;
- (void)deleteRowsAtIndexPaths:(NSArray<NSIndexPath *> *)paths
              withRowAnimation:(UITableViewRowAnimation)animation;
- (void)reloadRowsAtIndexPaths:(NSArray<NSIndexPath *> *)paths
              withRowAnimation:(UITableViewRowAnimation)animation;
- (void)moveRowAtIndexPath:(NSIndexPath *)path
               toIndexPath:(NSIndexPath *)destination;
- (void)insertSections:(NSIndexSet *)sections
      withRowAnimation:(UITableViewRowAnimation)animation;
- (void)deleteSections:(NSIndexSet *)sections
      withRowAnimation:(UITableViewRowAnimation)animation;
- (void)reloadSections:(NSIndexSet *)sections
      withRowAnimation:(UITableViewRowAnimation)animation;
@property(nonatomic, readonly) NSInteger numberOfSections;
- (nullable NSIndexPath *)indexPathForRowAtPoint:(CGPoint)point;
- (NSInteger)numberOfRowsInSection:(NSInteger)section;
- (CGRect)rectForRowAtIndexPath:(NSIndexPath *)path;
@property(nonatomic, readonly)
    NSArray<__kindof UITableViewCell *> *visibleCells;
@property(nonatomic, nullable, readonly)
    NSArray<NSIndexPath *> *indexPathsForVisibleRows;
- (nullable __kindof UITableViewCell *)cellForRowAtIndexPath:
    (NSIndexPath *)path;
- (nullable NSIndexPath *)indexPathForCell:(UITableViewCell *)cell;
- (void)scrollToRowAtIndexPath:(NSIndexPath *)path
              atScrollPosition:(UITableViewScrollPosition)position
                      animated:(BOOL)animated;
@property(nonatomic, nullable, readonly) NSIndexPath *indexPathForSelectedRow;
@property(nonatomic, nullable, readonly)
    NSArray<NSIndexPath *> *indexPathsForSelectedRows;
- (void)selectRowAtIndexPath:(nullable NSIndexPath *)path
                    animated:(BOOL)animated
              scrollPosition:(UITableViewScrollPosition)position;
- (void)deselectRowAtIndexPath:(NSIndexPath *)path animated:(BOOL)animated;
@end

@interface UITableViewController
    : UIViewController <UITableViewDataSource, UITableViewDelegate>
- (instancetype)initWithStyle:(UITableViewStyle)style;
@property(nonatomic, null_resettable) UITableView *tableView;
@property(nonatomic) BOOL clearsSelectionOnViewWillAppear;
@property(nonatomic, nullable) UIRefreshControl *refreshControl;
@end

NS_ASSUME_NONNULL_END
