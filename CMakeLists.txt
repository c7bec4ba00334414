cmake_minimum_required(VERSION 3.25)

include(cmake/toolchain.cmake)
project(warpbook LANGUAGES CXX CUDA)

option(WARPBOOK_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(WARPBOOK_UNITY "Compile many sources as one, which is quicker from cold" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A static library need not wait for those that it links, so all cores stay busy.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

find_package(CUDAToolkit 12 REQUIRED)
include(cmake/libraries.cmake)
include(cmake/enums.cmake)
include(cmake/unit_tests.cmake)

add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra>")
if(WARPBOOK_PROCESSOR)
  # -march=native reads the same on every processor, so ccache would hand out another's objects.
  # It sees through an unused -D, but not through this option, which changes no instruction.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-frandom-seed=${WARPBOOK_PROCESSOR}>")
endif()
if(WARPBOOK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(simulator)
add_subdirectory(grader/harness)
add_subdirectory(grader/slicer)
include(cmake/editors.cmake)
include(cmake/products.cmake)

# No exercise is built here. Each test builds its own, so a broken starter blocks nothing.
enable_testing()
configure_file(cmake/ctest_settings.cmake.in ctest_settings.cmake @ONLY)
set_directory_properties(PROPERTIES TEST_INCLUDE_FILES ${PROJECT_BINARY_DIR}/ctest_settings.cmake)
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake
     "include([==[${PROJECT_SOURCE_DIR}/CTestCustom.cmake]==])\n")
