# CMake uses the compilers that ./warpbook would, which fetches a toolkit if none is installed.
function(ask_warpbook result question)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env ${ARGN} ${CMAKE_SOURCE_DIR}/warpbook ${question}
                  OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Warpbook is not set up. The reason is above.")
  endif()
  string(REPLACE "\n" ";" answer "${answer}")
  set(${result} "${answer}" PARENT_SCOPE)
endfunction()

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_BINARY_DIR)
  message(FATAL_ERROR "Building here would overwrite the workbook's own files. "
                      "Delete CMakeCache.txt and CMakeFiles, then run: cmake --preset default")
endif()

if(NOT CMAKE_CUDA_HOST_COMPILER)
  if(CMAKE_CUDA_COMPILER)
    set(chosen_nvcc "WARPBOOK_NVCC=${CMAKE_CUDA_COMPILER}")
  endif()
  ask_warpbook(toolchain locate-toolchain ${chosen_nvcc})
  list(POP_FRONT toolchain nvcc host_compiler nvcc_flags processor)
  set(CMAKE_CUDA_COMPILER "${nvcc}" CACHE FILEPATH "The CUDA compiler" FORCE)
  set(CMAKE_CUDA_HOST_COMPILER "${host_compiler}" CACHE FILEPATH "The compiler that nvcc uses")
  set(CMAKE_CXX_COMPILER "${host_compiler}" CACHE FILEPATH "The C++ compiler")
  set(CMAKE_CUDA_FLAGS_INIT "${nvcc_flags}")
  set(WARPBOOK_PROCESSOR "${processor}" CACHE STRING "What -march=native stands for")
endif()
set(CMAKE_CUDA_ARCHITECTURES 75 CACHE STRING "For editors only: checks build for your own GPU")
