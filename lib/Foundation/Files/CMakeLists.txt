add_foundation_component(Files
  ARC Attributes.mm Bookmarks.mm HFSFileTypes.m Items.mm NSDirectoryEnumerator.mm
      NSFileManager.mm Operations.mm PathCompletion.m ResourceValues.mm SearchPaths.mm
      Supervisor.mm Trees.mm)
