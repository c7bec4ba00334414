#include "ptx/fat_binary.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>

namespace warpbook::sim::ptx {
namespace {

using Bytes = std::span<const std::byte>;

constexpr std::uint32_t kWrapperMagic = 0x466243b1;
constexpr std::uint32_t kDeviceLinkedVersion = 2;
constexpr std::uint32_t kFatBinaryMagic = 0xba55ed50;
constexpr std::size_t kFatBinaryHeaderBytes = 16;
constexpr std::uint16_t kPtxKind = 1;
constexpr std::uint64_t kCompressionFlags = 0x2000 | 0x8000;  // LZ4 and Zstandard

struct Wrapper {
  std::uint32_t magic, version;
  const std::byte* data;
  const std::byte* const* prelinked;  // Ends with null.
};

struct PtxImage {
  std::uint32_t target;
  bool compressed;
  Bytes payload;
};

void check_intact(bool holds, const char* complaint) {
  if (holds) return;
  throw ImageError{ImageError::Cause::malformed, {"stop-code-damaged", {{"detail", complaint}}}};
}

Bytes slice(Bytes bytes, std::uint64_t offset, std::uint64_t size) {
  check_intact(offset <= bytes.size() && size <= bytes.size() - offset,
               "its fat binary is cut short");
  return bytes.subspan(offset, size);
}

template <class T>
T field(Bytes bytes, std::size_t offset) {
  T value;
  std::memcpy(&value, slice(bytes, offset, sizeof value).data(), sizeof value);
  return value;
}

struct FatBinaryHeader {
  std::uint64_t header_bytes, payload_bytes;
};

FatBinaryHeader header_of(Bytes fat_binary) {
  check_intact(field<std::uint32_t>(fat_binary, 0) == kFatBinaryMagic, "it is not a fat binary");
  return {field<std::uint16_t>(fat_binary, 6), field<std::uint64_t>(fat_binary, 8)};
}

std::vector<PtxImage> ptx_images(Bytes fat_binary) {
  const auto [header_bytes, payload_bytes] = header_of(fat_binary);
  Bytes rest = slice(fat_binary, header_bytes, payload_bytes);
  std::vector<PtxImage> images;
  while (!rest.empty()) {
    const Bytes header = slice(rest, 0, field<std::uint32_t>(rest, 4));
    const PtxImage image{field<std::uint32_t>(header, 28),
                         (field<std::uint64_t>(header, 40) & kCompressionFlags) != 0,
                         slice(rest, header.size(), field<std::uint64_t>(header, 8))};
    if (field<std::uint16_t>(header, 0) == kPtxKind) images.push_back(image);
    rest = rest.subspan(header.size() + image.payload.size());
  }
  return images;
}

// In a loaded program, only its own header says how long a fat binary is.
Bytes measure(const std::byte* fat_binary) {
  check_intact(fat_binary != nullptr, "its fat binary is missing");
  const auto [header_bytes, payload_bytes] = header_of({fat_binary, kFatBinaryHeaderBytes});
  return {fat_binary, header_bytes + payload_bytes};
}

ImageError no_image(const std::vector<PtxImage>& images, int capability) {
  const Argument own{"architecture", capability};
  if (images.empty()) return {ImageError::Cause::no_image_for_gpu, {"stop-no-ptx", {own}}};
  const auto oldest = std::ranges::min(images, {}, &PtxImage::target).target;
  return {ImageError::Cause::no_image_for_gpu, {"stop-ptx-too-new", {{"target", oldest}, own}}};
}

}  // namespace

std::string_view select_ptx(Bytes fat_binary, int capability) {
  const std::vector<PtxImage> images = ptx_images(fat_binary);
  std::optional<PtxImage> best;
  for (const PtxImage& image : images) {
    const bool runs = image.target <= static_cast<std::uint32_t>(capability);
    if (runs && (!best || image.target > best->target)) best = image;
  }
  if (!best) throw no_image(images, capability);
  if (best->compressed) throw ImageError{ImageError::Cause::compressed, {"stop-ptx-compressed"}};
  const std::string_view padded(reinterpret_cast<const char*>(best->payload.data()),
                                best->payload.size());
  return padded.substr(0, padded.find('\0'));
}

std::vector<Bytes> unwrap_fat_binaries(const void* wrapper) {
  const auto& [magic, version, data, prelinked] = *static_cast<const Wrapper*>(wrapper);
  check_intact(magic == kWrapperMagic, "it has no fat binary wrapper");
  if (version != kDeviceLinkedVersion) return {measure(data)};
  check_intact(prelinked != nullptr, "its list of linked objects is missing");
  std::vector<Bytes> objects;
  for (const auto* object = prelinked; *object != nullptr; ++object) {
    objects.push_back(measure(*object));
  }
  return objects;
}

}  // namespace warpbook::sim::ptx
