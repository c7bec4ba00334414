// The reference and the tests that this chapter's checks share.
#pragma once

#include "harness/check.hpp"

namespace warpbook {

// All but the shortest begin with the edges of float's range.
inline AbridgedBuffer<float> addends(int n) {
  constexpr std::array kEdges{INFINITY, -INFINITY, FLT_MAX, FLT_TRUE_MIN, -0.0F};
  AbridgedBuffer<float> buffer = abridged_random_floats(n);
  if (n > 1000) std::ranges::copy(kEdges, buffer.values.begin());
  return buffer;
}

inline void expect_sums(const AbridgedBuffer<float>& c, AbridgedBuffer<float> a,
                        const AbridgedBuffer<float>& b) {
  for (std::size_t i = 0; i < a.values.size(); ++i) a.values[i] += b.values[i];
  expect_equal(c, a);
}

inline Result expect_adds_device_arrays(int n) {
  auto a = addends(n), b = addends(n), c = abridged_output<float>(n);
  Result result = call("add_vectors", a, b, c, n);
  expect_sums(c, std::move(a), b);
  return result;
}

inline Result expect_adds_host_arrays(int n) {
  auto a = addends(n).on_host(), b = addends(n).on_host(), c = abridged_output<float>(n).on_host();
  Result result = call("add_on_gpu", a, b, c, n);
  expect_sums(c, std::move(a), b);
  return result;
}

// The values of cudaError_t that matter here. A check does not include the toolkit's headers.
enum class CudaError : std::int32_t { success = 0, invalid_value = 1, memory_allocation = 2 };

inline Text name_of(CudaError error) {
  switch (error) {
    case CudaError::success:
      return "cudaSuccess";
    case CudaError::invalid_value:
      return "cudaErrorInvalidValue";
    case CudaError::memory_allocation:
      return "cudaErrorMemoryAllocation";
  }
  return Message{"ch03-error-number", {{"number", static_cast<int>(error)}}};
}

inline void expect_status(const Result& result, CudaError expected, const Text& advice) {
  const auto status = result.returned<CudaError>();
  require(
      status == expected,
      Message{"ch03-wrong-status",
              {{"actual", name_of(status)}, {"expected", name_of(expected)}, {"advice", advice}}});
}

// Runs add_on_gpu undisturbed, and then once for each of its CUDA calls, with that call failing.
inline void expect_reports_every_failure(int n) {
  const Result undisturbed = expect_adds_host_arrays(n);
  expect_status(undisturbed, CudaError::success, Message{"ch03-nothing-failed"});
  // Only the simulator can make a call fail, and a few sizes show all that there is to see.
  if (on_gpu() || n > 3) return;

  struct Step {
    const char* name;
    std::uint32_t count;
    std::uint32_t Options::*failing;
    CudaError error;
    Message advice;
  };
  const WarpbookSimSummary& calls = undisturbed.calls;
  const Step steps[] = {
      {"allocation", calls.allocations, &Options::failing_allocation, CudaError::memory_allocation,
       Message{"ch03-unchecked-allocation"}},
      {"copy", calls.copies, &Options::failing_copy, CudaError::invalid_value,
       Message{"ch03-unchecked-copy"}},
      {"launch", calls.launch_attempts, &Options::failing_launch, CudaError::invalid_value,
       Message{"ch03-unchecked-launch"}},
  };
  for (const Step& step : steps) {
    for (std::uint32_t which = 1; which <= step.count; ++which) {
      relabel(Message{"ch03-case-failing",
                      {{"n", n}, {"call", step.name}, {"which", which}, {"count", step.count}}});
      Options options;
      options.*step.failing = which;
      const auto a = input(random_floats(n)).on_host(), b = input(random_floats(n)).on_host();
      auto c = output<float>(n).on_host();
      expect_status(call(options, "add_on_gpu", a, b, c, n), step.error, step.advice);
    }
  }
}

}  // namespace warpbook
