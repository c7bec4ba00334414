// Simulation, search, graphs, hashing and statistics, written without sight of the model.
#include "corpus.cuh"

// A linear congruential generator; the result is above 0 and at most 1.
__device__ float next_uniform(unsigned& state) {
  state = state * 1664525 + 1013904223;
  return ((state >> 8) + 1) / 16777216.0f;
}

constexpr int kBodiesATile = 256;

// A body's w is its mass.
__global__ void gravity_tiled(const float4* __restrict__ bodies, float4* __restrict__ accelerations,
                              int n) {
  __shared__ float4 tile[kBodiesATile];
  float4 me = bodies[thread_index()], pull = {};
  for (int start = 0; start < n; start += kBodiesATile) {
    tile[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
#pragma unroll 8
    for (int j = 0; j < kBodiesATile; ++j) {
      float4 other = tile[j];
      float dx = other.x - me.x, dy = other.y - me.y, dz = other.z - me.z;
      float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + 1e-4f);
      float strength = other.w * inverse * inverse * inverse;
      pull.x += dx * strength;
      pull.y += dy * strength;
      pull.z += dz * strength;
    }
    __syncthreads();
  }
  accelerations[thread_index()] = pull;
}

// All pairs in a periodic unit box.
__global__ void lennard_jones_energy(const float3* atoms, double* energies, int n, double sigma,
                                     double cutoff) {
  int i = thread_index();
  if (i >= n) return;
  double energy = 0;
  for (int j = 0; j < n; ++j) {
    double dx = atoms[i].x - atoms[j].x, dy = atoms[i].y - atoms[j].y, dz = atoms[i].z - atoms[j].z;
    dx -= round(dx);
    dy -= round(dy);
    dz -= round(dz);
    double distance = sqrt(dx * dx + dy * dy + dz * dz);
    if (j != i && distance < cutoff)
      energy += 4 * (pow(sigma / distance, 12.0) - pow(sigma / distance, 6.0));
  }
  energies[i] = energy;
}

__global__ void asian_option_paths(float* total_payoff, int days, float rate, float volatility,
                                   float strike) {
  unsigned state = scrambled(thread_index());
  float dt = 1.0f / days, drift = (rate - volatility * volatility / 2) * dt,
        spread = volatility * sqrtf(dt);
  float price = 100, sum = 0;
  for (int day = 0; day < days; ++day) {
    float radius = sqrtf(-2 * logf(next_uniform(state)));
    price *= expf(drift + spread * radius * cospif(2 * next_uniform(state)));
    sum += price;
  }
  float payoff = fmaxf(sum / days - strike, 0);
  for (int offset = 16; offset > 0; offset /= 2) payoff += __shfl_down_sync(~0U, payoff, offset);
  if (threadIdx.x % 32 == 0) atomicAdd(total_payoff, payoff);
}

// Runge-Kutta steps of a pendulum, from a different angle in each thread.
__global__ void pendulum_ensemble(const float* angles, double2* states, int n, int steps,
                                  double dt) {
  int i = thread_index();
  if (i >= n) return;
  double angle = 3.0 * angles[i], speed = 0;
  for (int step = 0; step < steps; ++step) {
    double a1 = -sin(angle);
    double v2 = speed + dt / 2 * a1, a2 = -sin(angle + dt / 2 * speed);
    double v3 = speed + dt / 2 * a2, a3 = -sin(angle + dt / 2 * v2);
    double v4 = speed + dt * a3, a4 = -sin(angle + dt * v3);
    angle += dt / 6 * (speed + 2 * v2 + 2 * v3 + v4);
    speed += dt / 6 * (a1 + 2 * a2 + 2 * a3 + a4);
  }
  states[i] = {angle, speed};
}

