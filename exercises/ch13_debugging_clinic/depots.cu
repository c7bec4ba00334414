// A courier firm sends each customer's parcel from the nearest depot that can reach them.
#include <cstdio>

constexpr int kOutOfReach = -1;

__device__ int streets_between(int2 a, int2 b) { return abs(a.x - b.x) + abs(a.y - b.y); }

__global__ void choose(const int2* customers, int n, const int2* depots, int depot_count, int reach,
                       int* chosen) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const int2 home = customers[i];
  int nearest, shortest = reach + 1;
  for (int depot = 0; depot < depot_count; ++depot) {
    const int distance = streets_between(home, depots[depot]);
    if (distance < shortest) {
      shortest = distance;
      nearest = depot;
    }
  }
  chosen[i] = nearest;
}

// Sets chosen[i] to the depot nearest to customer i, the first of them if there is a tie, or to
// kOutOfReach if all are more than `reach` streets away. An int2 is two ints, x and y. All arrays
// are on the device, and none is empty. No distance or reach is above a million.
void assign_depots(const int2* customers, int n, const int2* depots, int depot_count, int reach,
                   int* chosen) {
  choose<<<(n + 255) / 256, 256>>>(customers, n, depots, depot_count, reach, chosen);
}

int main() {
  const int2 homes[] = {{1, 2}, {19, 18}, {40, 3}, {4, 4}}, sites[] = {{0, 0}, {20, 20}};
  int2 *customers, *depots;
  int answers[4], *chosen;
  cudaMalloc(&customers, sizeof homes);
  cudaMalloc(&depots, sizeof sites);
  cudaMalloc(&chosen, sizeof answers);
  cudaMemcpy(customers, homes, sizeof homes, cudaMemcpyHostToDevice);
  cudaMemcpy(depots, sites, sizeof sites, cudaMemcpyHostToDevice);
  assign_depots(customers, 4, depots, 2, 10, chosen);
  cudaMemcpy(answers, chosen, sizeof answers, cudaMemcpyDeviceToHost);
  for (const int answer : answers) printf("%d ", answer);
  printf("should be 0 1 %d 0\n", kOutOfReach);
  cudaFree(customers);
  cudaFree(depots);
  cudaFree(chosen);
}
