// Mistakes with cuBLAS and cuRAND. Each marked line says what must be reported there.
#include <cublas_v2.h>
#include <curand.h>

#include "scenarios.cuh"

// clang-format off
constexpr auto N = CUBLAS_OP_N;
const float one = 1, zero = 0;
float host[64];

// Of 8 x 8 floats, and freed by the reset.
float* unwritten() { float* p; cudaMalloc(&p, 256); return p; }
float* zeros() { float* p = unwritten(); cudaMemset(p, 0, 256); return p; }

struct Libraries {
  cublasHandle_t h;
  curandGenerator_t g;
  float *a = zeros(), *b = zeros(), *c = unwritten();
  cudaStream_t stream;

  Libraries() {
    cublasCreate(&h);
    curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT);
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaDeviceSynchronize();
  }
  ~Libraries() { printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize())); cudaDeviceReset(); }
};

SCENARIO(host_matrix) {
  Libraries s;
  cublasSgemm(s.h, N, N, 8, 8, 8, &one, s.a, 8, host, 8, &zero, s.c, 8);  // host_matrix: host-pointer library-host-pointer call=cublasSgemm name=B
}
SCENARIO(alpha_on_device) {
  Libraries s;
  cublasSscal(s.h, 8, s.b, s.a, 1);  // alpha_on_device: device-pointer-on-host library-device-pointer name=alpha
}
SCENARIO(result_on_host) {
  Libraries s;
  cublasSetPointerMode(s.h, CUBLAS_POINTER_MODE_DEVICE);
  cublasSnrm2(s.h, 8, s.a, 1, host);  // result_on_host: host-pointer library-advice-device-mode
}
SCENARIO(pointers_on_host) {
  Libraries s;
  cublasSgemmBatched(s.h, N, N, 8, 8, 8, &one, &s.a, 8, &s.b, 8, &zero, &s.c, 8, 1);  // pointers_on_host: host-pointer library-advice-pointer-array
}
SCENARIO(short_leading_dimension) {
  Libraries s;
  cublasSgemm(s.h, CUBLAS_OP_T, N, 2, 2, 8, &one, s.a, 2, s.b, 8, &zero, s.c, 2);  // short_leading_dimension: bad-library-call library-short-leading leading=lda value=2 rows=8
}
SCENARIO(long_leading_dimension) {
  Libraries s;
  cublasSgemm(s.h, N, N, 8, 8, 8, &one, s.a, 8, s.b, 8, &zero, s.c, 9);  // long_leading_dimension: out-of-bounds library-overrun name=C elements=71
}
SCENARIO(batch_too_long) {
  Libraries s;
  cublasSgemmStridedBatched(s.h, N, N, 4, 4, 4, &one, s.a, 4, 16, s.b, 4, 0, &zero, s.c, 4, 0, 5);  // batch_too_long: out-of-bounds library-overrun name=A elements=80
}
SCENARIO(beta_with_unwritten_c) {
  Libraries s;
  cublasSgemm(s.h, N, N, 8, 8, 8, &one, s.a, 8, s.b, 8, &one, s.c, 8);  // beta_with_unwritten_c: uninitialized library-advice-beta
}
SCENARIO(other_triangle) {
  Libraries s;
  cublasSsyrk(s.h, CUBLAS_FILL_MODE_LOWER, N, 8, 8, &one, s.a, 8, &zero, s.c, 8);
  cublasSsymv(s.h, CUBLAS_FILL_MODE_LOWER, 8, &one, s.c, 8, s.a, 1, &zero, s.b, 1);
  cublasSasum(s.h, 64, s.c, 1, host);  // other_triangle: uninitialized name-element element=8
}
SCENARIO(result_on_device) {
  Libraries s;
  cublasSdot(s.h, 8, s.a, 1, s.b, 1, s.c);  // result_on_device: device-pointer-on-host library-device-pointer name=result
  cublasSscal(s.h, 1, &one, s.c, 1);
}
SCENARIO(product_in_place) {
  Libraries s;
  cublasSgemm(s.h, N, N, 8, 8, 8, &one, s.a, 8, s.b, 8, &zero, s.a, 8);  // product_in_place: race library-output-is-input input=A
}
SCENARIO(freed_vector) {
  Libraries s;
  cudaFree(s.a);
  cublasSaxpy(s.h, 8, &one, s.a, 1, s.b, 1);  // freed_vector: use-after-free library-freed name=x
}
SCENARIO(destroyed_handle) {
  Libraries s;
  cublasDestroy(s.h);
  cublasSscal(s.h, 8, &one, s.a, 1);  // destroyed_handle: use-after-free library-destroyed-handle
}
SCENARIO(generator_never_created) {
  Libraries s;
  curandGenerateUniform(nullptr, s.c, 8);  // generator_never_created: bad-library-call library-unknown-handle creator=curandCreateGenerator
}
SCENARIO(count_in_bytes) {
  Libraries s;
  curandGenerateUniform(s.g, s.c, 256);  // count_in_bytes: out-of-bounds library-overrun elements=256 size=4
}
SCENARIO(normals_from_an_odd_element) {
  Libraries s;
  curandGenerateNormal(s.g, s.c + 1, 8, 0, 1);  // normals_from_an_odd_element: misaligned library-misaligned alignment=8
}
SCENARIO(first_numbers_in_a_capture) {
  Libraries s;
  cudaGraph_t graph;
  curandSetStream(s.g, s.stream);
  cudaStreamBeginCapture(s.stream, cudaStreamCaptureModeGlobal);
  curandGenerateUniform(s.g, s.c, 8);  // first_numbers_in_a_capture: bad-library-call library-first-use-in-capture
  cudaStreamEndCapture(s.stream, &graph);
}
SCENARIO(streams_race) {
  Libraries s;
  curandSetStream(s.g, s.stream);
  curandGenerateUniform(s.g, s.c, 64);
  cublasSscal(s.h, 64, &one, s.c, 1);  // streams_race: race name-call name=curandGenerateUniform
}
SCENARIO(pinned_result_read_early) {
  Libraries s;
  float* result;
  cudaMallocHost(&result, sizeof(float));
  cublasSetPointerMode(s.h, CUBLAS_POINTER_MODE_DEVICE);
  cublasSdot(s.h, 8, s.a, 1, s.b, 1, result);
  host[0] = *result;  // pinned_result_read_early: race race-with-host
}
SCENARIO(complex_routine) {
  Libraries s;
  cublasCsscal(s.h, 8, &one, nullptr, 1);  // complex_routine: unsupported unsupported-library-call name=cublasCsscal library=cuBLAS
}
SCENARIO(other_generator) {
  curandGenerator_t g;
  curandCreateGenerator(&g, CURAND_RNG_PSEUDO_MTGP32);  // other_generator: unsupported unsupported-generator type=141
}
// Not a mistake, unless full precision is expected.
void tf32() {
  Libraries s;
  const float inexact = 0x1.0031p+0;
  cublasSetVector(1, sizeof(float), &inexact, 1, s.a, 1);
  cublasSetVector(1, sizeof(float), &one, 1, s.b, 1);
  cublasSetMathMode(s.h, CUBLAS_TF32_TENSOR_OP_MATH);
  cublasSgemm(s.h, N, N, 4, 4, 4, &one, s.a, 4, s.b, 4, &zero, s.c, 4);
  cublasGetVector(1, sizeof(float), s.c, 1, host, 1);
  printf("%a ", host[0]);
}
const Scenario tf32_scenario("tf32", tf32);

// Declared here, so that the test needs no more of the toolkit.
extern "C" int cufftDestroy(int plan);
SCENARIO(other_library) {
  cufftDestroy(0);  // other_library: unsupported unsupported-library-call name=cufftDestroy library=cuFFT
}
