include(FoundationComponents)
include(PublicAPI)

add_library(ObjCAppKit SHARED)
set_target_properties(ObjCAppKit PROPERTIES
  OUTPUT_NAME objc-rewrite-appkit
  LINKER_LANGUAGE CXX
  INSTALL_RPATH $ORIGIN)
target_link_libraries(ObjCAppKit PUBLIC ObjCFoundation PRIVATE ObjCStart)
export_public_api(ObjCAppKit)
add_foundation_component(AppKit OF ObjCAppKit ARC AppKit.m Bindings.m Controls.m Values.m)
