#import <UIKit/UICollectionViewLayout.h>
#import <UIKit/UIScrollView.h>
#import <UIKit/UIStoryboard.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, UICollectionViewScrollPosition) {
  UICollectionViewScrollPositionNone = 0,
  UICollectionViewScrollPositionTop = 1,
  UICollectionViewScrollPositionCenteredVertically = 2,
  UICollectionViewScrollPositionBottom = 4,
  UICollectionViewScrollPositionLeft = 8,
  UICollectionViewScrollPositionCenteredHorizontally = 16,
  UICollectionViewScrollPositionRight = 32,
};

@interface UICollectionReusableView : UIView
@property(nonatomic, nullable, readonly) NSString *reuseIdentifier;
- (void)prepareForReuse;
- (void)applyLayoutAttributes:(UICollectionViewLayoutAttributes *)attributes;
@end

@interface UICollectionViewCell : UICollectionReusableView
@property(nonatomic, readonly) UIView *contentView;
@property(nonatomic, nullable) UIView *backgroundView, *selectedBackgroundView;
@property(nonatomic, getter=isSelected) BOOL selected;
@end

@protocol UICollectionViewDataSource <NSObject>
- (NSInteger)collectionView:(UICollectionView *)view
     numberOfItemsInSection:(NSInteger)section;
- (__kindof UICollectionViewCell *)collectionView:(UICollectionView *)view
                           cellForItemAtIndexPath:(NSIndexPath *)path;
@optional
- (NSInteger)numberOfSectionsInCollectionView:(UICollectionView *)view;
- (UICollectionReusableView *)collectionView:(UICollectionView *)view
           viewForSupplementaryElementOfKind:(NSString *)kind
                                 atIndexPath:(NSIndexPath *)path;
@end

@protocol UICollectionViewDelegate <UIScrollViewDelegate>
@optional
- (void)collectionView:(UICollectionView *)view
    didSelectItemAtIndexPath:(NSIndexPath *)path;
- (BOOL)collectionView:(UICollectionView *)view
    shouldSelectItemAtIndexPath:(NSIndexPath *)path;
- (void)collectionView:(UICollectionView *)view
    didDeselectItemAtIndexPath:(NSIndexPath *)path;
- (void)collectionView:(UICollectionView *)view
       willDisplayCell:(UICollectionViewCell *)cell
    forItemAtIndexPath:(NSIndexPath *)path;
- (void)collectionView:(UICollectionView *)view
    didEndDisplayingCell:(UICollectionViewCell *)cell
      forItemAtIndexPath:(NSIndexPath *)path;
@end

@protocol UICollectionViewDelegateFlowLayout <UICollectionViewDelegate>
@optional
- (CGSize)collectionView:(UICollectionView *)view
                    layout:(UICollectionViewLayout *)layout
    sizeForItemAtIndexPath:(NSIndexPath *)path;
- (UIEdgeInsets)collectionView:(UICollectionView *)view
                        layout:(UICollectionViewLayout *)layout
        insetForSectionAtIndex:(NSInteger)section;
- (CGFloat)collectionView:(UICollectionView *)view
                                 layout:(UICollectionViewLayout *)layout
    minimumLineSpacingForSectionAtIndex:(NSInteger)section;
- (CGFloat)collectionView:(UICollectionView *)view
                                      layout:(UICollectionViewLayout *)layout
    minimumInteritemSpacingForSectionAtIndex:(NSInteger)section;
- (CGSize)collectionView:(UICollectionView *)view
                             layout:(UICollectionViewLayout *)layout
    referenceSizeForHeaderInSection:(NSInteger)section;
- (CGSize)collectionView:(UICollectionView *)view
                             layout:(UICollectionViewLayout *)layout
    referenceSizeForFooterInSection:(NSInteger)section;
@end

@interface UICollectionView : UIScrollView
- (instancetype)initWithFrame:(CGRect)frame
         collectionViewLayout:(UICollectionViewLayout *)layout;
