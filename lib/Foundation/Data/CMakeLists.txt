add_foundation_component(Data
  ARC Base64.mm FileError.mm Files.mm NSData.mm NSMutableData.mm NSPurgeableData.m)
