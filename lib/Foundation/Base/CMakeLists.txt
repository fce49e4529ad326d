add_foundation_component(Base
  ARC Misuse.mm NSCoder.mm NSError.m NSLog.mm NSObjCRuntime.m NSProcessInfo.m NSRange.m
  MANUAL CFBase.m NSObject.m NSZone.m)
