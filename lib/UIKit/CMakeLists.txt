include(FoundationComponents)
include(PublicAPI)
find_package(EXPAT REQUIRED)

add_library(ObjCUIKit SHARED)
set_target_properties(ObjCUIKit PROPERTIES
  OUTPUT_NAME objc-rewrite-uikit
  LINKER_LANGUAGE CXX
  INSTALL_RPATH $ORIGIN)
target_link_libraries(ObjCUIKit PUBLIC ObjCFoundation PRIVATE ObjCStart EXPAT::EXPAT)
export_public_api(ObjCUIKit)
add_foundation_component(UIKit OF ObjCUIKit
  ARC
    App/Fingers.m
    App/Script.m
    App/UIApplication.m
    App/UIScene.m
    App/UIWindow.m
    App/User.m
    Control/Displays.m
    Control/TextInput.m
    Control/UIButton.m
    Control/UIControl.m
    Control/UIScrollView.m
    Control/Values.m
    Controller/Alerts.m
    Controller/Bars.m
    Controller/UINavigationController.m
    Controller/UITabBarController.m
    Controller/UIViewController.m
    Gesture/Delivery.m
    Gesture/Recognizers.m
    Gesture/UIGestureRecognizer.m
    Graphics/CGContext.m
    Graphics/CGImage.m
    Graphics/CGPath.m
    Graphics/Painting.m
    Graphics/UIBezierPath.m
    Layer/CAAnimation.m
    Layer/CADisplayLink.m
    Layer/CALayer.m
    Layer/CAShapeLayer.m
    Layer/CATransaction.m
    Layer/CATransform3D.m
    Layer/Running.m
    List/CellViews.m
    List/Cells.m
    List/ListControllers.m
    List/UICollectionView.m
    List/UICollectionViewLayout.m
    List/UIPickerView.m
    List/UITableView.m
    Storyboard/Element.m
    Storyboard/Loader.m
    Storyboard/Properties.m
    Storyboard/Segues.m
    Storyboard/UIStoryboard.m
    Support/Appearance.m
    Support/Support.m
    Value/Attributes.m
    Value/Geometry.m
    Value/UIColor.m
    Value/UIDevice.m
    Value/UIFont.m
    Value/UIImage.m
    View/Animation.m
    View/Constraints.m
    View/UIResponder.m
    View/UIStackView.m
    View/UIView.m
  LIBRARIES EXPAT::EXPAT)
target_include_directories(FoundationUIKit BEFORE PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
