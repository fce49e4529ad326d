# export_public_api(Library) makes a shared library export what a header under
# include/ names, and nothing else. The linker gets the names in a version script.

include_guard(GLOBAL)

function(export_public_api library)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${library}.exports)
  set(generator ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ListPublicNames.cmake)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.h)
  add_custom_command(OUTPUT ${script}
    COMMAND ${CMAKE_COMMAND} -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DOUTPUT=${script}
      -P ${generator}
    DEPENDS ${headers} ${generator}
    COMMENT "Listing the exports of ${library}"
    VERBATIM)
  target_sources(${library} PRIVATE ${script})
  set_property(TARGET ${library} APPEND PROPERTY LINK_DEPENDS ${script})
  # Most of the names are of other libraries, or are no symbols at all.
  target_link_options(${library} PRIVATE
    LINKER:--version-script=${script} LINKER:--undefined-version)
endfunction()
