add_foundation_component(Thread
  ARC NSLock.m NSThread.m
  CXX DispatchOnce.cpp)
