add_foundation_component(Bundle
  ARC Localizations.m NSBundle.m Resources.m
  LIBRARIES ${CMAKE_DL_LIBS})
