# The stand-in libcudart. Its name, its symbols and its error texts come from the toolkit's own.
set(soname libcudart.so.${CUDAToolkit_VERSION_MAJOR})

execute_process(COMMAND ${CMAKE_NM} --dynamic --defined-only ${CUDA_cudart_LIBRARY}
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " T [A-Za-z0-9_]+" symbols "${symbols}")
list(TRANSFORM symbols REPLACE " T " "")
set(symbol_list "")
foreach(symbol IN LISTS symbols)
  if(symbol MATCHES "^(.+)_pt(sz|ds)$")
    string(APPEND symbol_list "PER_THREAD_CALL(${symbol}, ${CMAKE_MATCH_1})\n")
  else()
    string(APPEND symbol_list "CALL(${symbol})\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT toolkit_symbols.inc CONTENT
     "// NOLINTBEGIN(*-reserved-identifier)\n${symbol_list}// NOLINTEND(*-reserved-identifier)\n")
file(CONFIGURE OUTPUT exports.map
     CONTENT "${soname} { global: cuda*; cuTensorMap*; __cuda*; __tsan_*; warpbook_sim_*; local: *; };\n")

add_executable(list_errors generate/list_errors.cpp)
target_link_libraries(list_errors PRIVATE CUDA::cudart)
add_custom_command(OUTPUT toolkit_errors.inc COMMAND list_errors toolkit_errors.inc
                   DEPENDS list_errors)

# The parts are a library of their own, which tests link without the exported functions.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/runtime/(api|generate)/[^/]*$")
add_library(sim_runtime STATIC ${sources} toolkit_errors.inc)
target_include_directories(sim_runtime PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(sim_runtime SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
target_compile_options(sim_runtime PRIVATE -O1)
target_link_libraries(sim_runtime PUBLIC sim_analyses pthread)

file(GLOB sources CONFIGURE_DEPENDS api/*.cpp)
# As a library of objects, these need not wait for the others to be compiled.
add_library(sim_api OBJECT ${sources})
target_include_directories(sim_api PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(sim_api SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_compile_options(sim_api PRIVATE -O1)
set_target_properties(sim_api PROPERTIES CXX_VISIBILITY_PRESET default VISIBILITY_INLINES_HIDDEN ON)

add_library(simulator SHARED)
target_link_libraries(simulator PRIVATE sim_api sim_runtime)
target_link_options(simulator PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map
  LINKER:--wrap=__cxa_atexit LINKER:-Bsymbolic LINKER:--no-undefined)
set_target_properties(simulator PROPERTIES
  OUTPUT_NAME cudart
  SUFFIX .so.${CUDAToolkit_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY
    ${PROJECT_BINARY_DIR}/simulator/cuda-${CUDAToolkit_VERSION_MAJOR}.${CUDAToolkit_VERSION_MINOR})

# Parsing the headers once, not for each small file, makes a learner's first build much shorter.
set_target_properties(sim_runtime sim_api PROPERTIES
  UNITY_BUILD ${WARPBOOK_UNITY} UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(api/unimplemented.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
