find_package(EXPAT REQUIRED)

add_llvm_based_library(ObjCRewriteXcode
  Actions/Actions.cpp
  Actions/LeaveOut.cpp
  Actions/Options.cpp
  Actions/Selection.cpp
  Actions/Testing.cpp
  Format/Files.cpp
  Format/PropertyList.cpp
  Format/XML.cpp
  Model/Project.cpp
  Model/Scheme.cpp
  Model/SynchronizedFolder.cpp
  Model/Workspace.cpp
  Ninja/BuildFolder.cpp
  Ninja/NinjaFile.cpp
  Plan/CompileFlags.cpp
  Plan/Graph.cpp
  Plan/HeaderMaps.cpp
  Plan/InfoPlist.cpp
  Plan/Plan.cpp
  Plan/Probes.cpp
  Settings/ConfigFile.cpp
  Settings/Platform.cpp
  Settings/Settings.cpp
  Settings/TargetSettings.cpp)
target_link_libraries(ObjCRewriteXcode PUBLIC ObjCRewriteSupport PRIVATE EXPAT::EXPAT)
