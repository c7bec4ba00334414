#include "library.hpp"

namespace warpbook {
namespace {

// At the largest size a sum is still below 2^53, so one kept in a double is exact too.
CASES(TransformReduce, with_gpu_cases<int>({1, 2, 5, 0, 33, 257, 1025, 10'007}, {200'000}));

TEST_P(TransformReduce, AddsTheSquares) {
  const int n = GetParam();
  // Small numbers make a failure easy to read. Large ones overflow an int.
  for (const int limit : {9, 100'000}) {
    const auto readings = input(random_integers(n, -limit, limit));
    const auto target = static_cast<int>(random_between(1, limit) * (n % 2 == 0 ? -1 : 1));
    relabel(Message{"ch14-case-readings", {{"n", n}, {"limit", limit}, {"target", target}}});
    long long expected = 0;
    for (const long long reading : readings.values)
      expected += (reading - target) * (reading - target);

    const Result result = call("squared_error", readings, n, target);
    const auto got = result.returned<long long>();
    const Message wrong{"ch14-wrong-error", {{"actual", got}, {"expected", expected}}};
    const Message advice = expected > INT_MAX ? Message{"ch14-int-overflow"} : Message{};
    require(got == expected, joined({wrong, advice}, "lines"));
    if (n > 1000) require_library_kernels(result, Message{"ch14-let-thrust-launch"});
  }
}

}  // namespace
}  // namespace warpbook
