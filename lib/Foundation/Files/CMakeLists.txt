find_package(EXPAT REQUIRED)
add_foundation_component(Files
  ARC NSBundle.m NSFileManager.mm NSPropertyList.mm NSURL.m
  LIBRARIES EXPAT::EXPAT ${CMAKE_DL_LIBS})
