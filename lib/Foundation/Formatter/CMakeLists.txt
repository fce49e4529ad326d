add_foundation_component(Formatter
  ARC NSByteCountFormatter.mm NSCalendarDate.mm NSDateComponentsFormatter.mm
      NSDateFormatter.mm NSFormatter.mm NSISO8601DateFormatter.mm
      NSNumberFormatter.mm
  LIBRARIES ICUHeaders
  CXX NumericPattern.cpp)
