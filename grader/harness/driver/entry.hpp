// Turns an entry's signature into something the driver can call. The grader generates a file that
// declares an exercise's entries and lists them in `warpbook::driver::kEntries`.
#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>
#include <utility>

namespace warpbook::driver {

inline constexpr std::size_t kMaxParameters = 16;
inline constexpr std::size_t kMaxResultBytes = 64;

struct Parameter {
  std::size_t size;
  bool is_pointer, is_floating;
};

struct EntryPoint {
  const char* name;  // Null ends the list.
  const void* address;
  void (*invoke)(void* const* arguments, void* result);
  std::size_t result_size;
  std::size_t parameter_count;
  Parameter parameters[kMaxParameters];
  const char* parameter_names;  // Separated by spaces.
};

extern const EntryPoint kEntries[];

template <class T>
T load(const void* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof(T));  // NOLINT(bugprone-sizeof-expression): T may be a pointer
  return value;
}

template <auto function, class Result, class... Parameters>
EntryPoint make_entry(Result (*)(Parameters...), const char* name, const char* parameter_names) {
  const auto invoke = [](void* const* arguments, void* result) {
    const auto call = [&]<std::size_t... i>(std::index_sequence<i...>) {
      return function(load<Parameters>(arguments[i])...);
    };
    if constexpr (std::is_void_v<Result>) {
      call(std::index_sequence_for<Parameters...>{});
    } else {
      static_assert(sizeof(Result) <= kMaxResultBytes);
      const Result value = call(std::index_sequence_for<Parameters...>{});
      std::memcpy(result, &value, sizeof value);
    }
  };
  return {
      name,
      reinterpret_cast<const void*>(function),
      invoke,
      std::is_void_v<Result> ? 0 : sizeof(std::conditional_t<std::is_void_v<Result>, char, Result>),
      sizeof...(Parameters),
      {{sizeof(Parameters), std::is_pointer_v<Parameters>,
        std::is_floating_point_v<Parameters>}...},
      parameter_names};
}

}  // namespace warpbook::driver
