#import <UIKit/UITextField.h>
#import <UIKit/UIViewController.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, UIAlertActionStyle) {
  UIAlertActionStyleDefault,
  UIAlertActionStyleCancel,
  UIAlertActionStyleDestructive,
};
typedef NS_ENUM(NSInteger, UIAlertControllerStyle) {
  UIAlertControllerStyleActionSheet,
  UIAlertControllerStyleAlert,
};

@interface UIAlertAction : NSObject
+ (instancetype)actionWithTitle:(nullable NSString *)title
                          style:(UIAlertActionStyle)style
                        handler:
                            (nullable void (^)(UIAlertAction *action))handler;
@property(nonatomic, nullable, readonly) NSString *title;
@property(nonatomic, readonly) UIAlertActionStyle style;
@property(nonatomic, getter=isEnabled) BOOL enabled;
@end

@interface UIAlertController : UIViewController
+ (instancetype)alertControllerWithTitle:(nullable NSString *)title
                                 message:(nullable NSString *)message
                          preferredStyle:(UIAlertControllerStyle)style;
@property(nonatomic, nullable, copy) NSString *message;
@property(nonatomic, readonly) UIAlertControllerStyle preferredStyle;
@property(nonatomic, readonly) NSArray<UIAlertAction *> *actions;
@property(nonatomic, nullable, readonly) NSArray<UITextField *> *textFields;
- (void)addAction:(UIAlertAction *)action;
- (void)addTextFieldWithConfigurationHandler:
    (nullable void (^)(UITextField *field))handler;
@end

NS_ASSUME_NONNULL_END
