#pragma once

#include <cstdint>

// What the bits of an address mean. Every buffer, shared variable and local array has addresses far
// from those of any other, so that an access knows which one it has overrun.
namespace warpbook::sim {

// Fresh memory and registers hold this, so that no program gets by on zeros.
inline constexpr int kGarbageByte = 0xCD;
inline constexpr std::uint64_t kGarbage = 0xCDCD'CDCD'CDCD'CDCD;

// The top four bits of a generic address. Only shared addresses differ from their generic ones.
enum class Window : std::uint8_t { global = 0, local = 4, shared = 5, parameter = 6, code = 7 };

inline Window window_of(std::uint64_t address) { return static_cast<Window>(address >> 60); }

// Linux maps nothing here, so the host faults on a device pointer just as it does with a GPU.
inline constexpr std::uint64_t kDeviceBase = 0x3000'0000'0000;
inline constexpr std::uint64_t kDeviceSpan = 0x2000'0000'0000;

inline bool is_device_address(std::uint64_t address) { return address - kDeviceBase < kDeviceSpan; }

inline constexpr std::uint64_t kSharedBase = 0x5800'0000'0000'0000;
inline constexpr std::uint64_t kParameterBase = 0x6800'0000'0000'0000;
inline constexpr std::uint64_t kCodeBase = 0x7000'0000'0000'0000;

// A shared address has 32 bits. From the top: which other block of the cluster it lies in, if any;
// a slot that its variable has to itself; and the 18 bits that it has on a GPU, which decide a
// swizzle and are all that a matrix descriptor keeps.
struct SharedAddress {
  static constexpr unsigned kGpuBits = 18, kSlotShift = 19, kBlockShift = 27;
  static constexpr std::uint32_t kGpuMask = (1U << kGpuBits) - 1;
  static constexpr std::uint32_t kSlots = 1U << (kBlockShift - kSlotShift);

  std::uint64_t block;  // Its rank plus 1, or 0 for the thread's own.
  std::uint32_t slot;

  // An index that is too small or too large stays in its variable's slot for a good while.
  static SharedAddress of(std::uint64_t address) {
    const std::uint64_t centred = address - (1U << (kGpuBits - 1));
    return {centred >> kBlockShift, static_cast<std::uint32_t>(centred >> kSlotShift) % kSlots};
  }

  [[nodiscard]] std::uint32_t at(std::uint32_t on_gpu) const {
    return static_cast<std::uint32_t>(block << kBlockShift) + (slot << kSlotShift) +
           (1U << kGpuBits) + on_gpu;
  }
};

// The same place in another block of the cluster, for a shared or a generic address.
inline std::uint64_t moved_to_block(std::uint64_t address, std::uint64_t block) {
  constexpr std::uint64_t kField = std::uint64_t{31} << SharedAddress::kBlockShift;
  return (address & ~kField) | block << SharedAddress::kBlockShift;
}

// Where a swizzle of rows of this many bytes puts a byte. With 16, it stays where it is.
inline std::uint32_t swizzled(std::uint32_t address, std::uint32_t row_bytes) {
  return address ^ (address >> 3 & (row_bytes - 16));
}

// The stacks of a warp's lanes are interleaved, so that one variable of all lanes is close
// together.
inline constexpr std::uint64_t kStackGrain = 8, kStackRowBytes = 32 * kStackGrain;

inline std::uint64_t interleaved(std::uint64_t offset, unsigned lane) {
  return offset / kStackGrain * kStackRowBytes + lane * kStackGrain + offset % kStackGrain;
}

// A local address carries the bounds of the object that it was taken from. From the top: the
// window, the object's offset in the stack, its size, and the position in the stack plus a bias.
struct StackObject {
  static constexpr unsigned kFieldBits = 19, kPositionBits = 22;
  static constexpr std::uint32_t kStackBytes = 1U << kFieldBits;

  std::uint32_t offset = 0, size = 0;

  static StackObject of(std::uint64_t address) {
    return {static_cast<std::uint32_t>(address >> (kPositionBits + kFieldBits)) % kStackBytes,
            static_cast<std::uint32_t>(address >> kPositionBits) % kStackBytes};
  }

  [[nodiscard]] std::uint64_t address() const {
    return std::uint64_t{static_cast<unsigned>(Window::local)} << 60 |
           std::uint64_t{offset} << (kPositionBits + kFieldBits) |
           std::uint64_t{size} << kPositionBits | 1U << (kPositionBits - 1) | offset;
  }
};

}  // namespace warpbook::sim
