// A simulation packs its particles into `storage` once, calls `fall` thousands of times, and then
// unpacks them. storage is 8 * n floats from cudaMalloc, and nothing else is kept between kernels.
// Each kernel is launched with a thread for each particle, rounded up to whole blocks of any size.
// The budget for `fall` on 16,384 particles is 9,000 sectors loaded and 4,500 stored.
#include <cstdio>

// The rest of the program depends on this struct: leave it as it is.
struct Particle {
  float x, y, z, vx, vy, vz, mass, charge;
};

// TODO: Choose a layout for storage in which `fall` fetches little that it does not use.
__global__ void pack(const Particle* particles, float* storage, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) reinterpret_cast<Particle*>(storage)[i] = particles[i];
}

__global__ void fall(float* storage, int n, float seconds) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  Particle* particles = reinterpret_cast<Particle*>(storage);
  if (i < n) particles[i].y += particles[i].vy * seconds;
}

__global__ void unpack(const float* storage, Particle* particles, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) particles[i] = reinterpret_cast<const Particle*>(storage)[i];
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
