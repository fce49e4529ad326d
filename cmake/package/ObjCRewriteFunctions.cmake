# objc_rewrite_sources(<target> [ARC] [NO_FOUNDATION] <file>... [OPTIONS <flag>...])
#
# Rewrites each file as C++, adds the result to <target>, and links <target> to
# Foundation, or with NO_FOUNDATION to the runtime alone. The files see the
# target's include directories and definitions. OPTIONS are Clang's flags.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20...3.25)

# Reads frameworks.txt into three lists: names, libraries and linked.
function(_objc_rewrite_read_frameworks table)
  file(STRINGS ${table} rows REGEX "^[A-Za-z]")
  set(column 0)
  foreach(result IN ITEMS names libraries linked)
    math(EXPR column "${column} + 1")
    list(TRANSFORM rows REPLACE "^([^ ]+) +([^ ]+) +([^ ]+).*$" "\\${column}" OUTPUT_VARIABLE values)
    set(${result} "${values}" PARENT_SCOPE)
  endforeach()
endfunction()

function(_objc_rewrite_import prefix table)
  foreach(program IN ITEMS objc-rewrite objc-rewrite-cc)
    add_executable(ObjCRewrite::${program} IMPORTED GLOBAL)
    set_target_properties(ObjCRewrite::${program} PROPERTIES
      IMPORTED_LOCATION ${prefix}/bin/${program})
  endforeach()

  add_library(ObjCRewrite::Runtime INTERFACE IMPORTED GLOBAL)
  target_include_directories(ObjCRewrite::Runtime INTERFACE
    ${prefix}/include/objc-rewrite)
  target_link_libraries(ObjCRewrite::Runtime INTERFACE
    ${prefix}/lib/objc-rewrite/start.o ${prefix}/lib/libobjc-rewrite-runtime.so
    -lstdc++ -Wl,-z,nostart-stop-gc)
  # A program may need a library's categories yet name none of its symbols.
  target_link_options(ObjCRewrite::Runtime INTERFACE LINKER:--no-as-needed)

  # As with --libs, each framework also brings those that need no flag.
  _objc_rewrite_read_frameworks(${table})
  foreach(name library how IN ZIP_LISTS names libraries linked)
    string(TOLOWER ${library} file)
    set(file ${prefix}/lib/libobjc-rewrite-${file}.so)
    add_library(ObjCRewrite::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(ObjCRewrite::${name} INTERFACE ${file})
    if(how STREQUAL "used")
      # One item, which CMake neither reorders nor quotes.
      list(APPEND usual "-Wl,--push-state,--as-needed \"${file}\" -Wl,--pop-state")
    elseif(how STREQUAL "always")
      list(APPEND usual ${file})
    endif()
  endforeach()
  foreach(name IN LISTS names)
    target_link_libraries(ObjCRewrite::${name} INTERFACE ${usual} ObjCRewrite::Runtime)
  endforeach()
endfunction()

# The target's C++ standard, or C++17 if that is older.
function(_objc_rewrite_standard target result)
  set(standard 17)
  foreach(year IN ITEMS 20 23)
    set(by_property "$<STREQUAL:$<TARGET_PROPERTY:${target},CXX_STANDARD>,${year}>")
    set(by_feature "$<IN_LIST:cxx_std_${year},$<TARGET_PROPERTY:${target},COMPILE_FEATURES>>")
    set(standard "$<IF:$<OR:${by_property},${by_feature}>,${year},${standard}>")
  endforeach()
  set(${result} "-std=gnu++${standard}" PARENT_SCOPE)
endfunction()

# The flags with which the preprocessor sees what the C++ compiler would.
function(_objc_rewrite_flags target configuration result)
  string(TOUPPER "${configuration}" configuration)
  separate_arguments(flags UNIX_COMMAND
    "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${configuration}}")
  list(FILTER flags INCLUDE REGEX "^-([DUI].|O)")
  set(definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(directories "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(${result} ${flags}
    "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},$<SEMICOLON>-D>>"
    "$<$<BOOL:${directories}>:-I$<JOIN:${directories},$<SEMICOLON>-I>>"
    PARENT_SCOPE)
endfunction()

function(_objc_rewrite_source target source configuration)
  _objc_rewrite_flags(${target} "${configuration}" flags)
  _objc_rewrite_standard(${target} standard)
  if(source MATCHES "\\.(mm|M)$")
    list(APPEND flags ${standard})
  endif()

  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
  string(REPLACE "../" "__/" output "${name}.cpp")
  cmake_path(ABSOLUTE_PATH output NORMALIZE BASE_DIRECTORY
    ${CMAKE_CURRENT_BINARY_DIR}/${target}.rewritten/${configuration})
  cmake_path(GET output PARENT_PATH folder)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ObjCRewrite::objc-rewrite -g ${flags} ${ARGN}
      -MD -MF ${output}.d ${source} -o ${output}
    DEPENDS ${source} ObjCRewrite::objc-rewrite
    DEPFILE ${output}.d
    COMMENT "Rewriting ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)

  # Clang has already given the warnings, on the Objective-C.
  set_source_files_properties(${output} PROPERTIES
    COMPILE_OPTIONS "${standard};-fno-strict-aliasing;-ffp-contract=on;-w"
    SKIP_PRECOMPILE_HEADERS ON
    SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE "$<$<CONFIG:${configuration}>:${output}>")
endfunction()

function(objc_rewrite_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ARC;NO_FOUNDATION" "" "OPTIONS")
  get_target_property(home ${target} SOURCE_DIR)
  if(NOT home STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    message(FATAL_ERROR
      "objc_rewrite_sources(${target}) must be called in ${home}, which defines the target")
  endif()
  if(arg_ARC)
    list(PREPEND arg_OPTIONS -fobjc-arc)
  endif()

  get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    if(several)
      foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES)
        _objc_rewrite_source(${target} ${source} ${configuration} ${arg_OPTIONS})
      endforeach()
    else()
      _objc_rewrite_source(${target} ${source} "${CMAKE_BUILD_TYPE}" ${arg_OPTIONS})
    endif()
  endforeach()

  set(library ObjCRewrite::Foundation)
  if(arg_NO_FOUNDATION)
    set(library ObjCRewrite::Runtime)
  endif()
  # target_link_libraries() would commit the target to one of its two signatures.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${library})
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${library})
endfunction()

cmake_policy(POP)
