#include "machine/device.hpp"

#include <deque>
#include <utility>

#include "machine/execute/exact_schedule.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/sampled_schedule.hpp"
#include "machine/machine.hpp"
#include "machine/program.hpp"
#include "machine/speculation/speculation.hpp"
#include "ptx/parser.hpp"

namespace warpbook::sim {

struct Device::State : Machine {
  using Machine::Machine;
  std::deque<Program> programs;
  std::map<const Kernel*, Precedent> precedents;
};

Device::Device(FindingSink& findings, std::vector<Observer*> observers)
    : state_(std::make_unique<State>(findings, std::move(observers))) {}

Device::~Device() = default;

Allocation* Device::allocate(std::size_t size, MemoryKind kind, const HostSite& site) {
  return state_->memory.allocate({.kind = kind, .size = size, .allocated_at = site});
}

Allocation* Device::adopt_host_memory(void* memory, std::size_t size, const HostSite& site) {
  return state_->memory.adopt(memory, size, site);
}

void Device::release(Allocation& allocation, const HostSite& site) {
  state_->memory.release(allocation, site);
}

Allocation* Device::find(std::uint64_t address) { return state_->memory.find(address); }

TextureObjects& Device::textures() { return state_->textures; }

void Device::set_capacity(std::size_t bytes) { state_->memory.set_capacity(bytes); }

void Device::set_resources(Resources resources) { state_->resources = std::move(resources); }

void Device::set_probes(VariableProbes probes) { state_->probes = std::move(probes); }

Program& Device::load(std::span<const std::string_view> modules) {
  std::vector<ptx::Module> parsed;
  parsed.reserve(modules.size());
  for (const std::string_view text : modules) parsed.push_back(ptx::parse(text));
  return state_->programs.emplace_back(std::move(parsed), *state_);
}

const Kernel* Device::find_kernel(Program& program, std::string_view name) {
  return program.find_kernel(name);
}

Allocation* Device::find_variable(Program& program, std::string_view name) {
  return program.find_variable(name);
}

void Device::add_host_shadow(const void* address, std::size_t size) {
  state_->host_shadows.push_back({reinterpret_cast<std::uintptr_t>(address), size});
}

void Device::attach(DeviceRuntime& runtime) { state_->device_runtime = &runtime; }

bool Device::allows_reuse() const {
  return std::ranges::all_of(state_->observers, &Observer::allows_reuse);
}

LaunchOutcome Device::launch(const Kernel& kernel, const LaunchConfig& config) {
  Launch launch(*state_, static_cast<const LoadedKernel&>(kernel), config, state_->observers);
  launch.announce(&Observer::on_launch_begin, launch);
  std::optional<LaunchOutcome> outcome;
  if (launch.sample.runs_alone()) {
    outcome = run_sample(launch);
    if (!outcome) {
      launch.announce(&Observer::on_launch_end, launch);
      LaunchConfig wider = config;
      wider.sampling =
          config.sampling == Sampling::spread ? Sampling::leading : Sampling::alongside;
      return this->launch(kernel, wider);
    }
  } else if (std::ranges::all_of(state_->observers, &Observer::allows_speculation)) {
    outcome = speculate(launch, state_->precedents[&kernel]);
  }
  if (!outcome) outcome = run_exactly(launch);
  if (outcome->end != LaunchOutcome::End::completed) state_->interrupted = false;
  launch.announce(&Observer::on_launch_end, launch);
  if (launch.consequence) state_->findings.add(std::move(*launch.consequence));
  if (launch.grid_workspace) state_->memory.release(*launch.grid_workspace, {});
  return std::move(*outcome);
}

void Device::interrupt() { state_->interrupted = true; }

}  // namespace warpbook::sim
