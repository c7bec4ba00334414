// Kernels that synchronise with barriers, or forget to.
#include "scenario.cuh"

SCENARIO(tree_reduction, 4, 128) {
  __shared__ int part[128];
  const int t = threadIdx.x;
  part[t] = in[global_index()];
  __syncthreads();
  for (int stride = 64; stride > 0; stride /= 2) {
    if (t < stride) part[t] += part[t + stride];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = part[0];
}

SCENARIO(tree_reduction_without_barrier, 1, 128) {
  __shared__ int part[128];
  const int t = threadIdx.x;
  part[t] = in[t];
  __syncthreads();
  for (int stride = 64; stride > 0; stride /= 2) {
    if (t < stride) part[t] += part[t + stride];  // FAULT race name-shared-array name=part
  }
  if (t == 0) out[0] = part[0];
}

SCENARIO(last_warp_without_syncwarp, 2, 64) {
  __shared__ int part[64];
  const int t = threadIdx.x;
  part[t] = in[t];
  __syncthreads();
  for (int stride = 32; t < 32 && stride > 0; stride /= 2) {
    part[t] += part[t + stride];  // FAULT race race-advice-syncwarp
  }
  if (t == 0) out[blockIdx.x] = part[0];
}

SCENARIO(scan_with_two_barriers, 2, 64) {
  __shared__ int sums[64];
  const int t = threadIdx.x;
  sums[t] = in[t];
  for (int step = 1; step < 64; step *= 2) {
    __syncthreads();
    const int left = t >= step ? sums[t - step] : 0;
    __syncthreads();
    sums[t] += left;
  }
  out[global_index()] = sums[t];
}

SCENARIO(scan_with_one_barrier, 1, 32) {
  __shared__ int sums[32];
  const int t = threadIdx.x;
  sums[t] = in[t];
  for (int step = 1; step < 32; step *= 2) {
    __syncthreads();
    if (t >= step) sums[t] += sums[t - step];  // FAULT race
  }
  out[t] = sums[t];
}

SCENARIO(tiled_multiply, dim3(2, 2), dim3(16, 16)) {
  __shared__ int a[16][16], b[16][16];
  const int x = threadIdx.x, y = threadIdx.y, col = blockIdx.x * 16 + x, row = blockIdx.y * 16 + y;
  int sum = 0;
  for (int tile = 0; tile < 32; tile += 16) {
    a[y][x] = in[row * 32 + tile + x];
    b[y][x] = in[(tile + y) * 32 + col];
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += a[y][k] * b[k][x];
    __syncthreads();
  }
  out[row * 32 + col] = sum;
}

SCENARIO(tiled_multiply_without_second_barrier, 1, dim3(16, 16)) {
  __shared__ int a[16][16], b[16][16];
  const int x = threadIdx.x, y = threadIdx.y;
  int sum = 0;
  for (int tile = 0; tile < 32; tile += 16) {
    a[y][x] = in[y * 32 + tile + x];
    b[y][x] = in[(tile + y) * 32 + x];
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += a[y][k] * b[k][x];  // FAULT race name-thread block=0
  }
  out[y * 32 + x] = sum;
}

SCENARIO(transpose_without_barrier, 1, dim3(8, 8)) {
  __shared__ int tile[8][9];
  const int x = threadIdx.x, y = threadIdx.y;
  tile[y][x] = in[y * 8 + x];
  out[y * 8 + x] = tile[x][y];  // FAULT race name-thread thread='(1, 0)'
}

SCENARIO(transpose_in_place, 1, dim3(8, 8)) {
  in[threadIdx.y * 8 + threadIdx.x] = in[threadIdx.x * 8 + threadIdx.y];  // FAULT race
}

SCENARIO(stencil_to_second_buffer, 4, 64) {
  const int i = global_index() + 1;
  out[i] = in[i - 1] + in[i] + in[i + 1];
}

SCENARIO(stencil_in_place_across_blocks, 2, 64) {
  const int i = global_index() + 1;
  const int sum = in[i - 1] + in[i] + in[i + 1];  // FAULT race name-thread block=1
  __syncthreads();
  in[i] = sum;
}

SCENARIO(stencil_in_place_in_one_block, 1, 128) {
  const int i = threadIdx.x + 1;
  const int sum = in[i - 1] + in[i] + in[i + 1];
  __syncthreads();
  in[i] = sum;
}

SCENARIO(update_in_place, 4, 96) {
  for (int i = global_index(); i < 1000; i += gridDim.x * blockDim.x) in[i] = 2 * in[i] + 1;
}

SCENARIO(stride_of_one_block, 2, 64) {
  for (int i = global_index(); i < 1000; i += blockDim.x) in[i] += 1;  // FAULT race
}

SCENARIO(index_ignores_block, 2, 64) {
  out[threadIdx.x] = global_index();  // FAULT race race-two-writes
}

SCENARIO(two_lanes_store_one_word, 1, 2) {
  out[0] = threadIdx.x;  // FAULT race race-two-writes thread=1 element=0
}

SCENARIO(counter_in_one_warp, 1, 32) {
  const int seen = out[0];  // FAULT race
  out[0] = seen + 1;
}

SCENARIO(first_of_many_readers, 8, 64) {
  if (threadIdx.x == 0) out[blockIdx.x] = in[5];  // FAULT race
  __syncthreads();
  if (global_index() == 511) in[5] = -1;
}

SCENARIO(neighbouring_bytes, 3, 33) {
  char* bytes = reinterpret_cast<char*>(out);
  bytes[global_index()] += threadIdx.x;
  reinterpret_cast<short*>(in)[98 - global_index()] += 1;
}

SCENARIO(byte_inside_another_threads_word, 1, 64) {
  if (threadIdx.x < 32) out[threadIdx.x] = 7;
  const auto* as_bytes = reinterpret_cast<unsigned char*>(out);
  if (threadIdx.x == 40) fresh[0] = as_bytes[13];  // FAULT race name-byte byte=13
}

SCENARIO(word_inside_another_threads_vector, 2, 32) {
  if (blockIdx.x == 0) fresh[threadIdx.x] = out[127];  // FAULT race
  if (blockIdx.x == 1) reinterpret_cast<int4*>(out)[threadIdx.x] = make_int4(1, 2, 3, 4);
}

SCENARIO(all_raise_one_flag, 4, 64) {
  if (in[global_index()] % 3 == 0) out[0] = 1;
}

SCENARIO(all_store_then_read_one_value, 1, 96) {
  __shared__ int width;
  width = blockDim.x;
  out[threadIdx.x] = width;
}

SCENARIO(flag_read_without_barrier, 1, 64) {
  __shared__ int found;
  if (threadIdx.x == 0) found = 0;
  __syncthreads();
  if (in[threadIdx.x] % 8 == 3) found = 1;
  if (threadIdx.x == 0) out[0] = found;  // FAULT race name-shared-variable name=found
}

SCENARIO(broadcast_without_barrier, 1, 64) {
  __shared__ int scale;
  if (threadIdx.x == 0) scale = in[3];
  out[threadIdx.x] = scale;  // FAULT race
}

SCENARIO(warp_reduction_with_syncwarp, 1, 32) {
  __shared__ int part[64];
  const int t = threadIdx.x;
  int sum = part[t] = in[t];
  part[t + 32] = 0;
  for (int stride = 16; stride > 0; stride /= 2) {
    __syncwarp();
    sum += part[t + stride];
    __syncwarp();
    part[t] = sum;
  }
  out[t] = sum;
}

SCENARIO(syncwarp_between_warps, 1, 64) {
  __shared__ int tile[64];
  tile[threadIdx.x] = in[threadIdx.x];
  __syncwarp();
  out[threadIdx.x] = tile[63 - threadIdx.x];  // FAULT race
}

SCENARIO(half_warps_sync_apart, 1, 32) {
  __shared__ int tile[32];
  const int t = threadIdx.x;
  tile[t] = in[t];
  __syncwarp(t < 16 ? 0xffffu : 0xffff0000u);
  out[t] = tile[t ^ 15];
}

SCENARIO(half_warps_read_across, 1, 32) {
  __shared__ int tile[32];
  const int t = threadIdx.x;
  tile[t] = in[t];
  __syncwarp(t < 16 ? 0xffffu : 0xffff0000u);
  out[t] = tile[t ^ 16];  // FAULT race
}

SCENARIO(syncwarps_chain, 1, 3) {
  __shared__ int value;
  const int t = threadIdx.x;
  if (t == 0) value = 5;
  if (t != 2) __syncwarp(0b011);
  if (t != 0) __syncwarp(0b110);
  if (t == 2) out[0] = value;
}

SCENARIO(leader_stores_after_vote, 1, 32) {
  const int count = out[0];
  const unsigned votes = __ballot_sync(~0u, in[threadIdx.x] > count);
  if (threadIdx.x == 0) out[0] = count + __popc(votes);
}

SCENARIO(shuffle_reduction_in_two_stages, 2, 128) {
  __shared__ int part[4];
  const int t = threadIdx.x;
  int sum = in[global_index()];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
  if (t % 32 == 0) part[t / 32] = sum;
  __syncthreads();
  sum = t < 4 ? part[t] : 0;
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
  if (t == 0) atomicAdd(out, sum);
}

SCENARIO(named_barrier_for_two_warps, 1, 128) {
  __shared__ int tile[128];
  const int t = threadIdx.x;
  tile[t] = in[t];
  if (t < 64) asm volatile("bar.sync 1, 64;" ::: "memory");
  if (t >= 64) asm volatile("bar.sync 2, 64;" ::: "memory");
  out[t] = tile[t ^ 63];
}

SCENARIO(barrier_in_both_branches, 1, 64) {
  // NOLINTNEXTLINE(bugprone-branch-clone): two barriers are the fault.
  if (threadIdx.x < 32) {
    __syncthreads();  // FAULT barrier-divergence barrier-split thread=32
  } else {
    __syncthreads();
  }
}

SCENARIO(barrier_in_branch_after_a_good_one, 1, 64) {
  for (int stride = 64; stride > 0; stride /= 2) {
    __syncthreads();
    if (threadIdx.x < stride) {
      __syncthreads();  // FAULT barrier-divergence
    }
  }
}

SCENARIO(barrier_in_uniform_branch, 2, 64) {
  if (blockIdx.x == 1) __syncthreads();
  out[global_index()] = __syncthreads_count(threadIdx.x % 2);
}

SCENARIO(return_before_barrier, 1, 64) {
  if (threadIdx.x >= 50) return;
  __syncthreads();  // FAULT barrier-divergence barrier-threads-exited exited=14
}

SCENARIO(masks_that_disagree, 1, 32) {
  const unsigned mask = threadIdx.x < 16 ? 0xFFFF : ~0u;
  out[threadIdx.x] =
      __ballot_sync(mask, 1);  // FAULT barrier-divergence barrier-masks-differ lane=0
}

SCENARIO(masks_for_two_halves, 1, 32) {
  const unsigned mask = threadIdx.x < 16 ? 0xFFFF : 0xFFFF0000;
  out[threadIdx.x] = __shfl_xor_sync(mask, in[threadIdx.x], 1, 16);
}

SCENARIO(shuffle_of_odd_width, 1, 32) {
  out[threadIdx.x] =
      __shfl_down_sync(~0u, 1, 1, 12);  // FAULT barrier-divergence barrier-shuffle-width
}