__constant__ int kStepX[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1};
__constant__ int kStepY[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
__constant__ float kShare[9] = {4 / 9.f,  1 / 9.f,  1 / 9.f,  1 / 9.f, 1 / 9.f,
                                1 / 36.f, 1 / 36.f, 1 / 36.f, 1 / 36.f};

// Streams and collides on a periodic square, whose side is a power of two.
__global__ void lattice_boltzmann(const float* __restrict__ in, float* __restrict__ out, int side,
                                  float relaxation) {
  int col = thread_index(), row = blockIdx.y;
  float f[9], density = 0, ux = 0, uy = 0;
#pragma unroll
  for (int q = 0; q < 9; ++q) {
    f[q] =
        in[(q * side + ((row - kStepY[q]) & (side - 1))) * side + ((col - kStepX[q]) & (side - 1))];
    density += f[q];
    ux += f[q] * kStepX[q];
    uy += f[q] * kStepY[q];
  }
  ux /= density;
  uy /= density;
#pragma unroll
  for (int q = 0; q < 9; ++q) {
    float along = 3 * (kStepX[q] * ux + kStepY[q] * uy);
    float equilibrium =
        kShare[q] * density * (1 + along + along * along / 2 - 1.5f * (ux * ux + uy * uy));
    out[(q * side + row) * side + col] = f[q] + relaxation * (equilibrium - f[q]);
  }
}

// Each particle in the unit square shares its charge among the four corners of its cell.
__global__ void deposit_charge(const float2* particles, float* mesh, int n, int cells) {
  int i = thread_index();
  if (i >= n) return;
  float u = particles[i].x * cells, v = particles[i].y * cells;
  int col = min(int(u), cells - 1), row = min(int(v), cells - 1), pitch = cells + 1;
  float fu = u - col, fv = v - row;
  float* corner = mesh + row * pitch + col;
  atomicAdd(corner, (1 - fu) * (1 - fv));
  atomicAdd(corner + 1, fu * (1 - fv));
  atomicAdd(corner + pitch, (1 - fu) * fv);
  atomicAdd(corner + pitch + 1, fu * fv);
}

__global__ void collatz_lengths(int* lengths, int n, int limit) {
  int i = thread_index();
  if (i >= n) return;
  unsigned long long value = i + 1;
  int steps = 0;
  for (; value != 1 && steps < limit; ++steps) value = value % 2 == 0 ? value / 2 : 3 * value + 1;
  lengths[i] = steps;
}

// Each tree is complete and stored as a heap; the samples' features lie together.
__global__ void decision_forest(const float* samples, const unsigned* tested,
                                const float* thresholds, float* scores, int n, int features,
                                int trees, int depth) {
  int i = thread_index();
  if (i >= n) return;
  float score = 0;
  for (int tree = 0; tree < trees; ++tree) {
    int base = tree << (depth + 1), node = 1;
    for (int level = 0; level < depth; ++level) {
      float value = samples[i * features + tested[base + node] % features];
      node = 2 * node + (value > thresholds[base + node]);
    }
    score += thresholds[base + node];
  }
  scores[i] = score / trees;
}

constexpr int kLetters = 32;

// Compares one query with many sequences of four letters, one sequence a thread.
__global__ void edit_distances(const unsigned* sequences, const unsigned* query, int* distances,
                               int n, int length) {
  int s = thread_index();
  if (s >= n) return;
  int costs[kLetters + 1];
  for (int j = 0; j <= kLetters; ++j) costs[j] = j;
  for (int i = 0; i < length; ++i) {
    unsigned letter = sequences[s * length + i] % 4;
    int diagonal = costs[0];
    costs[0] = i + 1;
    for (int j = 1; j <= kLetters; ++j) {
      int replaced = diagonal + (letter != query[j - 1] % 4);
      diagonal = costs[j];
      costs[j] = min(replaced, min(costs[j], costs[j - 1]) + 1);
    }
  }
  distances[s] = costs[kLetters];
}

// One level of a breadth-first search. Vertices whose mark is below `share` are the frontier.
__global__ void expand_frontier(const float* marks, const unsigned* edges, unsigned* reached, int n,
                                int degree, float share) {
  int vertex = thread_index();
  if (vertex >= n || marks[vertex] >= share) return;
  for (int e = 0; e < degree; ++e) {
    unsigned neighbor = edges[vertex * degree + e] % n;
    if (marks[neighbor] >= share) atomicOr(&reached[neighbor / 32], 1U << neighbor % 32);
  }
}

// Eight lanes gather the contributions to one vertex; n is a power of two.
__global__ void pagerank_pull(const unsigned* __restrict__ sources,
                              const float* __restrict__ contributions, float* __restrict__ ranks,
                              int n, int degree) {
  int vertex = thread_index() / 8, lane = threadIdx.x % 8;
  float sum = 0;
  for (int e = lane; e < degree; e += 8)
    sum += contributions[sources[vertex * degree + e] & (n - 1)];
  for (int offset = 4; offset > 0; offset /= 2) sum += __shfl_down_sync(~0U, sum, offset, 8);
  if (lane == 0) ranks[vertex] = 0.15f / n + 0.85f * sum;
}

// One round of Floyd and Warshall's shortest paths.
__global__ void relax_through_vertex(const float* distances, float* shorter, int n, int via) {
  int to = thread_index(), from = blockIdx.y;
  if (to >= n) return;
  shorter[from * n + to] =
      fminf(distances[from * n + to], distances[from * n + via] + distances[via * n + to]);
}

// A thread checks one packet, a byte at a time. The block's 256 threads make the table.
__global__ void crc32_packets(const uint4* __restrict__ packets, unsigned* __restrict__ checksums,
                              int vectors_a_packet) {
  __shared__ unsigned table[256];
  unsigned entry = threadIdx.x;
  for (int bit = 0; bit < 8; ++bit) entry = entry >> 1 ^ (entry & 1 ? 0xedb88320 : 0);
  table[threadIdx.x] = entry;
  __syncthreads();
  unsigned crc = ~0U;
  for (int k = 0; k < vectors_a_packet; ++k) {
    uint4 chunk = packets[thread_index() * vectors_a_packet + k];
    unsigned words[4] = {chunk.x, chunk.y, chunk.z, chunk.w};
    for (unsigned word : words) {
      crc ^= word;
      for (int byte = 0; byte < 4; ++byte) crc = crc >> 8 ^ table[crc & 255];
    }
  }
  checksums[thread_index()] = ~crc;
}

__global__ void bloom_filter_query(const unsigned* keys, const unsigned* filter, bool* found, int n,
                                   unsigned bits, int hashes) {
  int i = thread_index();
  if (i >= n) return;
  unsigned first = scrambled(keys[i]), stride = scrambled(first) | 1;
  bool present = true;
  for (int h = 0; h < hashes && present; ++h) {
    unsigned bit = (first + h * stride) % bits;
    present = filter[bit / 32] >> bit % 32 & 1;
  }
  found[i] = present;
}

constexpr int kClusters = 64, kDimensions = 8;

// Assigns points, stored a coordinate at a time, to their nearest centers and counts the members.
__global__ void kmeans_assign(const float* __restrict__ points,
                              const float* __restrict__ all_centers, int* __restrict__ labels,
                              unsigned* __restrict__ sizes, int n) {
  __shared__ float centers[kClusters * kDimensions];
  __shared__ unsigned members[kClusters];
  for (int i = threadIdx.x; i < kClusters * kDimensions; i += blockDim.x)
    centers[i] = all_centers[i];
  if (threadIdx.x < kClusters) members[threadIdx.x] = 0;
  __syncthreads();
  for (int i = thread_index(); i < n; i += gridDim.x * blockDim.x) {
    float point[kDimensions], least = INFINITY;
    for (int d = 0; d < kDimensions; ++d) point[d] = points[d * n + i];
    int nearest = 0;
    for (int c = 0; c < kClusters; ++c) {
      float distance = 0;
      for (int d = 0; d < kDimensions; ++d) {
        float gap = point[d] - centers[c * kDimensions + d];
        distance += gap * gap;
      }
      if (distance < least) {
        least = distance;
        nearest = c;
      }
    }
    labels[i] = nearest;
    atomicAdd(&members[nearest], 1);
  }
  __syncthreads();
  if (threadIdx.x < kClusters) atomicAdd(&sizes[threadIdx.x], members[threadIdx.x]);
}

constexpr int kGroup = 1024;

// A block sorts one group with a bitonic network and writes its deciles, from the minimum up.
__global__ void group_deciles(const float* values, float* deciles) {
  __shared__ float sorted[kGroup];
  int me = threadIdx.x;
  sorted[me] = values[thread_index()];
  __syncthreads();
  for (int run = 2; run <= kGroup; run *= 2)
    for (int gap = run / 2; gap > 0; gap /= 2) {
      int partner = me ^ gap;
      if (partner > me) {
        float low = sorted[me], high = sorted[partner];
        if ((low > high) == ((me & run) == 0)) {
          sorted[me] = high;
          sorted[partner] = low;
        }
      }
      __syncthreads();
    }
  if (me < 10) deciles[blockIdx.x * 10 + me] = sorted[me * kGroup / 10];
}

int main(int, char** words) {
  using A = const Arrays&;
  constexpr int kHalf = kSize / 2;
  return offer(
      {{"gravity_tiled",
        [](A a) {
          gravity_tiled<<<48, kBodiesATile>>>(as<float4>(a.x), as<float4>(a.z), 48 * kBodiesATile);
        }},
       {"lennard_jones_energy",
        [](A a) {
          lennard_jones_energy<<<32, 64>>>(as<float3>(a.x), as<double>(a.z), 2000, 0.04, 0.1);
        }},
       {"asian_option_paths",
        [](A a) { asian_option_paths<<<2048, 256>>>(a.z, 252, 0.03f, 0.2f, 100); }},
       {"pendulum_ensemble",
        [](A a) { pendulum_ensemble<<<391, 256>>>(a.x, as<double2>(a.z), 100000, 200, 0.01); }},
       {"lattice_boltzmann",
        [](A a) { lattice_boltzmann<<<dim3(8, 1024), 128>>>(a.x, a.z, 1024, 1.2f); }},
       {"deposit_charge",
        [](A a) { deposit_charge<<<7813, 256>>>(as<float2>(a.x), a.z, 2000000, 512); }},
       {"collatz_lengths",
        [](A a) { collatz_lengths<<<1954, 1024>>>(as<int>(a.z), 2000000, 1000); }},
       {"decision_forest",
        [](A a) {
          decision_forest<<<1563, 128>>>(a.x, a.keys, a.y + kHalf, a.z, 200000, 28, 50, 8);
        }},
       {"edit_distances",
        [](A a) {
          edit_distances<<<782, 128>>>(a.keys, a.keys + kSize - kLetters, as<int>(a.z), 100000,
                                       100);
        }},
       {"expand_frontier",
        [](A a) {
          expand_frontier<<<1954, 512>>>(a.x, a.keys, as<unsigned>(a.z), 1000000, 16, 0.1f);
        }},
       {"pagerank_pull", [](A a) { pagerank_pull<<<16384, 256>>>(a.keys, a.x, a.z, 1 << 19, 24); }},
       {"relax_through_vertex",
        [](A a) { relax_through_vertex<<<dim3(10, 2500), 256>>>(a.x, a.z, 2500, 700); }},
       {"crc32_packets",
        [](A a) { crc32_packets<<<512, 256>>>(as<uint4>(a.keys), as<unsigned>(a.z), 32); }},
       {"bloom_filter_query",
        [](A a) {
          bloom_filter_query<<<31250, 256>>>(a.keys, as<unsigned>(a.x), as<bool>(a.z), 8000000,
                                             96000000, 7);
        }},
       {"kmeans_assign",
        [](A a) {
          kmeans_assign<<<528, 256>>>(a.x, a.y + kHalf, as<int>(a.z) + kClusters, as<unsigned>(a.z),
                                      2000000);
        }},
       {"group_deciles", [](A a) { group_deciles<<<2048, kGroup>>>(a.x, a.z); }}},
      words[1]);
}
