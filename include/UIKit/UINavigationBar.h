// The bars, and their items.
#import <UIKit/UIControl.h>

NS_ASSUME_NONNULL_BEGIN

@interface UIBarItem : NSObject <UIAppearance>
@property(nonatomic, nullable, copy) NSString *title, *accessibilityLabel,
    *accessibilityIdentifier;
@property(nonatomic, nullable) UIImage *image;
@property(nonatomic) UIEdgeInsets imageInsets;
@property(nonatomic) NSInteger tag;
@property(nonatomic, getter=isEnabled) BOOL enabled;
- (void)setTitleTextAttributes:
            (nullable NSDictionary<NSAttributedStringKey, id> *)attributes
                      forState:(UIControlState)state;
- (nullable NSDictionary<NSAttributedStringKey, id> *)
    titleTextAttributesForState:(UIControlState)state;
@end

typedef NS_ENUM(NSInteger, UIBarButtonItemStyle) {
  UIBarButtonItemStylePlain,
  UIBarButtonItemStyleBordered,
  UIBarButtonItemStyleDone,
};
typedef NS_ENUM(NSInteger, UIBarButtonSystemItem) {
  UIBarButtonSystemItemDone,
  UIBarButtonSystemItemCancel,
  UIBarButtonSystemItemEdit,
  UIBarButtonSystemItemSave,
  UIBarButtonSystemItemAdd,
  UIBarButtonSystemItemFlexibleSpace,
  UIBarButtonSystemItemFixedSpace,
  UIBarButtonSystemItemCompose,
  UIBarButtonSystemItemReply,
  UIBarButtonSystemItemAction,
  UIBarButtonSystemItemOrganize,
  UIBarButtonSystemItemBookmarks,
  UIBarButtonSystemItemSearch,
  UIBarButtonSystemItemRefresh,
  UIBarButtonSystemItemStop,
  UIBarButtonSystemItemCamera,
  UIBarButtonSystemItemTrash,
  UIBarButtonSystemItemPlay,
  UIBarButtonSystemItemPause,
  UIBarButtonSystemItemRewind,
  UIBarButtonSystemItemFastForward,
  UIBarButtonSystemItemUndo,
  UIBarButtonSystemItemRedo,
};

@interface UIBarButtonItem : UIBarItem
- (instancetype)initWithTitle:(nullable NSString *)title
                        style:(UIBarButtonItemStyle)style
                       target:(nullable id)target
                       action:(nullable SEL)action;
- (instancetype)initWithImage:(nullable UIImage *)image
                        style:(UIBarButtonItemStyle)style
                       target:(nullable id)target
                       action:(nullable SEL)action;
- (instancetype)initWithBarButtonSystemItem:(UIBarButtonSystemItem)item
                                     target:(nullable id)target
                                     action:(nullable SEL)action;
- (instancetype)initWithCustomView:(UIView *)view;
@property(nonatomic) UIBarButtonItemStyle style;
@property(nonatomic) CGFloat width;
@property(nonatomic, nullable) UIColor *tintColor;
@property(nonatomic, nullable) __kindof UIView *customView;
@property(nonatomic, nullable, weak) id target;
@property(nonatomic, nullable) SEL action;
@end

typedef NS_ENUM(NSInteger, UITabBarSystemItem) {
  UITabBarSystemItemMore,
  UITabBarSystemItemFavorites,
  UITabBarSystemItemFeatured,
  UITabBarSystemItemTopRated,
  UITabBarSystemItemRecents,
  UITabBarSystemItemContacts,
  UITabBarSystemItemHistory,
  UITabBarSystemItemBookmarks,
  UITabBarSystemItemSearch,
  UITabBarSystemItemDownloads,
  UITabBarSystemItemMostRecent,
  UITabBarSystemItemMostViewed,
};

@interface UITabBarItem : UIBarItem
- (instancetype)initWithTitle:(nullable NSString *)title
                        image:(nullable UIImage *)image
                          tag:(NSInteger)tag;
