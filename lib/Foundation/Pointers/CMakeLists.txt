add_foundation_component(Pointers MANUAL
  Callbacks.m
  Census.mm
  NSHashTable.mm
  NSMapTable.mm
  NSPointerArray.mm
  NSPointerFunctions.mm
  PointerTable.mm
  Policy.mm)
