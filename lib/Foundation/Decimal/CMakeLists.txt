add_foundation_component(Decimal
  ARC NSDecimal.mm NSDecimalNumber.mm NSDecimalNumberHandler.m
  CXX Digits.cpp)
