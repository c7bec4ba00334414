// The one function of the driver API that Hopper's kernels cannot do without. Its enums are plain
// numbers here, since a toolkit need not have cuda.h.
#include <cstring>
#include <string_view>

#include "machine/tensor_map.hpp"
#include "runtime/api/entry.hpp"

using warpbook::FindingKind;
using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

// By CUtensorMapDataType.
constexpr std::array<std::uint64_t, 13> kElementBytes{1, 2, 4, 4, 8, 8, 2, 4, 8, 2, 4, 4, 4};
constexpr unsigned kFirstTf32 = 11;

void check_tensor_map(const TensorMap& map, Call& call) {
  constexpr std::uint64_t kUnit = 16, kLongestSide = 256;
  const auto insist = [&](bool holds, const char* rule, unsigned axis, std::uint64_t value) {
    if (holds) return;
    call.refuse(cudaErrorInvalidValue, FindingKind::bad_copy,
                {rule, {{"axis", axis}, {"value", value}, {"swizzle", map.swizzle_bytes}}},
                {"async-advice-map-rules"});
  };
  insist(map.address % kUnit == 0, "async-map-address", 0, map.address % kUnit);
  for (unsigned axis = 0; axis < map.dimensions; ++axis) {
    const std::uint64_t size = map.sizes.at(axis), stride = map.strides.at(axis),
                        side = map.box.at(axis);
    insist(size - 1 <= UINT32_MAX, "async-map-size", axis, size);
    insist(axis == 0 || (stride % kUnit == 0 && stride >> 40 == 0), "async-map-stride", axis,
           stride);
    insist(side - 1 < kLongestSide, "async-map-box", axis, side);
  }
  const std::uint64_t row_bytes = map.box[0] * map.strides[0];
  insist(row_bytes % kUnit == 0, "async-map-row", 0, row_bytes);
  insist(map.swizzle_bytes == kUnit || row_bytes <= map.swizzle_bytes, "async-map-swizzle", 0,
         row_bytes);
}

}  // namespace

// CUDA_SUCCESS and CUDA_ERROR_INVALID_VALUE are the runtime's numbers too.
extern "C" int cuTensorMapEncodeTiled(void* encoded, unsigned type, std::uint32_t dimensions,
                                      void* address, const std::uint64_t* sizes,
                                      const std::uint64_t* strides, const std::uint32_t* box,
                                      const std::uint32_t* steps, unsigned interleave,
                                      unsigned swizzle, unsigned /*promotion*/, unsigned fill) {
  const cudaError_t earlier = this_thread.last_error;
  const cudaError_t status = api([&](Runtime& runtime) {
    require(encoded && sizes && box && steps && (strides || dimensions == 1));
    require(dimensions - 1 < TensorMap::kMostDimensions && type < kElementBytes.size() &&
            swizzle <= 3);
    TensorMap map{
        .address = address_of(address), .dimensions = dimensions, .swizzle_bytes = 16U << swizzle};
    bool is_plain = interleave == 0 && fill == 0 && type < kFirstTf32;
    for (unsigned axis = 0; axis < dimensions; ++axis) {
      map.sizes.at(axis) = sizes[axis];
      map.strides.at(axis) = axis == 0 ? kElementBytes.at(type) : strides[axis - 1];
      map.box.at(axis) = box[axis];
      require(steps[axis] - 1 < 8);
      is_plain &= steps[axis] == 1;
    }
    if (!is_plain) throw unsupported({"unsupported-tensor-map"});
    check_tensor_map(map, runtime.call);
    std::memcpy(encoded, &map, sizeof map);
  });
  this_thread.last_error = earlier;
  return status;
}

extern "C" cudaError_t cudaGetDriverEntryPointByVersion(const char* name, void** function,
                                                        unsigned /*version*/,
                                                        unsigned long long /*flags*/,
                                                        cudaDriverEntryPointQueryResult* result) {
  return api([&](Runtime&) {
    if (std::string_view(&required(name)) != "cuTensorMapEncodeTiled") {
      throw unsupported({"unsupported-name", {{"name", name}}});
    }
    required(function) = reinterpret_cast<void*>(cuTensorMapEncodeTiled);
    if (result != nullptr) *result = cudaDriverEntryPointSuccess;
  });
}

cudaError_t cudaGetDriverEntryPoint(const char* name, void** function, unsigned long long flags,
                                    cudaDriverEntryPointQueryResult* result) {
  return cudaGetDriverEntryPointByVersion(name, function, CUDART_VERSION, flags, result);
}
