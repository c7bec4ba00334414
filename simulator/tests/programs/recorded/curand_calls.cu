// flags: -lcurand
// cuRAND's host API. Normal numbers are printed short, since a GPU approximates their sines.
#include <curand.h>

#include <cstdio>
#include <vector>

// More than one round of any generator's threads.
constexpr size_t kMany = 270002;
void* buffer;
curandGenerator_t generator;

template <class T>
void show(const char* format, curandStatus_t status, size_t count) {
  std::vector<T> values(count);
  cudaMemcpy(values.data(), buffer, count * sizeof(T), cudaMemcpyDeviceToHost);
  printf("%d:", status);
  for (const size_t i : {size_t{0}, size_t{1}, count / 2, count - 1}) {
    printf(format, static_cast<double>(values[i]));
  }
  puts("");
}

void bits(size_t n) {
  show<unsigned>(" %.0f", curandGenerate(generator, static_cast<unsigned*>(buffer), n), n);
}

void each_distribution(size_t n) {
  auto* floats = static_cast<float*>(buffer);
  auto* doubles = static_cast<double*>(buffer);
  show<float>(" %a", curandGenerateUniform(generator, floats, n), n);
  show<float>(" %.2f", curandGenerateNormal(generator, floats, n, 1, 2), n);
  show<double>(" %a", curandGenerateUniformDouble(generator, doubles, n), n);
  show<double>(" %.9f", curandGenerateNormalDouble(generator, doubles, n, 1, 2), n);
  show<float>(" %.2f", curandGenerateLogNormal(generator, floats, n, 1, 0.5F), n);
  show<double>(" %.9f", curandGenerateLogNormalDouble(generator, doubles, n, 1, 0.5), n);
  bits(n);
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  cudaMalloc(&buffer, kMany * sizeof(double));
  for (const curandRngType_t type : {CURAND_RNG_PSEUDO_DEFAULT, CURAND_RNG_PSEUDO_PHILOX4_32_10}) {
    curandCreateGenerator(&generator, type);
    bits(4);
    curandSetPseudoRandomGeneratorSeed(generator, 0x1234567890);
    each_distribution(kMany);
    curandSetGeneratorOffset(generator, 0x300000005);
    each_distribution(6);
    // A new seed does not rewind the position.
    curandSetPseudoRandomGeneratorSeed(generator, 7);
    bits(3);
    curandGenerateSeeds(generator);
    bits(4);
    curandSetGeneratorOrdering(generator, CURAND_ORDERING_PSEUDO_BEST);
    bits(4);
    auto* floats = static_cast<float*>(buffer);
    printf("odd: %d\n", curandGenerateNormal(generator, floats, 3, 0, 1));  // A mistake.
    bits(4);
    curandDestroyGenerator(generator);

    float on_host[3];
    curandCreateGeneratorHost(&generator, type);
    curandGenerateUniform(generator, on_host, 3);
    printf("%a %a %a\n", on_host[0], on_host[1], on_host[2]);
    curandDestroyGenerator(generator);
  }
  cudaFree(buffer);
}
