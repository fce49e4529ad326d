# cmake -B build -DCMAKE_PREFIX_PATH=<install tree>, or -DREPOSITORY=<git URL>
cmake_minimum_required(VERSION 3.24)
project(Zoo LANGUAGES C CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(ObjCRewrite GIT_REPOSITORY ${REPOSITORY} GIT_TAG HEAD)
  FetchContent_MakeAvailable(ObjCRewrite)
else()
  find_package(ObjCRewrite 0.1 REQUIRED)
endif()

add_library(animals SHARED)
objc_rewrite_sources(animals ARC ../Animal.m ../Animal+Sound.m OPTIONS -Wall -Werror)

add_executable(zoo ../meals.c ../keepers.cpp)
target_compile_definitions(zoo PRIVATE MEALS=3)
target_link_libraries(zoo animals)
objc_rewrite_sources(zoo ARC ../main.m ../Letters.mm)
