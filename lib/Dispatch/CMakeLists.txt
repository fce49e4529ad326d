include(FoundationComponents)

add_library(ObjCDispatch SHARED)
set_target_properties(ObjCDispatch PROPERTIES
  OUTPUT_NAME objc-rewrite-dispatch
  LINKER_LANGUAGE CXX
  INSTALL_RPATH $ORIGIN)
target_link_libraries(ObjCDispatch PUBLIC ObjCRuntime PRIVATE ObjCStart)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_property(TARGET ObjCDispatch APPEND PROPERTY LINK_DEPENDS ${exports})
target_link_options(ObjCDispatch PRIVATE LINKER:--version-script=${exports}
  LINKER:-Bsymbolic-functions LINKER:--as-needed LINKER:-z,nodelete)
add_foundation_component(Dispatch OF ObjCDispatch
  MANUAL Data.mm Objects.mm Queues.mm Sources.mm Work.mm
  CXX Engine.cpp
  LIBRARIES ${CMAKE_DL_LIBS})

# With these linker scripts, -ldispatch and -lBlocksRuntime mean our libraries.
set(private ${PROJECT_BINARY_DIR}/lib/objc-rewrite)
file(CONFIGURE OUTPUT ${private}/libdispatch.so CONTENT "INPUT(-lobjc-rewrite-dispatch)\n")
file(CONFIGURE OUTPUT ${private}/libBlocksRuntime.so CONTENT "INPUT(-lobjc-rewrite-runtime)\n")

# Nothing is compiled against libdispatch. The tree carries a copy if there is one:
# the system's, or the one that tools/dev has installed.
if(CMAKE_CROSSCOMPILING)
  return()
endif()
find_library(OBJC_REWRITE_LIBDISPATCH libdispatch.so
  PATHS $ENV{XDG_CACHE_HOME} $ENV{HOME}/.cache PATH_SUFFIXES objc-rewrite/libdispatch/lib)
if(NOT EXISTS "${OBJC_REWRITE_LIBDISPATCH}")
  unset(OBJC_REWRITE_LIBDISPATCH CACHE)
  return()
endif()
configure_file(${OBJC_REWRITE_LIBDISPATCH} ${private}/dispatch/libdispatch.so COPYONLY)
install(FILES THIRD-PARTY-NOTICES DESTINATION share/doc/objc-rewrite-runtime COMPONENT runtime)

# libdispatch looks beside itself for a blocks runtime. This empty one leads to ours.
file(CONFIGURE OUTPUT empty.c CONTENT "")
add_library(ObjCBlocksAlias SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
set_target_properties(ObjCBlocksAlias PROPERTIES
  OUTPUT_NAME BlocksRuntime
  LIBRARY_OUTPUT_DIRECTORY ${private}/dispatch
  BUILD_WITH_INSTALL_RPATH ON
  INSTALL_RPATH $ORIGIN/../..)
target_link_libraries(ObjCBlocksAlias PRIVATE -Wl,--no-as-needed ObjCRuntime)
add_dependencies(ObjCDispatch ObjCBlocksAlias)
