add_foundation_component(RunLoop
  ARC
    Loop.mm
    NSNotificationQueue.m
    NSPort.m
    NSRunLoop.mm
    NSTimer.mm
    Performing.m
    Run.mm
    SourcesAndObservers.mm
  CXX Clock.cpp)
