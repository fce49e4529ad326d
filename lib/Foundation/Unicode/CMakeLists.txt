# Only ICU's headers are needed here; ICU.cpp loads its code on first use.
find_package(ICU REQUIRED COMPONENTS uc i18n)
add_foundation_component(Unicode
  CXX Boundaries.cpp Charset.cpp CodePointSet.cpp Compare.cpp ICU.cpp Regex.cpp
      Search.cpp Transform.cpp UTF8.cpp
  LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(FoundationUnicode SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
