// Long arrays without their repeats, for a task that works element by element. Filling and
// comparing whole ones would take a third of a large case's time.
#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/buffer.hpp"
#include "harness/compare.hpp"
#include "harness/random.hpp"
#include "harness/wire/frames.hpp"

namespace warpbook {

// Is passed like a Buffer of `size` elements, but holds only those that travel: see kPieceBytes.
template <class T>
struct AbridgedBuffer {
  std::size_t size = 0;
  std::vector<T> values;  // Empty for an output, until a call has filled it.
  mutable BufferInfo info;

  [[nodiscard]] std::string_view bytes() const { return detail::bytes_of(values); }
  T operator[](std::size_t i) const {
    const std::size_t offset = i * sizeof(T), within = offset % wire::kPieceBytes;
    T value;
    std::memcpy(&value, wire::piece_at(bytes(), size * sizeof(T), offset - within).data() + within,
                sizeof value);
    return value;
  }
  [[nodiscard]] Buffer<T> whole() const {
    Buffer<T> buffer{std::vector<T>(size), info};
    wire::restore_repeats(bytes(), size * sizeof(T), buffer.values.data());
    return buffer;
  }
  AbridgedBuffer on_host() && {
    info.place = wire::Place::host;
    return std::move(*this);
  }
};

// The values of `random_floats(size)`. A change to the first thousand of them is not repeated.
AbridgedBuffer<float> abridged_random_floats(std::size_t size, float low = -8, float high = 8);

template <class T>
AbridgedBuffer<T> abridged_output(std::size_t size) {
  AbridgedBuffer<T> buffer{size, {}, {}};
  buffer.info.role = wire::Role::output;
  return buffer;
}

// Equal bytes settle it, so expect no NaN. Any others are compared in full, as a Buffer's are.
template <class T>
void expect_equal(const AbridgedBuffer<T>& buffer, const AbridgedBuffer<T>& expected,
                  const Text& advice = {}) {
  if (!settings().detailed && buffer.size == expected.size &&
      wire::stand_for_the_same(buffer.bytes(), expected.bytes(), buffer.size * sizeof(T))) {
    return;
  }
  expect_equal(buffer.whole(), expected.whole().values, advice);
}

}  // namespace warpbook
