# As one target, so that make builds them all at once.
add_custom_target(products DEPENDS simulator harness driver slicer)
add_dependencies(products GTest::gtest)

# Tells the grader how this folder was configured, and where its products are.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/products.txt CONTENT
"source_dir=${PROJECT_SOURCE_DIR}
build_dir=${PROJECT_BINARY_DIR}
nvcc=${CMAKE_CUDA_COMPILER}
cuda_version=${CMAKE_CUDA_COMPILER_VERSION}
host_compiler=${CMAKE_CXX_COMPILER}
host_version=${CMAKE_CXX_COMPILER_VERSION}
extra_flags=${CMAKE_CXX_FLAGS}${CMAKE_SHARED_LINKER_FLAGS}${CMAKE_BUILD_TYPE}
processor=${WARPBOOK_PROCESSOR}
simulator=$<TARGET_FILE:simulator>
cublas=$<TARGET_FILE:cublas_stand_in>
curand=$<TARGET_FILE:curand_stand_in>
harness=$<TARGET_FILE:harness>
driver=$<TARGET_FILE:driver>
slicer=$<TARGET_FILE:slicer>
timer=$<TARGET_FILE:timer>
googletest_library=$<TARGET_FILE:GTest::gtest>
googletest_includes=$<TARGET_PROPERTY:GTest::gtest,INTERFACE_INCLUDE_DIRECTORIES>
")
