add_foundation_component(KeyValue
  ARC
    CollectionCoding.m
    CollectionProxies.m
    NSKeyValueObserving.m
    Observance.m
  MANUAL
    Accessors.mm
    NSKeyValueCoding.m
    NotifyingSubclass.mm
  LIBRARIES FFI)
