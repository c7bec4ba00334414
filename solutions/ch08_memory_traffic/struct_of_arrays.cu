// A simulation packs its particles into `storage` once, calls `fall` thousands of times, and then
// unpacks them. storage is 8 * n floats from cudaMalloc, and nothing else is kept between kernels.
// Each kernel is launched with a thread for each particle, rounded up to whole blocks of any size.
#include <cstdio>

// The rest of the program depends on this struct: leave it as it is.
struct Particle {
  float x, y, z, vx, vy, vz, mass, charge;
};

// storage is eight arrays of n floats, one after another. Neighbouring particles' y are then
// neighbours in memory, and `fall` never fetches the six members that it has no use for.
enum Member { kX, kY, kZ, kVx, kVy, kVz, kMass, kCharge };

__device__ int slot(Member member, int i, int n) { return member * n + i; }

__global__ void pack(const Particle* particles, float* storage, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const Particle p = particles[i];
  storage[slot(kX, i, n)] = p.x;
  storage[slot(kY, i, n)] = p.y;
  storage[slot(kZ, i, n)] = p.z;
  storage[slot(kVx, i, n)] = p.vx;
  storage[slot(kVy, i, n)] = p.vy;
  storage[slot(kVz, i, n)] = p.vz;
  storage[slot(kMass, i, n)] = p.mass;
  storage[slot(kCharge, i, n)] = p.charge;
}

__global__ void fall(float* storage, int n, float seconds) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) storage[slot(kY, i, n)] += storage[slot(kVy, i, n)] * seconds;
}

__global__ void unpack(const float* storage, Particle* particles, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  particles[i] = {storage[slot(kX, i, n)],    storage[slot(kY, i, n)],     storage[slot(kZ, i, n)],
                  storage[slot(kVx, i, n)],   storage[slot(kVy, i, n)],    storage[slot(kVz, i, n)],
                  storage[slot(kMass, i, n)], storage[slot(kCharge, i, n)]};
}

int main() {
  Particle host[32] = {}, *particles;
  host[5].vy = -3;
  float* storage;
  cudaMalloc(&particles, sizeof host);
  cudaMalloc(&storage, sizeof host);
  cudaMemcpy(particles, host, sizeof host, cudaMemcpyHostToDevice);
  pack<<<1, 32>>>(particles, storage, 32);
  fall<<<1, 32>>>(storage, 32, 0.5f);
  unpack<<<1, 32>>>(storage, particles, 32);
  cudaMemcpy(host, particles, sizeof host, cudaMemcpyDeviceToHost);
  cudaFree(particles);
  cudaFree(storage);
  printf("Particle 5 is at y = %g, and should be at -1.5\n", host[5].y);
}
