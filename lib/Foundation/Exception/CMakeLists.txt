add_foundation_component(Exception MANUAL
  CallStack.m
  NSAssertionHandler.m
  NSAutoreleasePool.m
  NSException.m
  CXX Symbols.cpp)
