// A shopping site has a long list of offers, and shows the lowest price for each product.
#include <climits>
#include <cstdio>

constexpr int kNoOffer = INT_MAX;

__global__ void fill(int* values, int n, int value) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] = value;
}

__global__ void undercut(const int* products, const int* cents, int offers, int* lowest) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < offers) atomicMin(&lowest[products[i]], cents[i]);
}

// Offer i is for product products[i], at cents[i]. Sets lowest[p] to the lowest price of product p,
// or to kNoOffer if nobody sells it. All arrays are on the device, and none is empty.
void find_best_prices(const int* products, const int* cents, int offers, int* lowest,
                      int product_count) {
  // The bug: cudaMemset takes an int, but sets every byte to that int's lowest byte. INT_MAX is
  // 0x7fffffff, so each price began as 0xffffffff, which is -1, and no offer could beat it. A value
  // whose four bytes differ needs a kernel.
  fill<<<(product_count + 255) / 256, 256>>>(lowest, product_count, kNoOffer);
  undercut<<<(offers + 255) / 256, 256>>>(products, cents, offers, lowest);
}

int main() {
  const int offered[] = {0, 2, 0, 2, 0}, asked[] = {499, 1250, 450, 1300, 475};
  int answers[3], *products, *cents, *lowest;
  cudaMalloc(&products, sizeof offered);
  cudaMalloc(&cents, sizeof asked);
  cudaMalloc(&lowest, sizeof answers);
  cudaMemcpy(products, offered, sizeof offered, cudaMemcpyHostToDevice);
  cudaMemcpy(cents, asked, sizeof asked, cudaMemcpyHostToDevice);
  find_best_prices(products, cents, 5, lowest, 3);
  cudaMemcpy(answers, lowest, sizeof answers, cudaMemcpyDeviceToHost);
  for (const int answer : answers) printf("%d ", answer);
  printf("should be 450 %d 1250\n", kNoOffer);
  cudaFree(products);
  cudaFree(cents);
  cudaFree(lowest);
}
