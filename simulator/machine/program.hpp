#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "machine/device.hpp"
#include "machine/machine.hpp"
#include "machine/routine.hpp"
#include "ptx/linker.hpp"

namespace warpbook::sim {

inline constexpr std::uint64_t align_up(std::uint64_t value, std::uint64_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

std::vector<Kernel::Parameter> lay_out_parameters(const ptx::Function& kernel);

// A kernel with the layout of the shared variables that it can reach.
struct LoadedKernel : Kernel {
  Program* program = nullptr;
  ptx::Symbol symbol;
  // The last is the dynamic one, without its size, if the kernel has any.
  std::vector<SharedVariable> shared_variables;
  std::vector<std::uint32_t> shared_addresses;  // By the number that Program::address_of gives.
  unsigned dynamic_arrays = 0;
};

// Linked modules whose variables have their memory. Functions are decoded when they first run.
class Program {
 public:
  Program(std::vector<ptx::Module> modules, Machine& machine);

  const LoadedKernel* find_kernel(std::string_view name);
  Allocation* find_variable(std::string_view name);
  const Routine& routine(const ptx::Symbol& function);

  [[nodiscard]] const ptx::LinkedModules& modules() const { return modules_; }
  // In the symbol's own state space. 0 for a variable that has no memory of its own. Where a shared
  // variable lies depends on the kernel, so it gets a number instead.
  [[nodiscard]] std::uint64_t address_of(const ptx::Symbol& symbol) const;
  [[nodiscard]] const ptx::Symbol* function_at(std::uint64_t address) const;

 private:
  void place(const ptx::Variable& variable);
  void initialize(const ptx::Module& module, const ptx::Variable& variable);
  LoadedKernel load_kernel(const ptx::Symbol& symbol);

  Machine& machine_;
  ptx::LinkedModules modules_;
  std::vector<ptx::Symbol> functions_;
  std::unordered_map<const void*, std::uint64_t> addresses_;  // Of functions and variables.
  std::uint32_t next_shared_number_;
  std::vector<std::unique_ptr<Routine>> routines_;  // Like functions_.
  std::unordered_map<const ptx::Function*, LoadedKernel> kernels_;
};

}  // namespace warpbook::sim
