#pragma once

#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "harness/shape.hpp"
#include "harness/wire/frames.hpp"

namespace warpbook {

// How a buffer is passed and how its elements are named, whatever their type.
struct BufferInfo {
  wire::Role role = wire::Role::input;
  wire::Place place = wire::Place::device;
  std::size_t misalignment = 0;  // In elements.
  std::optional<Shape> shape;
  std::vector<std::string> channels;
  std::string name;                    // The entry's name for the parameter, known after a call.
  std::size_t call = 0, argument = 0;  // The last call that it was passed to, and as which.

  [[nodiscard]] std::size_t channel_count() const { return channels.empty() ? 1 : channels.size(); }
};

// An array argument of an entry. A call updates the values of all but inputs.
template <class T>
struct Buffer {
  static_assert(std::is_convertible_v<T, double>,
                "Pass an array of structs as its members, with channels");

  std::vector<T> values;
  mutable BufferInfo info;

  [[nodiscard]] std::size_t size() const { return values.size(); }
  const T& operator[](std::size_t i) const { return values[i]; }

  // Passes a host pointer. Without this, the entry gets device memory.
  Buffer on_host() && {
    info.place = wire::Place::host;
    return std::move(*this);
  }
  // Passes host memory from cudaMallocHost.
  Buffer pinned() && {
    info.place = wire::Place::pinned;
    return std::move(*this);
  }
  // Starts the buffer this many elements past an aligned address.
  Buffer misaligned(std::size_t elements) && {
    info.misalignment = elements;
    return std::move(*this);
  }
  // Failures then give coordinates, x fastest, and draw a 2-D map.
  Buffer shaped(Shape shape) && {
    info.shape = shape;
    return std::move(*this);
  }
  // Each cell is this many named elements, such as {"red", "green", "blue", "alpha"}.
  Buffer with_channels(std::vector<std::string> names) && {
    info.channels = std::move(names);
    return std::move(*this);
  }
};

namespace detail {

template <class T>
std::string_view bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

}  // namespace detail

template <class T>
T poison() {
  T value;
  std::memset(static_cast<void*>(&value), wire::kPoison, sizeof value);
  return value;
}

// Must come back unchanged.
template <class T>
Buffer<T> input(std::vector<T> values) {
  return {std::move(values), {}};
}

// Is read and written.
template <class T>
Buffer<T> in_out(std::vector<T> values) {
  Buffer<T> buffer = input(std::move(values));
  buffer.info.role = wire::Role::in_out;
  return buffer;
}

// Starts as poison, which the simulator also knows as never written.
template <class T>
Buffer<T> output(std::size_t size) {
  Buffer<T> buffer = input(std::vector<T>(size, poison<T>()));
  buffer.info.role = wire::Role::output;
  return buffer;
}

}  // namespace warpbook
