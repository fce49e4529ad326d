add_foundation_component(Files
  ARC NSBundle.m NSFileManager.mm NSURL.m
  LIBRARIES ${CMAKE_DL_LIBS})
