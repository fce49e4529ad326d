include(FoundationComponents)

# Each subfolder is one component, and lists its own sources.
add_library(ObjCFoundation SHARED)
set_target_properties(ObjCFoundation PROPERTIES
  OUTPUT_NAME objc-rewrite-foundation
  LINKER_LANGUAGE CXX
  INSTALL_RPATH $ORIGIN)
target_link_libraries(ObjCFoundation PUBLIC ObjCRuntime PRIVATE ObjCStart)
# Calls within the library skip the PLT.
target_link_options(ObjCFoundation PRIVATE
  LINKER:-Bsymbolic-functions LINKER:--as-needed LINKER:-z,nodelete)

add_subdirectory(Base)
add_subdirectory(Collection)
add_subdirectory(Data)
add_subdirectory(Exception)
add_subdirectory(Files)
add_subdirectory(Invocation)
add_subdirectory(JSON)
add_subdirectory(KeyValue)
add_subdirectory(Notification)
add_subdirectory(String)
add_subdirectory(Text)
add_subdirectory(Thread)
add_subdirectory(Unicode)
add_subdirectory(Value)
