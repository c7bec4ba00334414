#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "runtime/call.hpp"

namespace warpbook::sim::cudart {

struct Stream;

// Steps by number. Numbers go on counting from one timeline to the next.
struct Steps {
  std::set<std::uint64_t> numbers;

  void join(const Steps& other) { numbers.insert(other.numbers.begin(), other.numbers.end()); }
};

// What the host issued during a test driver's call, and the order that CUDA guarantees for it.
class Timeline {
 public:
  explicit Timeline(Call& call) : call_(call) {}

  void restart(bool recording);
  void stop() { recording_ = false; }

  // Returns the steps with which the work ends.
  Steps add(const Work& work, const Stream& stream, Steps after);
  // These are about the call in progress.
  void add_wait(const Steps& awaited);
  void add_wait(const Stream& stream);
  void add_wait_for_device();
  void add_instantiation();
  void add_elapsed_time(const Steps& start, const Steps& stop, float milliseconds);

  [[nodiscard]] std::size_t size() const { return steps_.size(); }
  [[nodiscard]] WarpbookSimStep step(std::size_t index) const;
  [[nodiscard]] const std::vector<WarpbookSimEdge>& edges() const { return edges_; }

 private:
  struct RecordedStep {
    ActionPtr action;
    WarpbookSimStep step;  // What the action does not say.
  };
  struct Tail {
    Steps steps;
    bool blocking;
  };

  // The new step follows `past` and replaces it.
  WarpbookSimStep& append(const ActionPtr& action, Steps& past, std::uint64_t stream = 0);
  [[nodiscard]] Steps ahead_of(const Stream& stream) const;
  [[nodiscard]] std::uint32_t index_of(const Steps& record) const;

  Call& call_;
  bool recording_ = false;
  std::uint64_t first_number_ = 0;
  std::vector<RecordedStep> steps_;
  std::vector<WarpbookSimEdge> edges_;
  std::map<std::uint64_t, Tail> tails_;  // By WarpbookSimStep::stream.
  Steps latest_wait_;
};

}  // namespace warpbook::sim::cudart
