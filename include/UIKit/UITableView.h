#import <UIKit/UIScrollView.h>
#import <UIKit/UIStoryboard.h>

NS_ASSUME_NONNULL_BEGIN

@class UITableView;

typedef NS_ENUM(NSInteger, UITableViewStyle) {
  UITableViewStylePlain,
  UITableViewStyleGrouped,
  UITableViewStyleInsetGrouped,
};
typedef NS_ENUM(NSInteger, UITableViewCellStyle) {
  UITableViewCellStyleDefault,
  UITableViewCellStyleValue1,
  UITableViewCellStyleValue2,
  UITableViewCellStyleSubtitle,
};
typedef NS_ENUM(NSInteger, UITableViewCellAccessoryType) {
  UITableViewCellAccessoryNone,
  UITableViewCellAccessoryDisclosureIndicator,
  UITableViewCellAccessoryDetailDisclosureButton,
  UITableViewCellAccessoryCheckmark,
  UITableViewCellAccessoryDetailButton,
};
typedef NS_ENUM(NSInteger, UITableViewCellSelectionStyle) {
  UITableViewCellSelectionStyleNone,
  UITableViewCellSelectionStyleBlue,
  UITableViewCellSelectionStyleGray,
  UITableViewCellSelectionStyleDefault,
};
typedef NS_ENUM(NSInteger, UITableViewCellSeparatorStyle) {
  UITableViewCellSeparatorStyleNone,
  UITableViewCellSeparatorStyleSingleLine,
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

@interface UITableViewCell : UIView
- (instancetype)initWithStyle:(UITableViewCellStyle)style
              reuseIdentifier:(nullable NSString *)identifier;
@property(nonatomic, nullable, readonly) NSString *reuseIdentifier;
@property(nonatomic, readonly) UIView *contentView;
@property(nonatomic, nullable, readonly) UILabel *textLabel, *detailTextLabel;
@property(nonatomic, nullable, readonly) UIImageView *imageView;
@property(nonatomic) UITableViewCellAccessoryType accessoryType;
@property(nonatomic) UITableViewCellSelectionStyle selectionStyle;
@property(nonatomic, getter=isSelected) BOOL selected;
- (void)setSelected:(BOOL)selected animated:(BOOL)animated;
- (void)prepareForReuse;
@end

@protocol UITableViewDataSource <NSObject>
- (NSInteger)tableView:(UITableView *)table
    numberOfRowsInSection:(NSInteger)section;
- (UITableViewCell *)tableView:(UITableView *)table
         cellForRowAtIndexPath:(NSIndexPath *)path;
@optional
- (NSInteger)numberOfSectionsInTableView:(UITableView *)table;
- (nullable NSString *)tableView:(UITableView *)table
         titleForHeaderInSection:(NSInteger)section;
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
@end

@interface UITableView : UIScrollView
- (instancetype)initWithFrame:(CGRect)frame style:(UITableViewStyle)style;
@property(nonatomic, readonly) UITableViewStyle style;
@property(nonatomic, nullable, weak) id<UITableViewDataSource> dataSource;
@property(nonatomic, nullable, weak) id<UITableViewDelegate> delegate;
@property(nonatomic) CGFloat rowHeight, estimatedRowHeight;
@property(nonatomic) UITableViewCellSeparatorStyle separatorStyle;
@property(nonatomic) BOOL allowsSelection;
@property(nonatomic, nullable) UIView *tableHeaderView, *tableFooterView;
- (void)registerClass:(nullable Class)cls
    forCellReuseIdentifier:(NSString *)identifier;
- (void)registerNib:(nullable UINib *)nib
    forCellReuseIdentifier:(NSString *)identifier;
- (nullable __kindof UITableViewCell *)dequeueReusableCellWithIdentifier:
    (NSString *)identifier;
- (__kindof UITableViewCell *)
    dequeueReusableCellWithIdentifier:(NSString *)identifier
                         forIndexPath:(NSIndexPath *)path;
- (void)reloadData;
/// An update checks the data source's counts, and reloads the whole table.
- (void)beginUpdates;
- (void)endUpdates;
- (void)insertRowsAtIndexPaths:(NSArray<NSIndexPath *> *)paths
              withRowAnimation:(UITableViewRowAnimation)animation;
- (void)deleteRowsAtIndexPaths:(NSArray<NSIndexPath *> *)paths
              withRowAnimation:(UITableViewRowAnimation)animation;
- (void)reloadRowsAtIndexPaths:(NSArray<NSIndexPath *> *)paths
              withRowAnimation:(UITableViewRowAnimation)animation;
@property(nonatomic, readonly) NSInteger numberOfSections;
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
@end

NS_ASSUME_NONNULL_END
