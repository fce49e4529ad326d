#import <UIKit/UIView.h>

NS_ASSUME_NONNULL_BEGIN

@class UIPickerView;

@protocol UIPickerViewDataSource <NSObject>
- (NSInteger)numberOfComponentsInPickerView:(UIPickerView *)picker;
- (NSInteger)pickerView:(UIPickerView *)picker
    numberOfRowsInComponent:(NSInteger)component;
@end

@protocol UIPickerViewDelegate <NSObject>
@optional
- (nullable NSString *)pickerView:(UIPickerView *)picker
                      titleForRow:(NSInteger)row
                     forComponent:(NSInteger)component;
- (UIView *)pickerView:(UIPickerView *)picker
            viewForRow:(NSInteger)row
          forComponent:(NSInteger)component
           reusingView:(nullable UIView *)view;
- (void)pickerView:(UIPickerView *)picker
      didSelectRow:(NSInteger)row
       inComponent:(NSInteger)component;
@end

/// Shows only the selected row of each component.
@interface UIPickerView : UIView
@property(nonatomic, nullable, weak) id<UIPickerViewDataSource> dataSource;
@property(nonatomic, nullable, weak) id<UIPickerViewDelegate> delegate;
@property(nonatomic) BOOL showsSelectionIndicator;
@property(nonatomic, readonly) NSInteger numberOfComponents;
- (NSInteger)numberOfRowsInComponent:(NSInteger)component;
- (void)reloadAllComponents;
- (void)reloadComponent:(NSInteger)component;
- (NSInteger)selectedRowInComponent:(NSInteger)component;
- (void)selectRow:(NSInteger)row
      inComponent:(NSInteger)component
         animated:(BOOL)animated;
@end

NS_ASSUME_NONNULL_END
