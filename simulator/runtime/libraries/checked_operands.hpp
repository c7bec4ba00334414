#pragma once

#include <vector>

#include "analyses/analyses.hpp"
#include "runtime/libraries/library_call.hpp"
#include "runtime/memory/buffers.hpp"
#include "runtime/ordering/stream_races.hpp"

namespace warpbook::sim::cudart {

// Does for a library's work what the executor and the analyses do for a kernel's accesses.
class CheckedOperands final : public OperandMemory {
 public:
  struct Parts {
    Buffers& buffers;
    Analyses& analyses;
    const std::vector<Observer*>& observers;
    StreamRaces& races;
  };

  CheckedOperands(const Parts& parts, const char* call, const HostSite& site)
      : parts_(parts), call_(call), site_(site) {}

  // A fault is thrown as the Failure that sticks.
  std::byte* reach(const Operand& operand, OperandUse use) override;

 private:
  const Allocation& buffer_of(const Operand& operand);
  void check_written(const Operand& operand, const Allocation& buffer, std::size_t offset);
  [[nodiscard]] Finding finding(FindingKind kind, const Operand& operand, const Message& message,
                                const char* advice) const;
  [[noreturn]] void fault(Finding finding, cudaError_t error = cudaErrorIllegalAddress);

  Parts parts_;
  const char* call_;
  HostSite site_;
};

}  // namespace warpbook::sim::cudart
