#import "Control/Control.h"

static inline NSIndexPath *pathAt(NSInteger section, NSInteger row) {
  return [NSIndexPath indexPathForRow:row inSection:section];
}

@protocol _UIReusable
@property(nonatomic, copy) NSString *reuseIdentifier;
- (void)prepareForReuse;
@end
typedef UIView * (^Maker)(void);

/// The frames of a list's rows, or of its headers, by section.
@interface _UIPlaces : NSObject
- (void)addSection;
/// Appends a place to the last section.
- (void)addPlace:(CGRect)frame;
@property(nonatomic, readonly) NSArray<NSNumber *> *counts;
- (BOOL)hasPlaceAt:(NSIndexPath *)path;
/// Zero for a path that has no place.
- (CGRect)frameAt:(NSIndexPath *)path;
- (NSArray<NSIndexPath *> *)pathsInRect:(CGRect)rect;
@end

/// The views that wait to be reused, and the ways to make more.
@interface _UIReusePool : NSObject
@property(nonatomic, readonly) NSMutableDictionary<NSString *, Maker> *makers;
- (void)registerNib:(UINib *)nib identifier:(NSString *)identifier;
- (id)dequeue:(NSString *)identifier;
- (id)dequeueOrRaise:(NSString *)identifier;
@end

/// The changes of one batch.
@interface _UIUpdate : NSObject
/// What is inserted has its new index, and the rest their old ones.
@property(nonatomic, readonly) NSMutableSet<NSIndexPath *> *deleted, *inserted,
    *reloaded;
@property(nonatomic, readonly) NSMutableIndexSet *deletedSections,
    *insertedSections, *reloadedSections;
- (void)move:(NSIndexPath *)path to:(NSIndexPath *)destination;
/// Raises unless these changes lead from the one set of counts to the other.
- (void)checkCounts:(NSArray<NSNumber *> *)old
            against:(NSArray<NSNumber *> *)counts;
/// Where a row is afterwards. Nil if it was deleted or reloaded.
- (NSIndexPath *)pathAfter:(NSIndexPath *)path;
@end

/// The views of one kind that a list has in sight, and which are selected.
@interface _UICells : NSObject
- (instancetype)initWithPool:(_UIReusePool *)pool;
@property(nonatomic, readonly) _UIReusePool *pool;
@property(nonatomic, copy) void (^didRemove)(id cell, NSIndexPath *path);
/// Recycles the views of other paths, and asks for those that are lacking.
- (void)show:(NSArray<NSIndexPath *> *)paths
          in:(UIView *)list
        with:(UIView * (^)(NSIndexPath *path))provider;
/// Recycles all, and forgets the selection.
- (void)reset;
- (void)apply:(_UIUpdate *)update;
@property(nonatomic, readonly) NSArray<NSIndexPath *> *visiblePaths;
@property(nonatomic, readonly) NSArray *visibleCells;
- (id)cellAt:(NSIndexPath *)path;
/// The path of the cell that is this view, or holds it.
- (NSIndexPath *)pathOf:(UIView *)view;

@property(nonatomic, readonly) NSArray<NSIndexPath *> *selection;
- (void)select:(NSIndexPath *)path keepingOthers:(BOOL)keeps;
- (void)deselect:(NSIndexPath *)path;
@end

/// What a script can select a row of.
@protocol _UIChooser
/// Brings the row into sight and taps it. NO if there is none.
- (BOOL)_chooseRowAt:(NSIndexPath *)path;
@end

@protocol _UIList <_UIChooser>
/// For cells, if `kind` is nil.
- (_UIReusePool *)_poolOfKind:(NSString *)kind;
@end

@interface UITableView () <_UIList>
/// Does what the row's delete or insert button would. NO if it has none.
- (BOOL)_commitEditingAt:(NSIndexPath *)path;
@end
@interface UICollectionView () <_UIList>
- (void)_layoutDidInvalidate;
@end
@interface UICollectionViewLayout ()
@property(nonatomic, weak) UICollectionView *collectionView;
@end

/// One section of a storyboard's table of static cells.
@interface _UIStaticSection : NSObject
@property(nonatomic, copy) NSString *headerTitle, *footerTitle;
@property(nonatomic, copy) NSArray<UITableViewCell *> *cells;
@end
@interface UITableViewController ()
@property(nonatomic, copy) NSArray<_UIStaticSection *> *_staticSections;
@end

@interface UITableViewCell () <_UIReusable>
@property(nonatomic, copy) NSString *reuseIdentifier;
@property(nonatomic) UILabel *textLabel, *detailTextLabel;
@property(nonatomic) UIImageView *imageView;
@end
@interface UITableViewHeaderFooterView () <_UIReusable>
@property(nonatomic, copy) NSString *reuseIdentifier;
@end
@interface UICollectionReusableView () <_UIReusable>
@property(nonatomic, copy) NSString *reuseIdentifier;
@end
