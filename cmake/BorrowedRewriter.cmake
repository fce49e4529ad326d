# Defines the `objc-rewrite` target from OBJC_REWRITE_EXECUTABLE. The rewriter
# finds headers and libraries beside itself, so a copy in bin/ serves this tree's.

block()
  set(copy ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/objc-rewrite)
  add_custom_command(OUTPUT ${copy}
    COMMAND ${CMAKE_COMMAND} -E copy ${OBJC_REWRITE_EXECUTABLE} ${copy}
    DEPENDS ${OBJC_REWRITE_EXECUTABLE} VERBATIM)
  add_custom_target(copy-rewriter ALL DEPENDS ${copy})

  add_executable(objc-rewrite IMPORTED GLOBAL)
  set_target_properties(objc-rewrite PROPERTIES IMPORTED_LOCATION ${copy})
  add_dependencies(objc-rewrite copy-rewriter)
endblock()
