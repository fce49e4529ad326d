// The controls that hold one value.
#import <UIKit/UIControl.h>

NS_ASSUME_NONNULL_BEGIN

@interface UISwitch : UIControl
@property(nonatomic, getter=isOn) BOOL on;
@property(nonatomic, nullable) UIColor *onTintColor, *thumbTintColor;
- (void)setOn:(BOOL)on animated:(BOOL)animated;
@end

@interface UISlider : UIControl
@property(nonatomic) float value, minimumValue, maximumValue;
@property(nonatomic, getter=isContinuous) BOOL continuous;
@property(nonatomic, nullable) UIColor *minimumTrackTintColor,
    *maximumTrackTintColor, *thumbTintColor;
@property(nonatomic, nullable) UIImage *minimumValueImage, *maximumValueImage;
- (void)setValue:(float)value animated:(BOOL)animated;
@end

@interface UIStepper : UIControl
@property(nonatomic) double value, minimumValue, maximumValue, stepValue;
@property(nonatomic) BOOL wraps;
@end

enum { UISegmentedControlNoSegment = -1 };

@interface UISegmentedControl : UIControl
- (instancetype)initWithItems:(nullable NSArray *)items;
@property(nonatomic) NSInteger selectedSegmentIndex;
@property(nonatomic, readonly) NSUInteger numberOfSegments;
@property(nonatomic, getter=isMomentary) BOOL momentary;
@property(nonatomic, nullable) UIColor *selectedSegmentTintColor;
- (void)insertSegmentWithTitle:(nullable NSString *)title
                       atIndex:(NSUInteger)index
                      animated:(BOOL)animated;
- (void)removeSegmentAtIndex:(NSUInteger)index animated:(BOOL)animated;
- (void)removeAllSegments;
- (void)setTitle:(nullable NSString *)title forSegmentAtIndex:(NSUInteger)index;
- (nullable NSString *)titleForSegmentAtIndex:(NSUInteger)index;
- (void)setEnabled:(BOOL)enabled forSegmentAtIndex:(NSUInteger)index;
- (BOOL)isEnabledForSegmentAtIndex:(NSUInteger)index;
@end

@interface UIPageControl : UIControl
@property(nonatomic) NSInteger numberOfPages, currentPage;
@property(nonatomic) BOOL hidesForSinglePage;
@property(nonatomic, nullable) UIColor *pageIndicatorTintColor,
    *currentPageIndicatorTintColor;
@end

typedef NS_ENUM(NSInteger, UIDatePickerMode) {
  UIDatePickerModeTime,
  UIDatePickerModeDate,
  UIDatePickerModeDateAndTime,
  UIDatePickerModeCountDownTimer,
};

@interface UIDatePicker : UIControl
@property(nonatomic) UIDatePickerMode datePickerMode;
@property(nonatomic) NSDate *date;
@property(nonatomic, nullable) NSDate *minimumDate, *maximumDate;
@property(nonatomic, nullable) NSLocale *locale;
@property(nonatomic, nullable) NSTimeZone *timeZone;
@property(nonatomic) NSInteger minuteInterval;
- (void)setDate:(NSDate *)date animated:(BOOL)animated;
@end

NS_ASSUME_NONNULL_END
