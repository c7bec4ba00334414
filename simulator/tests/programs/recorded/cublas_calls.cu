// flags: -lcublas
// cuBLAS on small whole numbers, whose sums are exact in any order, and then its errors.
#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>
#include <cstring>
#include <vector>

constexpr int kCount = 128;
cublasHandle_t h;

template <class T>
T* numbers(int seed) {
  std::vector<T> values(kCount);
  for (int i = 0; i < kCount; ++i) values[i] = T(float((i * i * 3 + i * seed + seed) % 11 - 5));
  T* device;
  cudaMalloc(&device, kCount * sizeof(T));
  cudaMemcpy(device, values.data(), kCount * sizeof(T), cudaMemcpyHostToDevice);
  return device;
}

// A triangular matrix that divides exactly, in full storage with 6 rows.
template <class T>
T* triangle() {
  T* a = numbers<T>(4);
  const T two = 2;
  for (int i = 0; i < 6; ++i) cudaMemcpy(a + 7 * i, &two, sizeof two, cudaMemcpyHostToDevice);
  return a;
}

template <class T>
void show(const char* call, cublasStatus_t status, const T* device) {
  std::vector<T> values(kCount);
  cudaMemcpy(values.data(), device, kCount * sizeof(T), cudaMemcpyDeviceToHost);
  double digest = 0;
  for (int i = 0; i < kCount; ++i) digest += double(float(values[i])) * (i * i % 61 + 1);
  printf("%.*s: %d %.10g\n", int(strcspn(call, "(")), call, status, digest);
}

