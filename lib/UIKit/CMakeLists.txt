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
    App/Script.m
    App/UIApplication.m
    App/UIScene.m
    App/User.m
    Control/Text.m
    Control/UIControl.m
    Control/UIScrollView.m
    Controller/Containers.m
    Controller/UIAlertController.m
    Controller/UIViewController.m
    Layer/CADisplayLink.m
    Layer/CALayer.m
    Layer/CATransform3D.m
    List/Cells.m
    List/UICollectionView.m
    List/UITableView.m
    Storyboard/Element.m
    Storyboard/Loader.m
    Storyboard/Properties.m
    Storyboard/UIStoryboard.m
    Support/Support.m
    Value/Geometry.m
    Value/UIColor.m
    Value/UIDevice.m
    Value/UIFont.m
    Value/UIImage.m
    View/Constraints.m
    View/UIResponder.m
    View/UIView.m
  LIBRARIES EXPAT::EXPAT)
target_include_directories(FoundationUIKit BEFORE PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
