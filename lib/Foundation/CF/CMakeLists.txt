add_foundation_component(CF
  MANUAL CFAllocator.mm CFType.mm
  CXX StaticAllocators.cpp)
