# Stand-ins for CUDA's libraries, each built when a program first links it. They restate the few
# types that they share with NVIDIA's headers, which a toolkit may lack.
foreach(library cublas curand)
  file(GLOB sources CONFIGURE_DEPENDS ${library}/*.cpp)
  add_library(${library}_stand_in STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${library}_stand_in SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
  target_compile_options(${library}_stand_in PRIVATE -O1 ${processor})
  set_target_properties(${library}_stand_in PROPERTIES
    UNITY_BUILD ${WARPBOOK_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endforeach()
set_source_files_properties(cublas/product.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-ffp-contract=fast")
