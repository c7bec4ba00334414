// One step in the life of a star cluster. With d the vector from body i to body j, body i has
//   acceleration = the sum over j of  d * (masses[j] / (d.d + kSoftening)^1.5)
// using everyone's positions from before the step. Then velocity += acceleration * dt, and with
// that new velocity, position += velocity * dt.
#include <cstdio>

inline constexpr float kSoftening = 0.01f;

struct Vector3 {
  float x, y, z;

  __host__ __device__ float dot(Vector3 v) const { return x * v.x + y * v.y + z * v.z; }
  __host__ __device__ Vector3 operator+(Vector3 v) const { return {x + v.x, y + v.y, z + v.z}; }
  __host__ __device__ Vector3 operator-(Vector3 v) const { return {x - v.x, y - v.y, z - v.z}; }
  __host__ __device__ Vector3 operator*(float s) const { return {x * s, y * s, z * s}; }
};

// TODO: Write the kernels. The budget for 512 bodies is 6,000 global load requests. If every warp
// fetched every body by itself, they would make 32,768.

// The three device arrays have n elements, at least one. Keep float's precision.
void advance(Vector3* positions, Vector3* velocities, const float* masses, int n, float dt) {
  // TODO: Launch them.
}

int main() {
  // A light planet goes half way round a heavy sun. First the positions, then the velocities.
  Vector3 state[4] = {{0, 0, 0}, {1, 0, 0}, {0, 0, 0}, {0, 0.9926f, 0}}, *bodies;
  float weights[2] = {1, 1e-6f}, *masses;
  cudaMalloc(&bodies, sizeof state);
  cudaMalloc(&masses, sizeof weights);
  cudaMemcpy(bodies, state, sizeof state, cudaMemcpyHostToDevice);
  cudaMemcpy(masses, weights, sizeof weights, cudaMemcpyHostToDevice);
  for (int step = 0; step < 316; ++step) advance(bodies, bodies + 2, masses, 2, 0.01f);
  cudaMemcpy(state, bodies, sizeof state, cudaMemcpyDeviceToHost);
  printf("The planet is at (%.2f, %.2f), and should be near (-1, 0)\n", state[1].x, state[1].y);
  cudaFree(bodies);
  cudaFree(masses);
}
