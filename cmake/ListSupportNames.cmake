# Writes to OUTPUT the names that <objc/rewrite.h> declares at global scope, as
# string literals. They are what CLANG offers to complete after that header.

file(WRITE ${OUTPUT}.cpp "#include <objc/rewrite.h>\nvoid function() {\n::\n")
execute_process(
  COMMAND ${CLANG} -std=gnu++17 -fsyntax-only -I ${INCLUDE}
    -Xclang -code-completion-at=${OUTPUT}.cpp:3:3 ${OUTPUT}.cpp
  OUTPUT_VARIABLE completions)
string(REGEX MATCHALL "COMPLETION: [A-Za-z0-9_$]+ :" names "${completions}")
list(TRANSFORM names REPLACE "COMPLETION: (.+) :" "\"\\1\",")
list(REMOVE_ITEM names "\"function\"," "\"Pattern\",")
list(FILTER names EXCLUDE REGEX "^\"__(builtin|atomic)_")
list(REMOVE_DUPLICATES names)
if(NOT names)
  message(FATAL_ERROR "${CLANG} found no names in <objc/rewrite.h>")
endif()
list(JOIN names "\n" text)
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "${text}\n" @ONLY)
