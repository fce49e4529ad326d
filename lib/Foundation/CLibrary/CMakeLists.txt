add_foundation_component(CLibrary
  ARC BlockFunctions.mm Log.mm Notify.m
  CXX CharacterTests.cpp ExtendedAttributes.cpp Locks.cpp Mounts.cpp Standard.cpp
      Strings.cpp SystemFacts.cpp SystemLog.cpp Threads.cpp Time.cpp Visible.cpp)
