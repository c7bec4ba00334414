#include "runtime/gpu_model.hpp"

#include <algorithm>
#include <climits>
#include <cstdio>

#include "runtime/failure.hpp"
#include "runtime/textures/limits.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr std::size_t kKibibyte = 1024;
constexpr int kClockKilohertz = 1'500'000;
constexpr int kMemoryClockKilohertz = 5'000'000;
constexpr int kSingleToDoubleRatio = 32;

// What one multiprocessor holds, from this compute capability on.
struct Generation {
  int capability, threads, blocks;
  std::size_t shared_kibibytes;
};

constexpr std::array<Generation, 7> kGenerations{{{0, 2048, 32, 96},
                                                  {75, 1024, 16, 64},
                                                  {80, 2048, 32, 164},
                                                  {86, 1536, 16, 100},
                                                  {89, 1536, 24, 100},
                                                  {90, 2048, 32, 228},
                                                  {120, 1536, 24, 100}}};

}  // namespace

GpuModel::GpuModel(int capability, const Hardware* hardware) {
  const Generation generation =
      *(std::ranges::upper_bound(kGenerations, capability, {}, &Generation::capability) - 1);
  cudaDeviceProp& p = properties_;
  std::snprintf(p.name, sizeof p.name, "Warpbook simulator (sm_%d)", capability);
  p.major = capability / 10;
  p.minor = capability % 10;
  p.multiProcessorCount = static_cast<int>(hardware ? hardware->multiprocessors : kMultiprocessors);
  p.warpSize = kWarpSize;
  p.maxThreadsPerBlock = p.maxThreadsDim[0] = p.maxThreadsDim[1] = 1024;
  p.maxThreadsDim[2] = 64;
  p.maxGridSize[0] = INT_MAX;
  p.maxGridSize[1] = p.maxGridSize[2] = 65535;
  p.maxThreadsPerMultiProcessor = generation.threads;
  p.maxBlocksPerMultiProcessor = generation.blocks;
  p.regsPerBlock = p.regsPerMultiprocessor = 65536;

  // An estimate needs room for a speed challenge, of whose buffers its sample touches little.
  p.totalGlobalMem = hardware ? 2 * kMemoryBytes : kMemoryBytes;
  p.totalConstMem = 64 * kKibibyte;
  p.sharedMemPerBlock = 48 * kKibibyte;
  p.sharedMemPerMultiprocessor = generation.shared_kibibytes * kKibibyte;
  p.reservedSharedMemPerBlock = capability >= 80 ? kKibibyte : 0;
  p.sharedMemPerBlockOptin = p.sharedMemPerMultiprocessor - p.reservedSharedMemPerBlock;
  p.memPitch = INT_MAX;
  p.textureAlignment = p.surfaceAlignment = 512;
  p.texturePitchAlignment = 32;
  set_texture_limits(p);
  p.memoryBusWidth = 128;
  p.l2CacheSize = 1 << 20;
  p.persistingL2CacheMaxSize = p.l2CacheSize / 8 * 5;
  p.accessPolicyMaxWindowSize = 128 << 20;
  p.asyncEngineCount = 2;
  p.pciBusID = 1;

  p.canMapHostMemory = p.concurrentKernels = p.unifiedAddressing = p.managedMemory = 1;
  p.concurrentManagedAccess = p.streamPrioritiesSupported = p.cooperativeLaunch = 1;
  p.clusterLaunch = p.major >= 9 ? 1 : 0;
  p.globalL1CacheSupported = p.localL1CacheSupported = p.computePreemptionSupported = 1;
  p.hostRegisterSupported = p.canUseHostPointerForRegisteredMem = p.memoryPoolsSupported = 1;
#if CUDART_VERSION < 13000
  p.clockRate = kClockKilohertz;
  p.memoryClockRate = kMemoryClockKilohertz;
  p.singleToDoublePrecisionPerfRatio = kSingleToDoubleRatio;
  p.deviceOverlap = 1;
#endif
}

