#include "machine/execute/frame.hpp"

#include <algorithm>
#include <cstring>

#include "core/containers.hpp"
#include "machine/address_space.hpp"

namespace warpbook::sim {

Frame& FramePool::create(const Routine& routine) {
  Use& use = grown_at(uses_, routine.index);
  use.routine = &routine;
  use.executions.resize(routine.code.size());
  Frame& frame = frames_.emplace_back();
  frame.routine = &routine;
  frame.executions = use.executions.data();
  frame.storage.resize(routine.register_bytes / sizeof(Frame::CacheLine) + 1);
  auto* bytes = reinterpret_cast<std::byte*>(frame.storage.data());
  std::memset(bytes, kGarbageByte, routine.register_bytes);
  frame.registers = Registers(bytes);
  for (const Routine::Constant& constant : routine.constants) {
    for (unsigned lane = 0; lane < kWarpSize; ++lane) {
      frame.registers.set(constant.operand, lane, constant.value);
    }
  }
  return frame;
}

void FramePool::count_executions(std::span<std::uint64_t> by_site) const {
  for (const Use& use : uses_) {
    for (std::size_t at = 0; at < use.executions.size(); ++at) {
      const Instruction& instruction = use.routine->code[at];
      if (!instruction.helper) by_site[instruction.site->id] = use.executions[at];
    }
    if (!use.routine) continue;
    for (const auto& [site, witness] : use.routine->removed) {
      by_site[site->id] = use.executions[witness];
    }
  }
}

}  // namespace warpbook::sim
