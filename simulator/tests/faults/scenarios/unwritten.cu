// Kernels that read what nothing has written, and use it or not.
#include "scenario.cuh"

struct Padded {
  char tag;
  double weight;
  int count, spare;
};

struct Large {
  int used;
  int rest[63];
};

__device__ Padded make_padded(int count) {
  Padded padded;
  padded.count = count;
  return padded;
}

__device__ int twice(int value) { return 2 * value; }

SCENARIO(input_never_copied, 1, 32) {
  out[threadIdx.x] = fresh[threadIdx.x] + 1;  // FAULT uninitialized name-element file=scenario.cuh
}

SCENARIO(input_staged_before_use, 1, 32) {
  __shared__ int tile[32];
  tile[threadIdx.x] = fresh[threadIdx.x];  // FAULT uninitialized
  __syncthreads();
  out[threadIdx.x] = twice(tile[31 - threadIdx.x]);
}

SCENARIO(output_added_to, 1, 32) {
  fresh[threadIdx.x] += in[threadIdx.x];  // FAULT uninitialized
}

SCENARIO(output_written_then_read, 2, 48) {
  fresh[global_index()] = 1;
  fresh[global_index()] += 1;
}

SCENARIO(tile_copied_out_whole, 1, 64) {
  __shared__ int tile[64];
  if (threadIdx.x < 50) tile[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] =
      tile[threadIdx.x];  // FAULT uninitialized unwritten-memory thread=50 element=50
}

SCENARIO(tile_copied_out_by_one_thread, 1, 1) {
  __shared__ int tile[8];
  for (int i = 0; i < 7; ++i) tile[i] = i;
  for (int i = 0; i < 8; ++i) out[i] = tile[i];  // FAULT uninitialized unwritten-memory element=7
}

SCENARIO(reduction_without_padding, 1, 64) {
  __shared__ int part[64];
  const int t = threadIdx.x;
  if (t < 50) part[t] = in[t];
  for (int stride = 32; stride > 0; stride /= 2) {
    __syncthreads();
    if (t < stride) part[t] += part[t + stride];  // FAULT uninitialized
  }
  if (t == 0) out[0] = part[0];
}

SCENARIO(shared_left_by_an_earlier_block, 2, 1) {
  __shared__ int value;
  if (blockIdx.x == 0) value = 1;
  out[blockIdx.x] = value;  // FAULT uninitialized unwritten-memory block=1
}

SCENARIO(loaded_but_not_chosen, 1, 64) {
  __shared__ int tile[64];
  if (threadIdx.x < 50) tile[threadIdx.x] = in[threadIdx.x];
  const int doubled = twice(tile[threadIdx.x]);
  out[threadIdx.x] = threadIdx.x < 50 ? doubled : 0;
}

