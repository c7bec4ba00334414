# Writes warpbook_enums.hpp from the Python package's enums, so that each is defined once.
set(definitions ${PROJECT_SOURCE_DIR}/grader/warpbook/course/enums.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${definitions})
file(READ ${definitions} text)
string(REGEX REPLACE " *\"\"\"[^\"]*\"\"\"\n+" "" text "${text}")
string(REGEX MATCHALL "class [^\n]+\n(    [^\n]+\n)+" classes "${text}")

set(enums "")
foreach(class IN LISTS classes)
  string(REGEX MATCH "class ([A-Za-z]+)" _ "${class}")
  set(name ${CMAKE_MATCH_1})
  string(REGEX MATCHALL "\"[^\"]+\"" values "${class}")
  list(JOIN values ", " values)
  string(REPLACE "-" "_" members "${values}")
  string(REPLACE "\"" "" members "${members}")
  string(REGEX REPLACE "([a-z0-9_]+)" "${name}::\\1" qualified "${members}")
  string(APPEND enums "enum class ${name} { ${members} };
inline constexpr std::array kEvery${name}{${qualified}};
constexpr const char* name_of(${name} value) {
  return std::array{${values}}.at(static_cast<unsigned>(value));
}
")
endforeach()

file(CONFIGURE OUTPUT generated/warpbook_enums.hpp
     CONTENT "#pragma once\n#include <array>\nnamespace warpbook {\n@enums@}\n" @ONLY)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/generated)
