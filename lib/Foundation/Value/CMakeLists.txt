add_foundation_component(Value
  ARC NSDate.mm NSNumber.mm NSUUID.mm NSValue.mm
  MANUAL ConcreteNumber.mm NonretainedObject.m NSNull.m
  CXX StaticValues.cpp)
