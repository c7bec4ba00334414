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

// Each shared variable of a program has a slot of the 32-bit shared space to itself.
inline constexpr unsigned kSharedSlotBits = 19;
inline constexpr std::uint32_t kSharedSlots = 1U << (32 - kSharedSlotBits);
inline constexpr std::uint32_t kDynamicSharedSlot = 1;

inline std::uint64_t shared_slot_address(std::uint64_t slot) {
  return (slot << kSharedSlotBits) + (1U << (kSharedSlotBits - 2));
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