// NOLINTBEGIN(bugprone-macro-parentheses): T is a type.
// Each call writes a fresh `c`.
#define RUN(T, ...)                     \
  {                                     \
    T* c = numbers<T>(3);               \
    show(#__VA_ARGS__, __VA_ARGS__, c); \
    cudaFree(c);                        \
  }
#define SCALAR(T, ...)                                                                           \
  {                                                                                              \
    T r = 77;                                                                                    \
    const int status = __VA_ARGS__;                                                              \
    printf("%.*s: %d %.5g\n", int(strcspn(#__VA_ARGS__, "(")), #__VA_ARGS__, status, double(r)); \
  }

constexpr auto N = CUBLAS_OP_N, Tr = CUBLAS_OP_T;
constexpr auto Lo = CUBLAS_FILL_MODE_LOWER, Up = CUBLAS_FILL_MODE_UPPER;
constexpr auto Le = CUBLAS_SIDE_LEFT, Ri = CUBLAS_SIDE_RIGHT;
constexpr auto Unit = CUBLAS_DIAG_UNIT, NonUnit = CUBLAS_DIAG_NON_UNIT;

template <class T>
T** pointers(T* first, int stride) {
  T *host[3] = {first + 2 * stride, first, first + stride}, **device;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
  return device;
}

#define ALL_LEVELS(T, P, p)                                                                        \
  {                                                                                                \
    T *a = numbers<T>(1), *b = numbers<T>(2), *t = triangle<T>();                                  \
    const T al = 2, be = -3, zero = 0, turn[5] = {-1, 2, 3, 4, 5}, shear[5] = {0, 2, 3, 4, 5};     \
    SCALAR(int, cublasI##p##amax(h, 20, a + 3, 2, &r))                                             \
    SCALAR(int, cublasI##p##amin(h, 20, a + 3, 2, &r))                                             \
    SCALAR(T, cublas##P##asum(h, 20, a, 3, &r))                                                    \
    SCALAR(T, cublas##P##nrm2(h, 20, a, 3, &r))                                                    \
    SCALAR(T, cublas##P##dot(h, 20, a, 3, b, -2, &r))                                              \
    RUN(T, cublas##P##axpy(h, 20, &al, a, -1, c, 2))                                               \
    RUN(T, cublas##P##scal(h, 20, &al, c, 3))                                                      \
    RUN(T, cublas##P##copy(h, 20, a, 2, c, -3))                                                    \
    RUN(T, cublas##P##swap(h, 20, c, 1, c + 40, 2))                                                \
    RUN(T, cublas##P##rot(h, 20, c, 1, c + 40, 2, &al, &be))                                       \
    RUN(T, cublas##P##rotm(h, 20, c, 1, c + 40, 2, turn))                                          \
    RUN(T, cublas##P##rotm(h, 20, c, 1, c + 40, 2, shear))                                         \
    RUN(T, cublas##P##gemv(h, N, 5, 4, &al, a, 6, b, 2, &be, c, 1))                                \
    RUN(T, cublas##P##gemv(h, Tr, 5, 4, &al, a, 6, b, -1, &zero, c, -2))                           \
    RUN(T, cublas##P##gbmv(h, N, 6, 5, 2, 1, &al, a, 5, b, 1, &be, c, 1))                          \
    RUN(T, cublas##P##gbmv(h, Tr, 6, 5, 2, 1, &al, a, 5, b, 1, &be, c, 1))                         \
    RUN(T, cublas##P##ger(h, 5, 4, &al, a, 2, b, 1, c, 6))                                         \
    RUN(T, cublas##P##symv(h, Lo, 5, &al, a, 6, b, 1, &be, c, 1))                                  \
    RUN(T, cublas##P##sbmv(h, Up, 5, 2, &al, a, 4, b, 1, &be, c, 1))                               \
    RUN(T, cublas##P##spmv(h, Lo, 5, &al, a, b, 1, &be, c, 1))                                     \
    RUN(T, cublas##P##syr(h, Up, 5, &al, a, 2, c, 6))                                              \
    RUN(T, cublas##P##spr(h, Up, 5, &al, a, 2, c))                                                 \
    RUN(T, cublas##P##syr2(h, Lo, 5, &al, a, 2, b, 1, c, 6))                                       \
    RUN(T, cublas##P##spr2(h, Lo, 5, &al, a, 2, b, 1, c))                                          \
    RUN(T, cublas##P##trmv(h, Up, Tr, Unit, 5, a, 6, c, 2))                                        \
    RUN(T, cublas##P##tbmv(h, Lo, N, NonUnit, 5, 2, a, 4, c, 1))                                   \
    RUN(T, cublas##P##tpmv(h, Up, N, NonUnit, 5, a, c, 1))                                         \
    RUN(T, cublas##P##trsv(h, Lo, N, NonUnit, 5, t, 6, c, 1))                                      \
    RUN(T, cublas##P##tbsv(h, Up, Tr, Unit, 5, 2, a, 4, c, 1))                                     \
    RUN(T, cublas##P##tpsv(h, Lo, Tr, Unit, 5, a, c, 1))                                           \
    RUN(T, cublas##P##gemm(h, N, N, 5, 4, 3, &al, a, 6, b, 4, &be, c, 7))                          \
    RUN(T, cublas##P##gemm(h, Tr, N, 5, 4, 3, &al, a, 6, b, 4, &zero, c, 7))                       \
    RUN(T, cublas##P##gemm(h, N, CUBLAS_OP_C, 5, 4, 3, &al, a, 6, b, 4, &be, c, 7))                \
    RUN(T, cublas##P##gemm(h, Tr, Tr, 5, 4, 0, &al, a, 6, b, 4, &be, c, 7))                        \
    RUN(T, cublas##P##gemmStridedBatched(h, N, Tr, 5, 4, 3, &al, a, 6, 20, b, 4, 0, &be, c, 5, 24, \
                                         3))                                                       \
    RUN(T, cublas##P##gemmBatched(h, Tr, N, 5, 4, 3, &al, pointers(a, 32), 6, pointers(b, 16), 4,  \
                                  &be, pointers(c, 24), 5, 3))                                     \
    RUN(T, cublas##P##gemvStridedBatched(h, N, 5, 4, &al, a, 6, 24, b, 1, 4, &be, c, 2, 12, 3))    \
    RUN(T, cublas##P##gemvBatched(h, Tr, 5, 4, &al, pointers(a, 32), 6, pointers(b, 16), 1, &be,   \
                                  pointers(c, 24), 2, 3))                                          \
    RUN(T, cublas##P##symm(h, Le, Up, 5, 4, &al, a, 6, b, 5, &be, c, 7))                           \
    RUN(T, cublas##P##symm(h, Ri, Lo, 5, 4, &al, a, 6, b, 5, &be, c, 7))                           \
    RUN(T, cublas##P##syrk(h, Lo, N, 5, 3, &al, a, 6, &be, c, 7))                                  \
    RUN(T, cublas##P##syr2k(h, Up, Tr, 5, 3, &al, a, 6, b, 4, &be, c, 7))                          \
    RUN(T, cublas##P##trmm(h, Le, Lo, Tr, NonUnit, 5, 4, &al, a, 6, b, 5, c, 7))                   \
    RUN(T, cublas##P##trmm(h, Ri, Up, N, Unit, 5, 4, &al, a, 6, c, 7, c, 7))                       \
    RUN(T, cublas##P##trsm(h, Le, Up, N, NonUnit, 5, 4, &al, t, 6, c, 7))                          \
    RUN(T, cublas##P##trsm(h, Ri, Lo, Tr, NonUnit, 5, 4, &al, t, 6, c, 7))                         \
    RUN(T, cublas##P##geam(h, Tr, N, 5, 4, &al, a, 6, &be, b, 5, c, 7))                            \
    RUN(T, cublas##P##geam(h, Tr, N, 5, 4, &al, a, 6, &zero, nullptr, 5, c, 7))                    \
    RUN(T, cublas##P##geam(h, N, Tr, 5, 4, &al, c, 7, &be, b, 5, c, 7))                            \
    RUN(T, cublas##P##dgmm(h, Le, 5, 4, a, 6, b, 2, c, 7))                                         \
    RUN(T, cublas##P##dgmm(h, Ri, 5, 4, a, 6, b, -1, c, 7))                                        \
    T x = 3, y = -4, cosine, sine;                                                                 \
    cublas##P##rotg(h, &x, &y, &cosine, &sine);                                                    \
    printf("rotg: %.5g %.5g %.5g %.5g\n", x, y, cosine, sine);                                     \
  }

// NOLINTEND(bugprone-macro-parentheses)

void mixed_precision() {
  __half *a = numbers<__half>(1), *b = numbers<__half>(2);
  __nv_bfloat16 *ba = numbers<__nv_bfloat16>(1), *bb = numbers<__nv_bfloat16>(2);
  float *fa = numbers<float>(1), *fb = numbers<float>(2);
  double *da = numbers<double>(1), *db = numbers<double>(2);
  int8_t *ia = numbers<int8_t>(1), *ib = numbers<int8_t>(2);
  const __half hal = 2.f, hbe = -3.f;
  const float al = 2, be = -3;
  const double dal = 2, dbe = -3;
  const int ial = 1, ibe = 1;
  constexpr auto H = CUDA_R_16F, B = CUDA_R_16BF, F = CUDA_R_32F, D = CUDA_R_64F, I = CUDA_R_8I;
  constexpr auto any = CUBLAS_GEMM_DEFAULT, tensor = CUBLAS_GEMM_DEFAULT_TENSOR_OP;
  RUN(__half, cublasHgemm(h, N, Tr, 5, 4, 3, &hal, a, 6, b, 4, &hbe, c, 7))
  RUN(__half,
      cublasHgemmStridedBatched(h, N, N, 5, 4, 3, &hal, a, 6, 20, b, 4, 16, &hbe, c, 5, 24, 3))
  RUN(__half, cublasHgemmBatched(h, N, N, 5, 4, 3, &hal, pointers(a, 32), 6, pointers(b, 16), 4,
                                 &hbe, pointers(c, 24), 5, 3))
  RUN(float, cublasSgemmEx(h, N, N, 5, 4, 3, &al, a, H, 6, b, H, 4, &be, c, F, 7))
  RUN(__half, cublasGemmEx(h, N, N, 5, 4, 3, &hal, a, H, 6, b, H, 4, &hbe, c, H, 7,
                           CUBLAS_COMPUTE_16F, any))
  RUN(__half,
      cublasGemmEx(h, N, N, 5, 4, 3, &al, a, H, 6, b, H, 4, &be, c, H, 7, CUBLAS_COMPUTE_32F, any))
  RUN(float, cublasGemmEx(h, N, N, 5, 4, 3, &al, a, H, 6, b, H, 4, &be, c, F, 7, F, tensor))
  RUN(__nv_bfloat16, cublasGemmEx(h, N, N, 5, 4, 3, &al, ba, B, 6, bb, B, 4, &be, c, B, 7,
                                  CUBLAS_COMPUTE_32F, any))
  RUN(float, cublasGemmEx(h, N, N, 5, 4, 3, &al, fa, F, 6, fb, F, 4, &be, c, F, 7,
                          CUBLAS_COMPUTE_32F_FAST_TF32, any))
  RUN(double, cublasGemmEx(h, N, N, 5, 4, 3, &dal, da, D, 6, db, D, 4, &dbe, c, D, 7,
                           CUBLAS_COMPUTE_64F, any))
  RUN(int, cublasGemmEx(h, Tr, N, 4, 4, 8, &ial, ia, I, 8, ib, I, 8, &ibe, c, CUDA_R_32I, 4,
                        CUBLAS_COMPUTE_32I, any))
  RUN(float, cublasGemmStridedBatchedEx(h, N, N, 5, 4, 3, &al, a, H, 6, 20, b, H, 4, 16, &be, c, F,
                                        5, 24, 3, CUBLAS_COMPUTE_32F, any))
  RUN(float, cublasGemmBatchedEx(h, N, N, 5, 4, 3, &al, (void**)pointers(a, 32), H, 6,
                                 (void**)pointers(b, 16), H, 4, &be, (void**)pointers(c, 24), F, 5,
                                 3, CUBLAS_COMPUTE_32F, any))
}

void transfers_and_streams() {
  float host[40], *a = numbers<float>(1), *b = numbers<float>(2);
  for (int i = 0; i < 40; ++i) host[i] = i;
  RUN(float, cublasSetVector(10, sizeof(float), host, 2, c, 3))
  RUN(float, cublasSetMatrix(3, 4, sizeof(float), host, 5, c, 6))
  cublasGetVector(3, sizeof(float), a, 2, host, 3);
  cublasGetMatrix(2, 2, sizeof(float), a, 7, host + 10, 3);
  for (int i = 0; i < 16; ++i) printf("%g ", host[i]);
  puts("");

  // A result that stays on the device scales the next call, in a graph that runs twice.
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cublasSetStream(h, stream);
  cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE);
  float* scale = numbers<float>(5);
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cublasSdot(h, 4, a, 1, b, 1, scale);
  const cublasStatus_t status = cublasSaxpy(h, 20, scale, a, 1, b, 1);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&executable, graph, 0);
  show("captured", status, b);
  for (int i = 0; i < 2; ++i) cudaGraphLaunch(executable, stream);
  show("launched", status, b);
}

#define STATUS(...) printf("%s: %d\n", #__VA_ARGS__, __VA_ARGS__)

void errors() {
  float *a = numbers<float>(1), *b = numbers<float>(2), *c = numbers<float>(3), host[16] = {},
        r = 7;
  const float one = 1;
  int index = 7;
  cublasSetStream(h, nullptr);
  cublasSetPointerMode(h, CUBLAS_POINTER_MODE_HOST);
  STATUS(cublasSgemm(h, N, N, 0, 4, 4, &one, a, 1, b, 4, &one, c, 1));
  STATUS(cublasSaxpy(h, -1, &one, a, 1, b, 1));
  STATUS(cublasSasum(h, 4, a, -1, &r));
  STATUS(cublasIsamax(h, 0, a, 1, &index));
  printf("%g %d\n", r, index);
  STATUS(cublasSetMathMode(h, CUBLAS_TF32_TENSOR_OP_MATH));
  STATUS(cublasSetMathMode(h, cublasMath_t(99)));
  // Mistakes from here on.
  STATUS(cublasSgemm(nullptr, N, N, 4, 4, 4, &one, a, 4, b, 4, &one, c, 4));
  STATUS(cublasSgemm(h, N, N, 4, 4, 4, &one, a, 3, b, 4, &one, c, 4));
  STATUS(cublasSgemm(h, N, Tr, 4, 5, 4, &one, a, 4, b, 4, &one, c, 4));
  STATUS(cublasSgemm(h, N, N, -1, 4, 4, &one, a, 4, b, 4, &one, c, 4));
  STATUS(cublasSgemm(h, N, cublasOperation_t('N'), 4, 4, 4, &one, a, 4, b, 4, &one, c, 4));
  STATUS(cublasSgemm(h, N, N, 4, 4, 4, nullptr, a, 4, b, 4, &one, c, 4));
  STATUS(cublasSgemmStridedBatched(h, N, N, 4, 4, 4, &one, a, 4, 0, b, 4, 0, &one, c, 4, 16, -1));
  STATUS(cublasGemmEx(h, N, N, 4, 4, 4, &one, a, CUDA_R_16F, 4, b, CUDA_R_32F, 4, &one, c,
                      CUDA_R_32F, 4, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  STATUS(cublasSgemv(h, N, 4, 4, &one, a, 3, b, 1, &one, c, 1));
  STATUS(cublasSger(h, 4, 4, &one, a, 0, b, 1, c, 4));
  STATUS(cublasSgeam(h, Tr, N, 4, 4, &one, c, 4, &one, b, 4, c, 4));
  STATUS(cublasSgeam(h, Tr, N, 4, 4, &one, a, 4, &one, b, 1, c, 4));
  STATUS(cublasSsyrk(h, CUBLAS_FILL_MODE_FULL, N, 4, 4, &one, a, 4, &one, c, 4));
  STATUS(cublasSetVector(4, 4, host, 0, a, 1));
  STATUS(cublasSetVector(4, 4, a, 1, host, 1));
  STATUS(cublasSetMatrix(4, 1, 4, host, 3, a, 3));
  STATUS(cudaGetLastError());
  puts(cublasGetStatusName(CUBLAS_STATUS_MAPPING_ERROR));
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  cublasCreate(&h);
  ALL_LEVELS(float, S, s)
  ALL_LEVELS(double, D, d)
  mixed_precision();
  transfers_and_streams();
  errors();
  cublasDestroy(h);
  cudaDeviceReset();
}
