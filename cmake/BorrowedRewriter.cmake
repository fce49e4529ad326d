# Defines the `objc-rewrite` target from OBJC_REWRITE_EXECUTABLE. The rewriter
# finds headers and libraries beside itself, so a copy in bin/ serves this tree's.

block()
  set(copy ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/objc-rewrite)
  configure_file(${OBJC_REWRITE_EXECUTABLE} ${copy} COPYONLY)
  add_executable(objc-rewrite IMPORTED GLOBAL)
  set_target_properties(objc-rewrite PROPERTIES IMPORTED_LOCATION ${copy})
endblock()