std::optional<int> GpuModel::attribute(cudaDeviceAttr which) const {
  const cudaDeviceProp& p = properties_;
  if (const std::optional<int> limit = texture_limit(which)) return limit;
  // clang-format off
  switch (which) {
    case cudaDevAttrComputeCapabilityMajor: return p.major;
    case cudaDevAttrComputeCapabilityMinor: return p.minor;
    case cudaDevAttrMultiProcessorCount: return p.multiProcessorCount;
    case cudaDevAttrWarpSize: return p.warpSize;
    case cudaDevAttrMaxThreadsPerBlock: return p.maxThreadsPerBlock;
    case cudaDevAttrMaxBlockDimX: return p.maxThreadsDim[0];
    case cudaDevAttrMaxBlockDimY: return p.maxThreadsDim[1];
    case cudaDevAttrMaxBlockDimZ: return p.maxThreadsDim[2];
    case cudaDevAttrMaxGridDimX: return p.maxGridSize[0];
    case cudaDevAttrMaxGridDimY: return p.maxGridSize[1];
    case cudaDevAttrMaxGridDimZ: return p.maxGridSize[2];
    case cudaDevAttrMaxThreadsPerMultiProcessor: return p.maxThreadsPerMultiProcessor;
    case cudaDevAttrMaxBlocksPerMultiprocessor: return p.maxBlocksPerMultiProcessor;
    case cudaDevAttrMaxRegistersPerBlock: return p.regsPerBlock;
    case cudaDevAttrMaxRegistersPerMultiprocessor: return p.regsPerMultiprocessor;
    case cudaDevAttrTotalConstantMemory: return p.totalConstMem;
    case cudaDevAttrMaxSharedMemoryPerBlock: return p.sharedMemPerBlock;
    case cudaDevAttrMaxSharedMemoryPerMultiprocessor: return p.sharedMemPerMultiprocessor;
    case cudaDevAttrReservedSharedMemoryPerBlock: return p.reservedSharedMemPerBlock;
    case cudaDevAttrMaxSharedMemoryPerBlockOptin: return p.sharedMemPerBlockOptin;
    case cudaDevAttrMaxPitch: return p.memPitch;
    case cudaDevAttrTextureAlignment: return p.textureAlignment;
    case cudaDevAttrSurfaceAlignment: return p.surfaceAlignment;
    case cudaDevAttrTexturePitchAlignment: return p.texturePitchAlignment;
    case cudaDevAttrGlobalMemoryBusWidth: return p.memoryBusWidth;
    case cudaDevAttrL2CacheSize: return p.l2CacheSize;
    case cudaDevAttrMaxPersistingL2CacheSize: return p.persistingL2CacheMaxSize;
    case cudaDevAttrMaxAccessPolicyWindowSize: return p.accessPolicyMaxWindowSize;
    case cudaDevAttrAsyncEngineCount: return p.asyncEngineCount;
    case cudaDevAttrPciBusId: return p.pciBusID;
    case cudaDevAttrClockRate: return kClockKilohertz;
    case cudaDevAttrMemoryClockRate: return kMemoryClockKilohertz;
    case cudaDevAttrSingleToDoublePrecisionPerfRatio: return kSingleToDoubleRatio;
    // clang-format on
    case cudaDevAttrCanMapHostMemory:
    case cudaDevAttrConcurrentKernels:
    case cudaDevAttrUnifiedAddressing:
    case cudaDevAttrManagedMemory:
    case cudaDevAttrConcurrentManagedAccess:
    case cudaDevAttrStreamPrioritiesSupported:
    case cudaDevAttrClusterLaunch:
      return p.clusterLaunch;
    case cudaDevAttrCooperativeLaunch:
    case cudaDevAttrGlobalL1CacheSupported:
    case cudaDevAttrLocalL1CacheSupported:
    case cudaDevAttrComputePreemptionSupported:
    case cudaDevAttrHostRegisterSupported:
    case cudaDevAttrCanUseHostPointerForRegisteredMem:
    case cudaDevAttrMemoryPoolsSupported:
    case cudaDevAttrGpuOverlap:
      return 1;
    default:  // The GPU lacks every other feature.
      return which > 0 && which < cudaDevAttrMax ? std::optional(0) : std::nullopt;
  }
}

// Each of a multiprocessor's four partitions gives its registers to whole warps, eight at a time.
int GpuModel::threads_within_registers(int registers) const {
  constexpr int kPartitions = 4, kGrain = 8;
  const int for_a_warp =
      (std::max(registers, 1) + kGrain - 1) / kGrain * kGrain * properties_.warpSize;
  return properties_.regsPerMultiprocessor / kPartitions / for_a_warp * kPartitions *
         properties_.warpSize;
}

Occupancy GpuModel::occupancy(int threads, std::size_t shared_bytes, int registers) const {
  const cudaDeviceProp& p = properties_;
  const int taken = (threads + p.warpSize - 1) / p.warpSize * p.warpSize;
  const std::size_t shared = std::max<std::size_t>(shared_bytes + p.reservedSharedMemPerBlock, 1);
  const auto [blocks, limit] = std::min<std::pair<int, OccupancyLimit>>(
      {{p.maxThreadsPerMultiProcessor / taken, OccupancyLimit::threads},
       {p.maxBlocksPerMultiProcessor, OccupancyLimit::blocks},
       {threads_within_registers(registers) / taken, OccupancyLimit::registers},
       {p.sharedMemPerMultiprocessor / shared, OccupancyLimit::shared_memory}});
  return {static_cast<std::uint32_t>(blocks), 1.0 * blocks * taken / p.maxThreadsPerMultiProcessor,
          limit};
}

std::size_t DeviceOptions::limit(cudaLimit which, const GpuModel& gpu) const {
  require(static_cast<std::size_t>(which) < limits.size());
  require(which != cudaLimitDevRuntimeSyncDepth || gpu.capability() < 90,
          cudaErrorUnsupportedLimit);
  return limits[which];
}

void DeviceOptions::set_limit(cudaLimit which, std::size_t value, const GpuModel& gpu) {
  constexpr std::size_t kFewestPendingLaunches = 32, kMostPersistingOnH100 = 32'768'000;
  if (value == limit(which, gpu)) return;
  if (which == cudaLimitDevRuntimePendingLaunchCount) {
    value = std::max(value, kFewestPendingLaunches);
  } else if (which == cudaLimitPersistingL2CacheSize) {
    // This cache is tiny, so a size that was chosen for a real one is clamped and not refused.
    require(value <= kMostPersistingOnH100);
    const std::size_t step = gpu.properties().l2CacheSize / 16;
    value = std::min<std::size_t>((value + step - 1) / step * step,
                                  gpu.properties().persistingL2CacheMaxSize);
  }
  limits[which] = value;
}

}  // namespace warpbook::sim::cudart
