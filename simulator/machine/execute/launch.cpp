#include "machine/execute/launch.hpp"

#include <algorithm>

#include "machine/address_space.hpp"
#include "machine/program.hpp"
#include "machine/speculation/block_footprint.hpp"

namespace warpbook::sim {

Launch::Launch(Machine& owner, const LoadedKernel& running, const LaunchConfig& launch_config,
               std::span<Observer* const> watching)
    : machine(owner),
      program(*running.program),
      loaded(running),
      config(launch_config),
      observers(watching),
      parameters(launch_config.parameters),
      chance(launch_config.order),
      shared_variables_(loaded.shared_variables) {
  for (Observer* observer : observers) {
    if (observer->watches_accesses()) access_observers.push_back(observer);
    if (observer->watches_stack()) stack_observers.push_back(observer);
  }
  kernel = loaded.name;
  grid = config.grid;
  block = config.block;
  cluster = config.cluster;
  registers = loaded.registers;
  has_local_memory = loaded.registers == 0 || loaded.optimised_local_bytes != 0;
  resident_blocks = config.occupancy.blocks;
  sample = {config.sampling, grid, block};
  dynamic_arrays = loaded.dynamic_arrays;
  debug_build = loaded.symbol.module->debug;
  copies_grid_constants = debug_build && loaded.symbol.module->major_version < 9;
  parameters.resize(loaded.parameter_bytes + sizeof(std::uint64_t));
  shared_bytes = loaded.static_shared_bytes + config.dynamic_shared_bytes;
  for (SharedVariable& variable : shared_variables_) {
    if (variable.is_dynamic) variable.size = config.dynamic_shared_bytes;
    shared_bytes = std::max(shared_bytes, variable.offset + variable.size);
  }
  shared_variables = shared_variables_;
}

void Launch::contribute_to(LaunchOutcome& outcome) const {
  outcome.printed += printed;
  outcome.unprinted_bytes += unprinted_bytes;
  outcome.effort += effort;
  outcome.signals |= signals;
  machine.clock += cycles;
}

std::span<const std::uint64_t> Launch::executions() const {
  executions_.assign(machine.sites.size(), 0);
  frames.count_executions(executions_);
  return executions_;
}

SourceLine Launch::declaration_of(const Site& access) const {
  SourceLine nearest = access.source;
  for (auto [at, end] = machine.resources.declarations.equal_range(access.dynamic_array); at != end;
       ++at) {
    if (at->second.file == access.source.file && at->second < access.source) nearest = at->second;
  }
  return nearest;
}

bool Launch::block_has_written(const MemoryAccess& access, LaneMask lanes) const {
  return footprint != nullptr && footprint->has_written(access, lanes);
}

}  // namespace warpbook::sim
