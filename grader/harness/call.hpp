// Running the student's code. A crash, a hang, a fault or a changed input ends the case here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "harness/abridged.hpp"
#include "harness/buffer.hpp"
#include "harness/result.hpp"
#include "harness/wire/frames.hpp"

namespace warpbook {

struct Options {
  // The n-th CUDA call of that kind fails, counting from 1. Only on the simulator.
  std::uint32_t failing_allocation = 0;
  std::uint32_t failing_copy = 0;
  std::uint32_t failing_launch = 0;
  // The case provokes an error on purpose: findings and a non-zero exit status do not end it.
  bool provokes_error = false;
  // The work is serial by nature, so one busy thread is no fault.
  bool serial = false;
  // The result can then be read as a Timeline.
  bool timeline = false;
  bool crowded = false;  // An older name for `interleaved`.
  // For blocks that talk to one another: the simulator lets later ones overtake earlier ones.
  bool interleaved = false;
  // A CUDA error that the entry has not fetched stays for the next call, as in a real program.
  bool keeps_error = false;
};

struct Configuration {
  Shape grid, block;
  std::uint32_t shared_bytes = 0;
};

namespace detail {

struct BoundBuffer {
  BufferInfo* info;
  std::size_t elements, element_bytes;
  // Gets what comes back, as it travelled. A const buffer has none.
  std::function<void(std::string_view)> receive = {};
  std::size_t argument = 0;
};

struct Call {
  wire::Request request;
  Options options;
  std::vector<BoundBuffer> buffers;

  void add_value(wire::Passing passing, const void* bytes, std::size_t size);
  // `contents` may be without their repeats.
  void add_buffer(const BoundBuffer& buffer, std::string_view contents);

  template <class T>
  void add(const Buffer<T>& buffer) {
    add_buffer({&buffer.info, buffer.size(), sizeof(T)}, bytes_of(buffer.values));
  }
  template <class T>
  void add(Buffer<T>& buffer) {
    const auto receive = [&buffer](std::string_view sent) {
      wire::restore_repeats(sent, buffer.size() * sizeof(T), buffer.values.data());
    };
    add_buffer({&buffer.info, buffer.size(), sizeof(T), receive}, bytes_of(buffer.values));
  }
  template <class T>
  void add(AbridgedBuffer<T>& buffer) {
    const auto receive = [&buffer](std::string_view sent) {
      buffer.values.resize(sent.size() / sizeof(T));
      sent.copy(reinterpret_cast<char*>(buffer.values.data()), sent.size());
    };
    add_buffer({&buffer.info, buffer.size, sizeof(T), receive}, bytes_of(buffer.values));
  }
  template <class T>
  requires std::is_trivially_copyable_v<T>
  void add(const T& value) {
    using enum wire::Passing;
    add_value(std::is_floating_point_v<T> ? floating : by_value, &value, sizeof value);
  }
};

Call start_call(wire::Mode mode, const std::string& entry, const Options& options,
                const Configuration& configuration = {});
Result perform(const Call& call);

}  // namespace detail

// Calls a host function. Pass buffers for its pointers, and values of exactly its other types.
template <class... Arguments>
Result call(const Options& options, const std::string& entry, Arguments&&... arguments) {
  detail::Call pending = detail::start_call(wire::Mode::call, entry, options);
  (pending.add(arguments), ...);
  return detail::perform(pending);
}

template <class... Arguments>
Result call(const char* entry, Arguments&&... arguments) {
  return call(Options{}, entry, arguments...);
}

// Launches a kernel and waits for it.
template <class... Arguments>
Result launch(const Options& options, const std::string& kernel, const Configuration& configuration,
              Arguments&&... arguments) {
  detail::Call pending = detail::start_call(wire::Mode::launch, kernel, options, configuration);
  (pending.add(arguments), ...);
  return detail::perform(pending);
}

template <class... Arguments>
Result launch(const char* kernel, const Configuration& configuration, Arguments&&... arguments) {
  return launch(Options{}, kernel, configuration, arguments...);
}

// Runs the student's own main, in a new process.
Result run_main(const std::vector<std::string>& arguments = {}, const Options& options = {});

}  // namespace warpbook
