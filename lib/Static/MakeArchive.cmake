# Joins the objects after `--` into one, which exports what the library SHARED does, and puts
# that in the archive OUTPUT.

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE ${last})
  list(APPEND arguments "${CMAKE_ARGV${index}}")
endforeach()
list(FIND arguments -- dashes)
list(SUBLIST arguments ${dashes} -1 objects)
list(POP_FRONT objects)

cmake_path(GET OUTPUT STEM stem)
set(wrapped dlopen dlsym dlerror dladdr dladdr1)
list(TRANSFORM wrapped PREPEND --wrap=)
run(${LLD} -r --force-group-allocation ${wrapped} ${objects} -o ${stem}.o)

execute_process(COMMAND ${NM} -D --defined-only -j ${SHARED} OUTPUT_VARIABLE exports
  COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${stem}.exports "${exports}tolower\ntoupper\n")
# The exports are weak, since a program may replace those of a shared library.
run(${OBJCOPY} --keep-global-symbols=${stem}.exports --weaken-symbols=${stem}.exports
  --rename-section=.init_array=.init_array.${PRIORITY}
  --rename-section=.init_array.101=.init_array.${PRIORITY}
  --rename-section=.init_array.00000=.init_array.3
  ${stem}.o)

file(REMOVE ${OUTPUT})
run(${AR} rcs ${OUTPUT} ${stem}.o)
file(REMOVE ${stem}.o)
