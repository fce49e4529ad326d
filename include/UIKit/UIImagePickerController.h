#import <UIKit/UINavigationController.h>

NS_ASSUME_NONNULL_BEGIN

@class UIImagePickerController;

typedef NS_ENUM(NSInteger, UIImagePickerControllerSourceType) {
  UIImagePickerControllerSourceTypePhotoLibrary,
  UIImagePickerControllerSourceTypeCamera,
  UIImagePickerControllerSourceTypeSavedPhotosAlbum,
};
typedef NSString *UIImagePickerControllerInfoKey NS_TYPED_ENUM;
UIKIT_EXTERN UIImagePickerControllerInfoKey const
    UIImagePickerControllerOriginalImage,
    UIImagePickerControllerEditedImage;

@protocol UIImagePickerControllerDelegate <NSObject>
@optional
- (void)imagePickerController:(UIImagePickerController *)picker
    didFinishPickingMediaWithInfo:
        (NSDictionary<UIImagePickerControllerInfoKey, id> *)info;
- (void)imagePickerControllerDidCancel:(UIImagePickerController *)picker;
@end

/// The device has no camera and no photos, so a user can only cancel.
@interface UIImagePickerController : UINavigationController
+ (BOOL)isSourceTypeAvailable:(UIImagePickerControllerSourceType)type;
@property(nonatomic) UIImagePickerControllerSourceType sourceType;
@property(nonatomic) BOOL allowsEditing;
@property(nonatomic, nullable, weak)
    id<UINavigationControllerDelegate, UIImagePickerControllerDelegate>
        delegate;
@end

NS_ASSUME_NONNULL_END
