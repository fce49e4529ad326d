add_foundation_component(Files
  ARC Attributes.mm Items.mm NSBundle.m NSDirectoryEnumerator.mm NSFileManager.mm
      Operations.mm PathCompletion.m ResourceValues.mm SearchPaths.mm Supervisor.mm Trees.mm
  LIBRARIES ${CMAKE_DL_LIBS})
