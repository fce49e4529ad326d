# OBJC=objc-rewrite-cc OBJCXX=objc-rewrite-cc CXX=objc-rewrite-cc cmake -B build
cmake_minimum_required(VERSION 3.20)
project(Zoo LANGUAGES C CXX)
enable_language(OBJC OBJCXX)

add_compile_options($<$<COMPILE_LANGUAGE:OBJC,OBJCXX>:-fobjc-arc>)
add_library(animals STATIC Animal.m Animal+Sound.m)
target_precompile_headers(animals PRIVATE Animal.h)
add_executable(zoo main.m Letters.mm meals.c keepers.cpp)
target_compile_definitions(zoo PRIVATE MEALS=3)
find_library(FOUNDATION Foundation REQUIRED)
target_link_libraries(zoo PRIVATE animals -ObjC ${FOUNDATION})
