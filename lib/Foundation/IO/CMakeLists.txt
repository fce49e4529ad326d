add_foundation_component(IO
  ARC Channels.mm NSFileHandle.mm NSStream.mm NSTask.mm ReadinessThread.mm Spawn.mm)
