// Copies of vectors and matrices between the host and the device.
#include "libraries/cublas/blas_call.hpp"

namespace warpbook::sim::libraries::cublas {
namespace {

// The steps are in elements, from one column to the next.
struct Transfer {
  Named rows, columns, elem_size;
  const void* from;
  Named from_step;
  void* to;
  Named to_step;
};

Status transfer(const char* name, cudaMemcpyKind kind, const cudaStream_t* stream,
                const Transfer& request) {
  return run_exported(name, Status::mapping_error, [&](LibraryCall& runtime) {
    const Context none;
    BlasCall call(runtime, none, CUDA_R_32F);
    call.require_sizes({request.rows, request.columns});
    for (const Named& argument : {request.elem_size, request.from_step, request.to_step}) {
      call.check(argument.value > 0, argument, "library-advice-transfer");
    }
    call.check_leading("A", request.from_step, request.rows.value, Status::mapping_error);
    call.check_leading("B", request.to_step, request.rows.value, Status::mapping_error);
    const std::size_t size = request.elem_size.value;
    const std::size_t from_pitch = request.from_step.value * size;
    const std::size_t to_pitch = request.to_step.value * size;
    cudaExtent extent{request.rows.value * size, static_cast<std::size_t>(request.columns.value),
                      1};
    if (from_pitch == extent.width && to_pitch == extent.width) {
      extent = {extent.width * extent.height, 1, 1};
    }
    runtime.copy(request.to, to_pitch, request.from, from_pitch, extent, kind, stream);
  });
}

}  // namespace

#define TRANSFERS(direction, kind)                                                                \
  Status cublas##direction##Vector(int n, int elemSize, Data x, int incx, void* y, int incy) {    \
    return transfer(__func__, kind, nullptr,                                                      \
                    {{"rows", 1}, NAMED(n), NAMED(elemSize), x, NAMED(incx), y, NAMED(incy)});    \
  }                                                                                               \
  Status cublas##direction##VectorAsync(int n, int elemSize, Data x, int incx, void* y, int incy, \
                                        cudaStream_t stream) {                                    \
    return transfer(__func__, kind, &stream,                                                      \
                    {{"rows", 1}, NAMED(n), NAMED(elemSize), x, NAMED(incx), y, NAMED(incy)});    \
  }                                                                                               \
  Status cublas##direction##Matrix(int rows, int cols, int elemSize, Data a, int lda, void* b,    \
                                   int ldb) {                                                     \
    return transfer(__func__, kind, nullptr,                                                      \
                    {NAMED(rows), NAMED(cols), NAMED(elemSize), a, NAMED(lda), b, NAMED(ldb)});   \
  }                                                                                               \
  Status cublas##direction##MatrixAsync(int rows, int cols, int elemSize, Data a, int lda,        \
                                        void* b, int ldb, cudaStream_t stream) {                  \
    return transfer(__func__, kind, &stream,                                                      \
                    {NAMED(rows), NAMED(cols), NAMED(elemSize), a, NAMED(lda), b, NAMED(ldb)});   \
  }

extern "C" {
TRANSFERS(Set, cudaMemcpyHostToDevice)
TRANSFERS(Get, cudaMemcpyDeviceToHost)
}

}  // namespace warpbook::sim::libraries::cublas
