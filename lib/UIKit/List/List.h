#import "Control/Control.h"

/// What tables and collections ask of their cells.
@protocol _UICell
@property(nonatomic, copy) NSString *reuseIdentifier;
- (void)prepareForReuse;
- (void)setSelected:(BOOL)selected;
@end
typedef UIView<_UICell> *Cell;

/// The cells of a table or collection: where each belongs, those that are in
/// sight, and those that wait to be reused.
@interface _UICells : NSObject
@property(nonatomic, readonly)
    NSMutableDictionary<NSString *, Cell (^)(void)> *makers;
- (void)registerNib:(UINib *)nib identifier:(NSString *)identifier;
- (id)dequeue:(NSString *)identifier;
- (id)dequeueOrRaise:(NSString *)identifier;

/// Forgets the places and the selection, and puts all cells by for reuse.
- (void)reset;
- (void)addSection;
/// Appends a place to the last section.
- (void)addPlace:(CGRect)frame;
@property(nonatomic, readonly) NSInteger sectionCount;
- (NSInteger)countInSection:(NSInteger)section;
/// Zero for a path that has no place.
- (CGRect)frameAt:(NSIndexPath *)path;
- (BOOL)hasPlaceAt:(NSIndexPath *)path;

/// Recycles the cells that are out of sight, and asks for those that came in.
- (void)fill:(UIScrollView *)view with:(Cell (^)(NSIndexPath *path))provider;
- (void)recycleAt:(NSIndexPath *)path;
@property(nonatomic, readonly) NSArray<NSIndexPath *> *visiblePaths;
@property(nonatomic, readonly) NSArray *visibleCells;
- (id)cellAt:(NSIndexPath *)path;
/// The path of the cell that is this view, or holds it.
- (NSIndexPath *)pathOf:(UIView *)view;
@property(nonatomic) NSIndexPath *selection;
@end

@protocol _UIList
/// The cells, after any reload that is due.
@property(nonatomic, readonly) _UICells *_cells;
- (void)_registerMaker:(Cell (^)(void))maker identifier:(NSString *)identifier;
- (void)_tapCellAt:(NSIndexPath *)path;
@end

@interface UITableView () <_UIList>
@end
@interface UICollectionView () <_UIList>
@end
@interface UITableViewCell () <_UICell>
@property(nonatomic, copy) NSString *reuseIdentifier;
@end
@interface UICollectionViewCell () <_UICell>
@property(nonatomic, copy) NSString *reuseIdentifier;
@end
