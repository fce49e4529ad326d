# What other projects see: the CMake package, the pkg-config files, the install
# rules and the Debian packages. The first two also work from the build tree.

include(CMakePackageConfigHelpers)
set(templates ${CMAKE_CURRENT_LIST_DIR}/package)
set(package_dir ${PROJECT_BINARY_DIR}/lib/cmake/ObjCRewrite)

foreach(file IN ITEMS ObjCRewriteConfig.cmake ObjCRewriteFunctions.cmake)
  configure_file(${templates}/${file} ${package_dir}/${file} COPYONLY)
endforeach()
write_basic_package_version_file(${package_dir}/ObjCRewriteConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
configure_file(${templates}/start.ld lib/objc-rewrite/libobjc-rewrite-start.a COPYONLY)

# The runtime component compiles and runs rewritten code, and needs no LLVM.
include(Frameworks)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/objc-rewrite ${PROJECT_BINARY_DIR}/lib/pkgconfig
  DESTINATION lib COMPONENT runtime
  PATTERN shims EXCLUDE PATTERN targets EXCLUDE)
install(DIRECTORY include/ DESTINATION include/objc-rewrite COMPONENT runtime
  PATTERN ".*" EXCLUDE)

# What `objc-rewrite --shell-env` puts on the PATH, and what that xcrun calls SDKs.
set(private ${PROJECT_BINARY_DIR}/lib/objc-rewrite)
file(MAKE_DIRECTORY ${private}/shims)
foreach(name IN ITEMS clang clang++ xcrun)
  file(CREATE_LINK ../../../bin/objc-rewrite-cc ${private}/shims/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ../../../bin/objc-build ${private}/shims/xcodebuild SYMBOLIC)
configure_file(lib/Xcode/Linked/private-folders.c ${private} COPYONLY)
foreach(name IN ITEMS MacOSX iPhoneOS iPhoneSimulator)
  file(MAKE_DIRECTORY ${private}/SDKs/${name}.sdk)
endforeach()

if(NOT OBJC_REWRITE_BUILD_TOOLS)
  return()
endif()
install(DIRECTORY ${private}/shims DESTINATION lib/objc-rewrite COMPONENT tools)
install(DIRECTORY ${package_dir} DESTINATION lib/cmake COMPONENT tools)
install(DIRECTORY docs/man/ DESTINATION share/man/man1 COMPONENT tools)
install(DIRECTORY docs/ DESTINATION share/doc/objc-rewrite COMPONENT tools
  PATTERN man EXCLUDE)
foreach(program IN ITEMS objc-build objc-inspect objc-rewrite objc-rewrite-cc)
  install(FILES tools/completion.bash RENAME ${program}
    DESTINATION share/bash-completion/completions COMPONENT tools)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME objc-rewrite)
set(CPACK_PACKAGE_CONTACT "The objc-rewrite project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Objective-C to C++ rewriter")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL runtime tools)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_ENABLE_COMPONENT_DEPENDS ON)
set(CPACK_COMPONENT_TOOLS_DEPENDS runtime)
set(CPACK_DEBIAN_TOOLS_PACKAGE_NAME objc-rewrite)
# Clang is linked in, but reads its <stddef.h> and the like from this package.
set(CPACK_DEBIAN_TOOLS_PACKAGE_DEPENDS "libclang-common-${LLVM_VERSION_MAJOR}-dev, g++, ninja-build")
# For -arch arm64.
set(CPACK_DEBIAN_TOOLS_PACKAGE_RECOMMENDS "libc6-dev-arm64-cross, libstdc++-12-dev-arm64-cross")
set(CPACK_DEBIAN_TOOLS_DESCRIPTION
  "Turns Objective-C into short, readable C++, and stands in for Clang in builds.")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME objc-rewrite-runtime)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libs)
if(TARGET ObjCFoundation)
  # Foundation loads ICU, Nettle and Expat on first use, which dpkg-shlibdeps cannot see.
  find_package(ICU REQUIRED COMPONENTS uc)
  string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
  set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS "libicu${icu_major}, libnettle8, libexpat1")
endif()
# For -static.
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SUGGESTS "libexpat1-dev, libicu-dev, nettle-dev")
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION
  "The runtime, Foundation and headers with which rewritten code builds and runs.")
include(CPack)