@property(nonatomic) UICollectionViewLayout *collectionViewLayout;
@property(nonatomic, nullable, weak) id<UICollectionViewDataSource> dataSource;
@property(nonatomic, nullable, weak) id<UICollectionViewDelegate> delegate;
- (void)registerClass:(nullable Class)cls
    forCellWithReuseIdentifier:(NSString *)identifier;
- (void)registerNib:(nullable UINib *)nib
    forCellWithReuseIdentifier:(NSString *)identifier;
- (__kindof UICollectionViewCell *)
    dequeueReusableCellWithReuseIdentifier:(NSString *)identifier
                              forIndexPath:(NSIndexPath *)path;
- (void)reloadData;
@property(nonatomic, readonly) NSInteger numberOfSections;
- (NSInteger)numberOfItemsInSection:(NSInteger)section;
@property(nonatomic, readonly)
    NSArray<__kindof UICollectionViewCell *> *visibleCells;
- (nullable UICollectionViewCell *)cellForItemAtIndexPath:(NSIndexPath *)path;
- (nullable NSIndexPath *)indexPathForCell:(UICollectionViewCell *)cell;
- (nullable NSIndexPath *)indexPathForItemAtPoint:(CGPoint)point;
@property(nonatomic, readonly)
    NSArray<NSIndexPath *> *indexPathsForVisibleItems;
@property(nonatomic, nullable) UIView *backgroundView;
- (void)setCollectionViewLayout:(UICollectionViewLayout *)layout
                       animated:(BOOL)animated;

- (void)registerClass:(nullable Class)cls
    forSupplementaryViewOfKind:(NSString *)kind
           withReuseIdentifier:(NSString *)identifier;
- (void)registerNib:(nullable UINib *)nib
    forSupplementaryViewOfKind:(NSString *)kind
           withReuseIdentifier:(NSString *)identifier;
- (__kindof UICollectionReusableView *)
    dequeueReusableSupplementaryViewOfKind:(NSString *)kind
                       withReuseIdentifier:(NSString *)identifier
                              forIndexPath:(NSIndexPath *)path;

- (void)performBatchUpdates:(nullable void(NS_NOESCAPE ^)(void))updates
                 completion:(nullable void (^)(BOOL finished))completion;
- (void)insertItemsAtIndexPaths:(NSArray<NSIndexPath *> *)paths;
- (void)deleteItemsAtIndexPaths:(NSArray<NSIndexPath *> *)paths;
- (void)reloadItemsAtIndexPaths:(NSArray<NSIndexPath *> *)paths;
- (void)moveItemAtIndexPath:(NSIndexPath *)path
                toIndexPath:(NSIndexPath *)destination;
- (void)insertSections:(NSIndexSet *)sections;
- (void)deleteSections:(NSIndexSet *)sections;
- (void)reloadSections:(NSIndexSet *)sections;

@property(nonatomic) BOOL allowsSelection, allowsMultipleSelection;
@property(nonatomic, nullable, readonly)
    NSArray<NSIndexPath *> *indexPathsForSelectedItems;
- (void)selectItemAtIndexPath:(nullable NSIndexPath *)path
                     animated:(BOOL)animated
               scrollPosition:(UICollectionViewScrollPosition)position;
- (void)deselectItemAtIndexPath:(NSIndexPath *)path animated:(BOOL)animated;
- (void)scrollToItemAtIndexPath:(NSIndexPath *)path
               atScrollPosition:(UICollectionViewScrollPosition)position
                       animated:(BOOL)animated;
@end

@interface UICollectionViewController
    : UIViewController <UICollectionViewDataSource, UICollectionViewDelegate>
- (instancetype)initWithCollectionViewLayout:(UICollectionViewLayout *)layout;
@property(nonatomic, null_resettable) __kindof UICollectionView *collectionView;
@property(nonatomic, readonly) UICollectionViewLayout *collectionViewLayout;
@end

NS_ASSUME_NONNULL_END
