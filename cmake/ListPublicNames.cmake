# Writes to OUTPUT a version script that exports only what the headers in INCLUDE
# name outside their comments: functions, variables, classes and their ivars.

set(identifier "[A-Za-z_][A-Za-z0-9_]*")
file(GLOB_RECURSE headers ${INCLUDE}/*.h)

# A test program takes its `main` from XCTest.
set(names main)
set(classes "")
set(classes_with_ivars "")
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  string(REGEX MATCHALL "${identifier}" found "${text}")
  list(APPEND names ${found})
  string(REGEX MATCHALL "@interface ${identifier}" found "${text}")
  list(APPEND classes ${found})
  string(REGEX MATCHALL "@interface ${identifier}[^;@{]*{" found "${text}")
  list(APPEND classes_with_ivars ${found})
endforeach()

list(REMOVE_DUPLICATES names)
list(REMOVE_DUPLICATES classes)
list(TRANSFORM names REPLACE ".+" "\"\\0\"")
foreach(kind IN ITEMS CLASS METACLASS EHTYPE)
  list(TRANSFORM classes REPLACE "@interface " "OBJC_${kind}_$_" OUTPUT_VARIABLE symbols)
  list(APPEND names ${symbols})
endforeach()
list(TRANSFORM classes_with_ivars REPLACE "@interface (${identifier}).*" "OBJC_IVAR_$_\\1.*")
list(APPEND names ${classes_with_ivars})

list(JOIN names ";\n" text)
file(WRITE ${OUTPUT} "{\nglobal:\n${text};\nlocal: *;\n};\n")
