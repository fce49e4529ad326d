# find_package(ObjCRewrite) defines the programs ObjCRewrite::objc-rewrite and
# ObjCRewrite::objc-rewrite-cc, the library ObjCRewrite::Runtime, one such as
# ObjCRewrite::Foundation for each framework, and the function objc_rewrite_sources().

include(${CMAKE_CURRENT_LIST_DIR}/ObjCRewriteFunctions.cmake)
if(TARGET ObjCRewrite::Runtime)
  return()
endif()

file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR} _objc_rewrite_prefix)
get_filename_component(_objc_rewrite_prefix ${_objc_rewrite_prefix}/../../.. ABSOLUTE)
_objc_rewrite_import(${_objc_rewrite_prefix} ${_objc_rewrite_prefix}/lib/objc-rewrite/frameworks.txt)
unset(_objc_rewrite_prefix)
