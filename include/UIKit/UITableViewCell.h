#import <UIKit/UIImageView.h>
#import <UIKit/UILabel.h>

NS_ASSUME_NONNULL_BEGIN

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
typedef NS_ENUM(NSInteger, UITableViewCellEditingStyle) {
  UITableViewCellEditingStyleNone,
  UITableViewCellEditingStyleDelete,
  UITableViewCellEditingStyleInsert,
};

@interface UITableViewCell : UIView
- (instancetype)initWithStyle:(UITableViewCellStyle)style
              reuseIdentifier:(nullable NSString *)identifier;
@property(nonatomic, nullable, readonly) NSString *reuseIdentifier;
@property(nonatomic, readonly) UIView *contentView;
@property(nonatomic, nullable, readonly) UILabel *textLabel, *detailTextLabel;
@property(nonatomic, nullable, readonly) UIImageView *imageView;
@property(nonatomic, nullable) UIView *accessoryView, *backgroundView,
    *selectedBackgroundView;
@property(nonatomic) UITableViewCellAccessoryType accessoryType;
@property(nonatomic) UITableViewCellSelectionStyle selectionStyle;
@property(nonatomic) UIEdgeInsets separatorInset;
@property(nonatomic) NSInteger indentationLevel;
@property(nonatomic) CGFloat indentationWidth;
@property(nonatomic) BOOL showsReorderControl;
@property(nonatomic, getter=isSelected) BOOL selected;
@property(nonatomic, getter=isHighlighted) BOOL highlighted;
@property(nonatomic, getter=isEditing) BOOL editing;
- (void)setSelected:(BOOL)selected animated:(BOOL)animated;
- (void)setHighlighted:(BOOL)highlighted animated:(BOOL)animated;
- (void)setEditing:(BOOL)editing animated:(BOOL)animated;
- (void)prepareForReuse;
@end

@interface UITableViewHeaderFooterView : UIView
- (instancetype)initWithReuseIdentifier:(nullable NSString *)identifier;
@property(nonatomic, nullable, readonly) NSString *reuseIdentifier;
@property(nonatomic, readonly) UIView *contentView;
@property(nonatomic, nullable, readonly) UILabel *textLabel;
@property(nonatomic, nullable) UIView *backgroundView;
- (void)prepareForReuse;
@end

NS_ASSUME_NONNULL_END
