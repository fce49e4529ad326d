#import <UIKit/UIScrollView.h>
#import <UIKit/UIStoryboard.h>

NS_ASSUME_NONNULL_BEGIN

@class UICollectionView;

typedef NS_ENUM(NSInteger, UICollectionViewScrollDirection) {
  UICollectionViewScrollDirectionVertical,
  UICollectionViewScrollDirectionHorizontal,
};

/// Abstract. The flow layout is the only one.
@interface UICollectionViewLayout : NSObject
@end

@interface UICollectionViewFlowLayout : UICollectionViewLayout
@property(nonatomic) CGSize itemSize;
@property(nonatomic) CGFloat minimumLineSpacing, minimumInteritemSpacing;
@property(nonatomic) UIEdgeInsets sectionInset;
@property(nonatomic) UICollectionViewScrollDirection scrollDirection;
@end

@interface UICollectionViewCell : UIView
@property(nonatomic, nullable, readonly) NSString *reuseIdentifier;
@property(nonatomic, readonly) UIView *contentView;
@property(nonatomic, getter=isSelected) BOOL selected;
- (void)prepareForReuse;
@end

@protocol UICollectionViewDataSource <NSObject>
- (NSInteger)collectionView:(UICollectionView *)view
     numberOfItemsInSection:(NSInteger)section;
- (__kindof UICollectionViewCell *)collectionView:(UICollectionView *)view
                           cellForItemAtIndexPath:(NSIndexPath *)path;
@optional
- (NSInteger)numberOfSectionsInCollectionView:(UICollectionView *)view;
@end

@protocol UICollectionViewDelegate <UIScrollViewDelegate>
@optional
- (void)collectionView:(UICollectionView *)view
    didSelectItemAtIndexPath:(NSIndexPath *)path;
@end

@protocol UICollectionViewDelegateFlowLayout <UICollectionViewDelegate>
@optional
- (CGSize)collectionView:(UICollectionView *)view
                    layout:(UICollectionViewLayout *)layout
    sizeForItemAtIndexPath:(NSIndexPath *)path;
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
@end

NS_ASSUME_NONNULL_END