- (instancetype)initWithTitle:(nullable NSString *)title
                        image:(nullable UIImage *)image
                selectedImage:(nullable UIImage *)selected;
- (instancetype)initWithTabBarSystemItem:(UITabBarSystemItem)item
                                     tag:(NSInteger)tag;
@property(nonatomic, nullable) UIImage *selectedImage;
@property(nonatomic, nullable, copy) NSString *badgeValue;
@end

@interface UINavigationItem : NSObject
- (instancetype)initWithTitle:(NSString *)title;
@property(nonatomic, nullable, copy) NSString *title, *prompt;
@property(nonatomic, nullable) UIView *titleView;
@property(nonatomic) BOOL hidesBackButton, leftItemsSupplementBackButton;
@property(nonatomic, nullable) UIBarButtonItem *leftBarButtonItem,
    *rightBarButtonItem, *backBarButtonItem;
@property(nonatomic, nullable, copy)
    NSArray<UIBarButtonItem *> *leftBarButtonItems,
    *rightBarButtonItems;
- (void)setLeftBarButtonItem:(nullable UIBarButtonItem *)item
                    animated:(BOOL)animated;
- (void)setRightBarButtonItem:(nullable UIBarButtonItem *)item
                     animated:(BOOL)animated;
@end

typedef NS_ENUM(NSInteger, UIBarStyle) {
  UIBarStyleDefault,
  UIBarStyleBlack,
  UIBarStyleBlackOpaque = 1,
  UIBarStyleBlackTranslucent,
};
typedef NS_ENUM(NSInteger, UIBarMetrics) {
  UIBarMetricsDefault,
  UIBarMetricsCompact,
};

@interface UINavigationBar : UIView
@property(nonatomic) UIBarStyle barStyle;
@property(nonatomic, nullable) UIColor *barTintColor;
@property(nonatomic, nullable) UIImage *shadowImage;
@property(nonatomic, getter=isTranslucent) BOOL translucent;
@property(nonatomic, nullable, copy)
    NSDictionary<NSAttributedStringKey, id> *titleTextAttributes;
- (void)setBackgroundImage:(nullable UIImage *)image
             forBarMetrics:(UIBarMetrics)metrics;
- (nullable UIImage *)backgroundImageForBarMetrics:(UIBarMetrics)metrics;
@property(nonatomic, nullable, copy) NSArray<UINavigationItem *> *items;
@property(nonatomic, nullable, readonly) UINavigationItem *topItem;
- (void)pushNavigationItem:(UINavigationItem *)item animated:(BOOL)animated;
@end

@interface UIToolbar : UIView
@property(nonatomic) UIBarStyle barStyle;
@property(nonatomic, nullable) UIColor *barTintColor;
@property(nonatomic, getter=isTranslucent) BOOL translucent;
@property(nonatomic, nullable, copy) NSArray<UIBarButtonItem *> *items;
- (void)setItems:(nullable NSArray<UIBarButtonItem *> *)items
        animated:(BOOL)animated;
@end

@class UITabBar;
@protocol UITabBarDelegate <NSObject>
@optional
- (void)tabBar:(UITabBar *)bar didSelectItem:(UITabBarItem *)item;
@end

@interface UITabBar : UIView
@property(nonatomic) UIBarStyle barStyle;
@property(nonatomic, nullable) UIColor *barTintColor, *unselectedItemTintColor;
@property(nonatomic, nullable) UIImage *backgroundImage, *shadowImage,
    *selectionIndicatorImage;
@property(nonatomic, getter=isTranslucent) BOOL translucent;
@property(nonatomic, nullable, copy) NSArray<UITabBarItem *> *items;
@property(nonatomic, nullable, weak) UITabBarItem *selectedItem;
@property(nonatomic, nullable, weak) id<UITabBarDelegate> delegate;
@end

NS_ASSUME_NONNULL_END
