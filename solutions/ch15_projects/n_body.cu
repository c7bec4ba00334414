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

constexpr int kThreads = 128;

// One thread takes one body, and the block walks through all the others a tile at a time.
__global__ void accelerate(const Vector3* positions, Vector3* velocities, const float* masses,
                           int n, float dt) {
  __shared__ Vector3 tile_positions[kThreads];
  __shared__ float tile_masses[kThreads];
  const int t = threadIdx.x, i = blockIdx.x * kThreads + t;
  const Vector3 here = i < n ? positions[i] : Vector3{};  // Spare threads stay, to load tiles.
  Vector3 acceleration{};
  for (int first = 0; first < n; first += kThreads) {
    const int count = min(kThreads, n - first);
    if (t < count) {
      tile_positions[t] = positions[first + t];
      tile_masses[t] = masses[first + t];
    }
    __syncthreads();

    // A body's pull on itself needs no test: d is zero, and the softening keeps the rest finite.
    for (int j = 0; j < count; ++j) {
      const Vector3 d = tile_positions[j] - here;
      const float inverse = rsqrtf(d.dot(d) + kSoftening);
      acceleration = acceleration + d * (tile_masses[j] * inverse * inverse * inverse);
    }
    __syncthreads();  // Everyone is done with this tile.
  }
  if (i < n) velocities[i] = velocities[i] + acceleration * dt;
}

// Nobody may move until every block has read the old positions, so this is a launch of its own.
__global__ void drift(Vector3* positions, const Vector3* velocities, int n, float dt) {
  const int i = blockIdx.x * kThreads + threadIdx.x;
  if (i < n) positions[i] = positions[i] + velocities[i] * dt;
}

// The three device arrays have n elements, at least one. Keep float's precision.
void advance(Vector3* positions, Vector3* velocities, const float* masses, int n, float dt) {
  const int blocks = (n + kThreads - 1) / kThreads;
  accelerate<<<blocks, kThreads>>>(positions, velocities, masses, n, dt);
  drift<<<blocks, kThreads>>>(positions, velocities, n, dt);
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
