# find_package(ObjCRewrite) defines the programs ObjCRewrite::objc-rewrite and
# ObjCRewrite::objc-rewrite-cc, the libraries ObjCRewrite::Runtime and
# ObjCRewrite::Foundation, and the function objc_rewrite_sources().

include(${CMAKE_CURRENT_LIST_DIR}/ObjCRewriteFunctions.cmake)
if(TARGET ObjCRewrite::Runtime)
  return()
endif()

function(_objc_rewrite_import)
  file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR} here)
  get_filename_component(prefix ${here}/../../.. ABSOLUTE)
  foreach(program IN ITEMS objc-rewrite objc-rewrite-cc)
    add_executable(ObjCRewrite::${program} IMPORTED GLOBAL)
    set_target_properties(ObjCRewrite::${program} PROPERTIES
      IMPORTED_LOCATION ${prefix}/bin/${program})
  endforeach()
  _objc_rewrite_add_libraries(${prefix}
    ${prefix}/lib/libobjc-rewrite-runtime.so
    ${prefix}/lib/libobjc-rewrite-foundation.so)
endfunction()
_objc_rewrite_import()