SCENARIO(shuffled_but_ignored, 1, 32) {
  __shared__ int part[32];
  if (threadIdx.x < 8) part[threadIdx.x] = in[threadIdx.x];
  int sum = part[threadIdx.x];
  for (int step = 4; step > 0; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
  if (threadIdx.x == 0) out[0] = sum;
}

SCENARIO(shuffled_and_used, 1, 32) {
  __shared__ int part[32];
  if (threadIdx.x < 8) part[threadIdx.x] = in[threadIdx.x];
  int sum = part[threadIdx.x];  // FAULT uninitialized
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
  if (threadIdx.x == 0) out[0] = sum;
}

SCENARIO(partly_written_struct_copied, 1, 32) {
  __shared__ Padded staged[32];
  Padded* result = reinterpret_cast<Padded*>(fresh);
  staged[threadIdx.x] = make_padded(threadIdx.x);
  __syncthreads();
  result[threadIdx.x] = staged[31 - threadIdx.x];
  out[threadIdx.x] = result[threadIdx.x].count;
}

struct Hit {
  bool found, inside;
  short face;
  float distance;
};

__device__ Hit nearer(Hit a, Hit b) {
  return !b.found || (a.found && a.distance < b.distance) ? a : b;
}

SCENARIO(partly_written_struct_passed_and_chosen, 1, 32) {
  Hit miss, hit;
  miss.found = false;
  hit.found = threadIdx.x % 2;
  if (hit.found) hit.distance = 1;
  reinterpret_cast<Hit*>(fresh)[threadIdx.x] = nearer(miss, hit);
}

SCENARIO(unwritten_elements_swapped, 1, 32) {
  int pair[2];
  pair[threadIdx.x % 2] = 1;
  const int first = pair[0];
  pair[0] = pair[1];
  pair[1] = first;
  out[threadIdx.x] = pair[1 - threadIdx.x % 2];
}

SCENARIO(halo_never_loaded, 1, 32) {
  __shared__ int tile[34];
  const int t = threadIdx.x + 1;
  tile[t] = in[t];
  __syncthreads();
  out[t] = tile[t - 1] + tile[t] + tile[t + 1];  // FAULT uninitialized unwritten-memory element=0
}

SCENARIO(large_struct_copied, 1, 4) {
  Large large;
  large.used = 1;
  reinterpret_cast<Large*>(fresh)[threadIdx.x] = large;
}

SCENARIO(vector_with_unused_member, 1, 32) {
  float4 point;
  point.x = point.y = point.z = threadIdx.x;
  reinterpret_cast<float4*>(fresh)[threadIdx.x] = point;
}

SCENARIO(unwritten_member_of_a_copy, 1, 1) {
  Padded* result = reinterpret_cast<Padded*>(fresh);
  *result = make_padded(1);
  out[0] = result->spare + 1;  // FAULT uninitialized
}

struct Bits {
  unsigned low : 3, high : 5;
};

SCENARIO(bit_fields_set_one_by_one, 1, 1) {
  Bits bits;
  bits.low = in[1];
  bits.high = in[2];
  out[0] = bits.low + bits.high;
}

SCENARIO(sum_never_set, 1, 32) {
  float sum;
  for (int i = 0; i < 4; ++i) {
    sum += in[i];  // FAULT uninitialized unwritten-advice-local
  }
  out[threadIdx.x] = sum;
}

SCENARIO(set_in_one_branch_only, 1, 32) {
  int value;
  if (threadIdx.x < 20) value = in[threadIdx.x];
  out[threadIdx.x] = value;  // FAULT uninitialized name-thread thread=20
}

SCENARIO(set_and_used_under_one_condition, 1, 32) {
  int value;
  if (threadIdx.x < 20) value = in[threadIdx.x];
  __syncthreads();
  if (threadIdx.x < 20) out[threadIdx.x] = value;
}

SCENARIO(best_never_set, 1, 1) {
  int best;
  for (int i = 0; i < 4; ++i) {
    if (in[i] > best) best = in[i];  // FAULT uninitialized unwritten-variable use=branch
  }
  out[0] = best;
}

SCENARIO(local_counts_never_cleared, 1, 32) {
  int counts[4];
  for (int i = 0; i < 8; ++i) counts[in[i + threadIdx.x] % 4] += 1;  // FAULT uninitialized
  out[threadIdx.x] = counts[0];
}

SCENARIO(local_counts_cleared, 1, 32) {
  int counts[4] = {};
  for (int i = 0; i < 8; ++i) counts[in[i + threadIdx.x] % 4] += 1;
  out[threadIdx.x] = counts[0];
}

SCENARIO(used_as_an_index, 1, 1) {
  const int index = fresh[0] & 7;  // FAULT uninitialized unwritten-memory use=address
  out[index] = 1;
}

SCENARIO(fed_to_an_atomic, 1, 1) {
  atomicAdd(out, fresh[0]);  // FAULT uninitialized unwritten-memory use=atomic-operand
}

SCENARIO(set_by_an_exchange, 1, 32) {
  atomicExch(fresh + threadIdx.x, 1);
  out[threadIdx.x] = fresh[threadIdx.x];
}

SCENARIO(printed, 1, 1) {
  const int value = fresh[3];  // FAULT uninitialized unwritten-memory use=printed
  printf("%d\n", value);
}

SCENARIO(printed_with_padding, 1, 1) { printf("%d %f %c\n", in[1], 2.0, 'c'); }

SCENARIO(through_the_maths_library, 1, 1) {
  out[0] = expf(fresh[0]);  // FAULT uninitialized
}

SCENARIO(heap_never_written, 1, 1) {
  int* numbers = new int[4];
  numbers[0] = 1;
  out[0] = numbers[0] + numbers[1];  // FAULT uninitialized unwritten-memory element=1
  delete[] numbers;
}

__device__ int zero_from_the_start;

SCENARIO(device_variable, 1, 1) { out[0] = zero_from_the_start + 1; }

SCENARIO(partly_written_struct_through_memcpy, 1, 4) {
  Padded padded = make_padded(1);
  memcpy(fresh + 8 * threadIdx.x, &padded, sizeof padded);
}

SCENARIO(unwritten_struct_copied, 1, 4) {
  __shared__ Large staged[4];
  reinterpret_cast<Large*>(out)[threadIdx.x] = staged[threadIdx.x];  // FAULT uninitialized
}

SCENARIO(shuffle_from_a_lane_that_left, 1, 32) {
  if (threadIdx.x >= 20) return;
  int sum = in[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) {
    sum += __shfl_down_sync(0xfffff, sum, step);  // FAULT uninitialized unwritten-lane
  }
  if (threadIdx.x == 0) out[0] = sum;
}

SCENARIO(shuffle_from_a_missing_lane_ignored, 1, 20) {
  int sum = in[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) {
    const int other = __shfl_down_sync(0xfffff, sum, step);
    if (threadIdx.x + step < 20) sum += other;
  }
  if (threadIdx.x == 0) out[0] = sum;
}
