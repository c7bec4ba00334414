#include "runtime/textures/array_copies.hpp"

#include <algorithm>

#include "machine/textures/texture_objects.hpp"

namespace warpbook::sim::cudart {
namespace {

// The bits of a cudaMemcpyKind.
constexpr unsigned kToDeviceBit = 1, kFromDeviceBit = 2;

unsigned device_bits(bool to_array, bool from_array) {
  return (to_array ? kToDeviceBit : 0) | (from_array ? kFromDeviceBit : 0);
}

bool span_fits(std::size_t start, std::size_t length, std::size_t size) {
  return start <= size && length <= size - start;
}

// A negative count, cast to size_t, must not wrap around.
std::size_t texels_to_bytes(std::size_t texels, std::size_t texel_bytes) {
  return std::min(texels, SIZE_MAX / texel_bytes) * texel_bytes;
}

Rows rows_at(const Image& image, const cudaPos& at) {
  return {reinterpret_cast<void*>(image.row_address(at.y, at.z) + at.x), image.pitch,
          image.slice_pitch()};
}

}  // namespace

CopyRequest ArrayCopies::copy_2d(const CopyEnd& to, const CopyEnd& from, std::size_t width_bytes,
                                 std::size_t height, cudaMemcpyKind kind) {
  const cudaExtent extent{width_bytes, height, 1};
  if (is_empty(extent)) return {{}, {}, extent, kind};
  check_direction(to.is_array, from.is_array, kind, cudaErrorInvalidMemcpyDirection);
  for (const CopyEnd* end : {&to, &from}) {
    if (end->is_array || (height == 1 && end->rows.pitch == 0)) continue;
    check_pitch(end->rows.pitch, width_bytes,
                height == 1 ? cudaErrorInvalidValue : cudaErrorInvalidPitchValue);
  }
  const Message advice{"texture-advice-copy-2d"};
  const CopyRequest request{box_in("destination", to, extent, advice),
                            box_in("source", from, extent, advice), extent, kind};
  question_width(to.is_array ? to : from, extent);
  return request;
}

CopyRequest ArrayCopies::copy_run(const CopyEnd& to, const CopyEnd& from, std::size_t bytes,
                                  cudaMemcpyKind kind) {
  if (bytes == 0) return {{}, {}, one_row(0), kind};
  check_direction(to.is_array, from.is_array, kind, cudaErrorInvalidMemcpyDirection);
  return {run_in("destination", to, bytes), run_in("source", from, bytes), one_row(bytes), kind};
}

CopyRequest ArrayCopies::copy_3d(const cudaMemcpy3DParms& parameters) {
  const bool to_array = parameters.dstArray != nullptr, from_array = parameters.srcArray != nullptr;
  if (!to_array && !from_array) return copy_request(parameters);
  if (is_empty(parameters.extent)) return {{}, {}, parameters.extent, parameters.kind};
  if ((to_array && parameters.dstPtr.ptr != nullptr) ||
      (from_array && parameters.srcPtr.ptr != nullptr)) {
    call.refuse(cudaErrorInvalidValue, FindingKind::bad_copy, {"texture-copy-array-and-pointer"},
                {"texture-advice-clear-parameters"});
  }
  // CUDA takes a direction that was left at zero to be that of the arrays.
  const cudaMemcpyKind kind = parameters.kind == cudaMemcpyHostToHost
                                  ? static_cast<cudaMemcpyKind>(device_bits(to_array, from_array))
                                  : parameters.kind;
  check_direction(to_array, from_array, kind, cudaErrorInvalidValue);

  const auto texel_bytes = [&](cudaArray_const_t array) {
    return arrays[array].image.format.bytes();
  };
  const unsigned bytes = texel_bytes(to_array ? parameters.dstArray : parameters.srcArray);
  if (from_array && texel_bytes(parameters.srcArray) != bytes) {
    call.refuse(cudaErrorInvalidValue, FindingKind::bad_copy, {"texture-copy-unlike-arrays"},
                {"texture-advice-same-format"});
  }
  cudaExtent extent = parameters.extent;
  extent.width = texels_to_bytes(extent.width, bytes);
  const auto box = [&](const char* side, cudaArray_const_t array, cudaPos at) {
    at.x = texels_to_bytes(at.x, bytes);
    return box_in(side, {true, array, at, {}}, extent, {"texture-advice-copy-3d"});
  };
  CopyRequest request{{}, {}, extent, kind};
  if (to_array) request.to = box("destination", parameters.dstArray, parameters.dstPos);
  if (from_array) request.from = box("source", parameters.srcArray, parameters.srcPos);
  if (!to_array) request.to = pitched_rows(parameters.dstPtr, parameters.dstPos, extent);
  if (!from_array) request.from = pitched_rows(parameters.srcPtr, parameters.srcPos, extent);
  return request;
}

Rows ArrayCopies::box_in(const char* side, const CopyEnd& end, const cudaExtent& extent,
                         const Message& advice) {
  if (!end.is_array) return end.rows;
  const Image& image = arrays[end.array].image;
  const cudaPos& at = end.position;
  if (!span_fits(at.x, extent.width, image.row_bytes()) ||
      !span_fits(at.y, extent.height, image.size[1]) ||
      !span_fits(at.z, extent.depth, image.size[2])) {
    call.refuse(cudaErrorInvalidValue, FindingKind::bad_copy,
                {"texture-copy-outside-array",
                 {{"side", side},
                  {"bytes", extent.width},
                  {"height", extent.height},
                  {"depth", extent.depth},
                  {"x", at.x},
                  {"y", at.y},
                  {"z", at.z},
                  {"shape", name_shape(image)}}},
                advice);
  }
  return rows_at(image, at);
}

Rows ArrayCopies::run_in(const char* side, const CopyEnd& end, std::size_t bytes) {
  if (!end.is_array) return end.rows;
  const Image& image = arrays[end.array].image;
  const cudaPos& at = end.position;
  if (at.x > image.row_bytes() || at.y >= image.size[1] ||
      !span_fits(at.y * image.pitch + at.x, bytes, image.slice_pitch())) {
    call.refuse(cudaErrorInvalidValue, FindingKind::bad_copy,
                {"texture-copy-past-array",
                 {{"side", side},
                  {"bytes", bytes},
                  {"x", at.x},
                  {"y", at.y},
                  {"shape", name_shape(image)}}},
                {"texture-advice-copy-2d"});
  }
  return rows_at(image, at);
}

Rows ArrayCopies::pitched_rows(const cudaPitchedPtr& memory, const cudaPos& at,
                               const cudaExtent& extent) {
  if (rows_in(extent) > 1 || memory.pitch != 0) {
    check_pitch(memory.pitch, at.x + extent.width, cudaErrorInvalidValue);
  }
  if (extent.depth > 1 && !span_fits(at.y, extent.height, memory.ysize)) {
    call.refuse(
        extent.height > memory.ysize ? cudaErrorInvalidPitchValue : cudaErrorInvalidValue,
        FindingKind::bad_copy,
        {"texture-copy-short-slices", {{"rows", at.y + extent.height}, {"height", memory.ysize}}},
        {"texture-advice-pitched-pointer"});
  }
  return rows_of(memory, at);
}

void ArrayCopies::check_direction(bool to_array, bool from_array, cudaMemcpyKind kind,
                                  cudaError_t error) {
  const unsigned needed = device_bits(to_array, from_array);
  if (kind >= cudaMemcpyDefault || (kind & needed) == needed) return;
  call.refuse(error, FindingKind::bad_copy, {"texture-copy-direction"},
              {"texture-advice-direction"});
}

void ArrayCopies::check_pitch(std::size_t pitch, std::size_t bytes, cudaError_t error) {
  if (pitch >= bytes) return;
  call.refuse(error, FindingKind::bad_copy,
              {"copy-short-pitch", {{"bytes", bytes}, {"pitch", pitch}}}, {"texture-advice-pitch"});
}

// Every row, and as many bytes of each as it has texels: that is lawful, but seldom meant.
void ArrayCopies::question_width(const CopyEnd& end, const cudaExtent& extent) {
  const Image& image = arrays[end.array].image;
  if (image.format.bytes() == 1 || end.position.x != 0 || extent.width != image.size[0] ||
      extent.height != image.size[1]) {
    return;
  }
  call.report_misuse(
      FindingKind::bad_copy,
      {"texture-copy-width-in-texels", {{"width", extent.width}, {"bytes", image.row_bytes()}}},
      {"texture-advice-copy-2d"}, Severity::warning);
}

}  // namespace warpbook::sim::cudart
