add_foundation_component(Calendar
  ARC CalendarMatching.mm CalendarRanges.mm ICUCalendar.mm NSCalendar.mm
      NSDateComponents.mm NSDateInterval.m NSTimeZone.mm
  LIBRARIES ICUHeaders)
