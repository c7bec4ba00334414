// Prices a day's parcels by weight.
#include <cstdio>

// A parcel costs the cents of the first band whose max_grams it does not exceed.
struct Tariff {
  int bands;
  const int* max_grams;
  const int* cents;
};

// Returns a device copy of `count` things. The caller frees it.
template <class T>
T* upload(const T* things, int count) {
  T* copy;
  cudaMalloc(&copy, count * sizeof(T));
  cudaMemcpy(copy, things, count * sizeof(T), cudaMemcpyHostToDevice);
  return copy;
}

__global__ void look_up(const Tariff* tariff, const int* grams, int n, int* prices) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int band = 0;
  while (band < tariff->bands - 1 && grams[i] > tariff->max_grams[band]) ++band;
  prices[i] = tariff->cents[band];
}

// max_grams and cents are host arrays, of any number of bands from 1. No parcel is too heavy for
// the last band. grams and prices are device arrays of n parcels, at least one. Leaks nothing.
void price_parcels(const int* max_grams, const int* cents, int bands, const int* grams, int n,
                   int* prices) {
  const Tariff tariff{bands, max_grams, cents};
  Tariff* device_tariff = upload(&tariff, 1);
  look_up<<<(n + 255) / 256, 256>>>(device_tariff, grams, n, prices);
  cudaFree(device_tariff);
}

int main() {
  const int max_grams[] = {100, 500, 2000}, cents[] = {95, 160, 420}, weights[] = {20, 500, 501};
  int answers[3] = {};
  int *grams = upload(weights, 3), *prices = upload(answers, 3);
  price_parcels(max_grams, cents, 3, grams, 3, prices);
  const cudaError_t status = cudaMemcpy(answers, prices, sizeof answers, cudaMemcpyDeviceToHost);
  for (const int answer : answers) printf("%d ", answer);
  printf("should be 95 160 420 (%s)\n", cudaGetErrorString(status));
  cudaFree(grams);
  cudaFree(prices);
}
