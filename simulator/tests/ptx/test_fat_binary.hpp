#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

// Fat binaries as nvcc lays them out.
namespace warpbook::sim::ptx {

using Binary = std::vector<std::byte>;

struct Image {
  std::uint32_t target;
  std::string text;
  std::uint16_t kind = 1;
  std::uint64_t flags = 0x11;
};
inline constexpr std::uint16_t kCubin = 2;

template <class T>
void put(Binary& bytes, std::size_t offset, T value) {
  std::memcpy(&bytes.at(offset), &value, sizeof value);
}

inline Binary fat_binary(const std::vector<Image>& images) {
  Binary bytes(16);
  for (const Image& image : images) {
    const std::size_t start = bytes.size(), header = 80, payload = image.text.size() / 8 * 8 + 8;
    bytes.resize(start + header + payload);
    put(bytes, start, image.kind);
    put<std::uint32_t>(bytes, start + 4, header);
    put<std::uint64_t>(bytes, start + 8, payload);
    put(bytes, start + 28, image.target);
    put(bytes, start + 40, image.flags);
    std::memcpy(&bytes[start + header], image.text.data(), image.text.size());
  }
  put<std::uint32_t>(bytes, 0, 0xba55ed50);
  put<std::uint16_t>(bytes, 6, 16);
  put<std::uint64_t>(bytes, 8, bytes.size() - 16);
  return bytes;
}

struct Wrapper {
  std::uint32_t magic = 0x466243b1, version = 1;
  const void* data = nullptr;
  const void* prelinked = nullptr;
};

}  // namespace warpbook::sim::ptx
