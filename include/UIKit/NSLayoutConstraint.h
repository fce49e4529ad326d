#import <UIKit/UIGeometry.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSLayoutRelation) {
  NSLayoutRelationLessThanOrEqual = -1,
  NSLayoutRelationEqual,
  NSLayoutRelationGreaterThanOrEqual,
};
typedef NS_ENUM(NSInteger, NSLayoutAttribute) {
  NSLayoutAttributeNotAnAttribute,
  NSLayoutAttributeLeft,
  NSLayoutAttributeRight,
  NSLayoutAttributeTop,
  NSLayoutAttributeBottom,
  NSLayoutAttributeLeading,
  NSLayoutAttributeTrailing,
  NSLayoutAttributeWidth,
  NSLayoutAttributeHeight,
  NSLayoutAttributeCenterX,
  NSLayoutAttributeCenterY,
  NSLayoutAttributeLastBaseline,
  NSLayoutAttributeBaseline = NSLayoutAttributeLastBaseline,
  NSLayoutAttributeFirstBaseline,
  NSLayoutAttributeLeftMargin,
  NSLayoutAttributeRightMargin,
  NSLayoutAttributeTopMargin,
  NSLayoutAttributeBottomMargin,
  NSLayoutAttributeLeadingMargin,
  NSLayoutAttributeTrailingMargin,
};
typedef NS_ENUM(NSInteger, UILayoutConstraintAxis) {
  UILayoutConstraintAxisHorizontal,
  UILayoutConstraintAxisVertical,
};
typedef float UILayoutPriority;
static const UILayoutPriority UILayoutPriorityRequired __unused = 1000;
static const UILayoutPriority UILayoutPriorityDefaultHigh __unused = 750;
static const UILayoutPriority UILayoutPriorityDefaultLow __unused = 250;

/// A constraint is kept, but not solved: it moves no view.
@interface NSLayoutConstraint : NSObject
+ (instancetype)constraintWithItem:(id)first
                         attribute:(NSLayoutAttribute)firstAttribute
                         relatedBy:(NSLayoutRelation)relation
                            toItem:(nullable id)second
                         attribute:(NSLayoutAttribute)secondAttribute
                        multiplier:(CGFloat)multiplier
                          constant:(CGFloat)constant;
+ (void)activateConstraints:(NSArray<NSLayoutConstraint *> *)constraints;
+ (void)deactivateConstraints:(NSArray<NSLayoutConstraint *> *)constraints;
@property(nonatomic, nullable, readonly, weak) id firstItem, secondItem;
@property(nonatomic, readonly) NSLayoutAttribute firstAttribute,
    secondAttribute;
@property(nonatomic, readonly) NSLayoutRelation relation;
@property(nonatomic, readonly) CGFloat multiplier;
@property(nonatomic) CGFloat constant;
@property(nonatomic) UILayoutPriority priority;
@property(nonatomic, getter=isActive) BOOL active;
@property(nonatomic, nullable, copy) NSString *identifier;
@end

@interface NSLayoutAnchor : NSObject
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor;
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor
                                       constant:(CGFloat)constant;
- (NSLayoutConstraint *)constraintLessThanOrEqualToAnchor:
    (NSLayoutAnchor *)anchor;
- (NSLayoutConstraint *)constraintLessThanOrEqualToAnchor:
                            (NSLayoutAnchor *)anchor
                                                 constant:(CGFloat)constant;
- (NSLayoutConstraint *)constraintGreaterThanOrEqualToAnchor:
    (NSLayoutAnchor *)anchor;
- (NSLayoutConstraint *)constraintGreaterThanOrEqualToAnchor:
                            (NSLayoutAnchor *)anchor
                                                    constant:(CGFloat)constant;
@end
@interface NSLayoutXAxisAnchor : NSLayoutAnchor
@end
@interface NSLayoutYAxisAnchor : NSLayoutAnchor
@end
@interface NSLayoutDimension : NSLayoutAnchor
- (NSLayoutConstraint *)constraintEqualToConstant:(CGFloat)constant;
- (NSLayoutConstraint *)constraintLessThanOrEqualToConstant:(CGFloat)constant;
- (NSLayoutConstraint *)constraintGreaterThanOrEqualToConstant:
    (CGFloat)constant;
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutDimension *)anchor
                                     multiplier:(CGFloat)multiplier;
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutDimension *)anchor
                                     multiplier:(CGFloat)multiplier
                                       constant:(CGFloat)constant;
@end

@class UIView;
@interface UILayoutGuide : NSObject
@property(nonatomic, nullable, weak) UIView *owningView;
@end

/// What views and guides share.
@protocol UILayoutAnchors
@property(nonatomic, readonly) NSLayoutXAxisAnchor *leftAnchor, *rightAnchor,
    *leadingAnchor, *trailingAnchor, *centerXAnchor;
@property(nonatomic, readonly) NSLayoutYAxisAnchor *topAnchor, *bottomAnchor,
    *centerYAnchor;
@property(nonatomic, readonly) NSLayoutDimension *widthAnchor, *heightAnchor;
@end
@interface UILayoutGuide (Anchors) <UILayoutAnchors>
@end

NS_ASSUME_NONNULL_END
