add_foundation_component(Geometry
  ARC GeometryObjects.mm NSGeometry.m
  CXX CGAffineTransform.cpp CGGeometry.cpp)
