#include <algorithm>
#include <span>

#include "runtime/api/entry.hpp"
#include "runtime/kernels/launch_limits.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* address) {
  return api([&](Runtime& runtime) {
    required(attributes) = attributes_of(runtime.modules.function(address), runtime.gpu);
  });
}

cudaError_t cudaFuncSetAttribute(const void* address, cudaFuncAttribute attribute, int value) {
  return api([&](Runtime& runtime) {
    Function& function = runtime.modules.function(address);
    if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) {
      require(value >= 0 && function.kernel->static_shared_bytes + size_t(value) <=
                                runtime.gpu.properties().sharedMemPerBlockOptin);
      function.max_dynamic_shared_bytes = value;
    } else if (attribute == cudaFuncAttributePreferredSharedMemoryCarveout) {
      require(value >= -1 && value <= 100);
      function.carveout = value;
    } else if (attribute == cudaFuncAttributeNonPortableClusterSizeAllowed) {
      function.allows_large_clusters = value != 0;
    } else if (attribute != cudaFuncAttributeClusterSchedulingPolicyPreference) {
      throw unsupported({"unsupported-cluster-attribute"});
    }
  });
}

cudaError_t cudaFuncSetCacheConfig(const void* address, cudaFuncCache /*preference*/) {
  return api([&](Runtime& runtime) { runtime.modules.function(address); });
}

cudaError_t cudaFuncSetSharedMemConfig(const void* address, cudaSharedMemConfig /*config*/) {
  return api([&](Runtime& runtime) { runtime.modules.function(address); });
}

extern "C" cudaError_t cudaFuncGetName(const char** name, const void* address) {
  return api([&](Runtime& runtime) { required(name) = runtime.modules.function(address).name; });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* address,
                                                          int threads, size_t shared_bytes) {
  return api([&](Runtime& runtime) {
    required(blocks) =
        active_blocks(runtime.modules.function(address), runtime.gpu, threads, shared_bytes);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* address,
                                                                   int threads, size_t shared_bytes,
                                                                   unsigned /*flags*/) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, address, threads, shared_bytes);
}

cudaError_t cudaOccupancyMaxPotentialClusterSize(int* blocks, const void* address,
                                                 const cudaLaunchConfig_t* /*config*/) {
  return api([&](Runtime& runtime) {
    required(blocks) =
        static_cast<int>(most_blocks_in_cluster(runtime.modules.function(address), runtime.gpu));
  });
}

cudaError_t cudaOccupancyMaxActiveClusters(int* clusters, const void* address,
                                           const cudaLaunchConfig_t* config) {
  return api([&](Runtime& runtime) {
    const Function& function = runtime.modules.function(address);
    std::uint64_t size = function.kernel->cluster.value_or(Dim3{}).volume();
    for (const cudaLaunchAttribute& attribute :
         std::span(required(config).attrs, config->numAttrs)) {
      const auto& cluster = attribute.val.clusterDim;
      if (attribute.id == cudaLaunchAttributeClusterDimension)
        size = Dim3{cluster.x, cluster.y, cluster.z}.volume();
    }
    require(size > 0 && size <= most_blocks_in_cluster(function, runtime.gpu),
            cudaErrorInvalidClusterSize);
    const int each =
        active_blocks(function, runtime.gpu, static_cast<int>(shape_of(config->blockDim).volume()),
                      config->dynamicSmemBytes);
    required(clusters) =
        each * runtime.gpu.properties().multiProcessorCount / static_cast<int>(size);
  });
}

cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, const void* address,
                                                      int blocks, int threads) {
  return api([&](Runtime& runtime) {
    const Function& function = runtime.modules.function(address);
    require(blocks > 0 && active_blocks(function, runtime.gpu, threads, 0) >= blocks);
    const cudaDeviceProp& gpu = runtime.gpu.properties();
    required(bytes) =
        std::min<size_t>(max_dynamic_shared_bytes(function, runtime.gpu),
                         gpu.sharedMemPerMultiprocessor / blocks - gpu.reservedSharedMemPerBlock -
                             function.kernel->static_shared_bytes);
  });
}
