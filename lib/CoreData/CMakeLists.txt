include(FoundationComponents)
include(PublicAPI)

add_library(ObjCCoreData SHARED)
set_target_properties(ObjCCoreData PROPERTIES
  OUTPUT_NAME objc-rewrite-coredata
  LINKER_LANGUAGE CXX
  INSTALL_RPATH $ORIGIN)
target_link_libraries(ObjCCoreData PUBLIC ObjCFoundation PRIVATE ObjCStart)
export_public_api(ObjCCoreData)
add_foundation_component(CoreData OF ObjCCoreData
  ARC Accessors.m Context.m Model.m Object.m)
