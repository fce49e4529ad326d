#import <QuartzCore/CATransform3D.h>
#import <UIKit/UIGeometry.h>

NS_ASSUME_NONNULL_BEGIN

@class UICollectionView;

UIKIT_EXTERN NSString *const UICollectionElementKindSectionHeader,
    *const UICollectionElementKindSectionFooter;

typedef NS_ENUM(NSUInteger, UICollectionElementCategory) {
  UICollectionElementCategoryCell,
  UICollectionElementCategorySupplementaryView,
};

@interface UICollectionViewLayoutAttributes : NSObject <NSCopying>
+ (instancetype)layoutAttributesForCellWithIndexPath:(NSIndexPath *)path;
+ (instancetype)layoutAttributesForSupplementaryViewOfKind:(NSString *)kind
                                             withIndexPath:(NSIndexPath *)path;
@property(nonatomic) NSIndexPath *indexPath;
@property(nonatomic, nullable, readonly) NSString *representedElementKind;
@property(nonatomic, readonly)
    UICollectionElementCategory representedElementCategory;
@property(nonatomic) CGRect frame, bounds;
@property(nonatomic) CGPoint center;
@property(nonatomic) CGSize size;
@property(nonatomic) CGAffineTransform transform;
@property(nonatomic) CATransform3D transform3D;
@property(nonatomic) CGFloat alpha;
@property(nonatomic) NSInteger zIndex;
@property(nonatomic, getter=isHidden) BOOL hidden;
@end

@interface UICollectionViewLayout : NSObject
@property(nonatomic, nullable, readonly, weak) UICollectionView *collectionView;
- (void)invalidateLayout;
- (void)prepareLayout;
@property(nonatomic, readonly) CGSize collectionViewContentSize;
- (nullable NSArray<__kindof UICollectionViewLayoutAttributes *> *)
    layoutAttributesForElementsInRect:(CGRect)rect;
- (nullable UICollectionViewLayoutAttributes *)
    layoutAttributesForItemAtIndexPath:(NSIndexPath *)path;
- (nullable UICollectionViewLayoutAttributes *)
    layoutAttributesForSupplementaryViewOfKind:(NSString *)kind
                                   atIndexPath:(NSIndexPath *)path;
- (BOOL)shouldInvalidateLayoutForBoundsChange:(CGRect)bounds;
- (CGPoint)targetContentOffsetForProposedContentOffset:(CGPoint)offset
                                 withScrollingVelocity:(CGPoint)velocity;
@end

typedef NS_ENUM(NSInteger, UICollectionViewScrollDirection) {
  UICollectionViewScrollDirectionVertical,
  UICollectionViewScrollDirectionHorizontal,
};

@interface UICollectionViewFlowLayout : UICollectionViewLayout
@property(nonatomic) CGSize itemSize, headerReferenceSize, footerReferenceSize;
@property(nonatomic) CGFloat minimumLineSpacing, minimumInteritemSpacing;
@property(nonatomic) UIEdgeInsets sectionInset;
@property(nonatomic) UICollectionViewScrollDirection scrollDirection;
@end

NS_ASSUME_NONNULL_END
