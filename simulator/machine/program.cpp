#include "machine/program.hpp"

#include <algorithm>
#include <cstring>

#include "core/containers.hpp"
#include "machine/address_space.hpp"
#include "machine/decode/routine_builder.hpp"
#include "machine/lazy_pages.hpp"
#include "machine/names.hpp"
#include "ptx/error.hpp"
#include "ptx/reachability.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint64_t kFunctionSpacing = 16;
constexpr std::uint32_t kReservedSharedBytes = 1024;
constexpr std::uint32_t kDynamicSharedNumber = 1;
constexpr std::uint64_t kMaxKernelBytes = 1 << 24;  // Far beyond any GPU; keeps sums in range.

std::uint32_t checked_size(std::uint64_t bytes, std::string_view name) {
  if (bytes > kMaxKernelBytes) throw ptx::Error("`" + std::string(name) + "` is too large");
  return static_cast<std::uint32_t>(bytes);
}

bool has_buffer(const ptx::Variable& variable) {
  return variable.space == ptx::StateSpace::global || variable.space == ptx::StateSpace::constant;
}

// From sm_80 on, cooperative groups keep their barriers in shared memory that the driver sets
// aside. Here it is a variable, with the name of the special register that holds its address.
std::vector<ptx::Module> with_reserved_shared(std::vector<ptx::Module> modules) {
  for (ptx::Module& module : modules) {
    if (module.target < 80) continue;
    ptx::Variable& reserved = module.variables.emplace_back();
    reserved.name = ptx::kReservedShared;
    reserved.space = ptx::StateSpace::shared;
    reserved.linkage = ptx::Linkage::weak;
    reserved.size = kReservedSharedBytes;
  }
  return modules;
}

template <class Visit>
void for_each_variable(const ptx::LinkedModules& modules, Visit visit) {
  for (const ptx::Symbol& symbol : modules.definitions()) {
    if (symbol.variable) {
      visit(*symbol.module, *symbol.variable);
    } else {
      for (const ptx::Variable& own : symbol.function->variables) visit(*symbol.module, own);
    }
  }
}

}  // namespace

std::vector<Kernel::Parameter> lay_out_parameters(const ptx::Function& kernel) {
  std::vector<Kernel::Parameter> layout;
  std::uint64_t end = 0;
  for (const ptx::Variable& parameter : kernel.parameters) {
    const auto offset = static_cast<std::uint32_t>(align_up(end, parameter.alignment));
    end = checked_size(offset + parameter.size, parameter.name);
    layout.push_back({offset, static_cast<std::uint32_t>(parameter.size)});
  }
  return layout;
}

Program::Program(std::vector<ptx::Module> modules, Machine& machine)
    : machine_(machine),
      modules_(with_reserved_shared(std::move(modules))),
      next_shared_number_(kDynamicSharedNumber + 1) {
  for (const ptx::Symbol& symbol : modules_.definitions()) {
    if (!symbol.function) continue;
    if (symbol.function->is_kernel) lay_out_parameters(*symbol.function);  // Throws if it cannot.
    addresses_[symbol.function] = kCodeBase + functions_.size() * kFunctionSpacing;
    functions_.push_back(symbol);
  }
  routines_.resize(functions_.size());
  for_each_variable(modules_, [this](const auto&, const auto& variable) { place(variable); });
  for_each_variable(modules_, [this](const auto& module, const auto& variable) {
    if (has_buffer(variable)) initialize(module, variable);
  });
}

void Program::place(const ptx::Variable& variable) {
  if (variable.space == ptx::StateSpace::shared) {
    checked_size(variable.size, variable.name);
    addresses_[&variable] =
        variable.is_dynamic_shared() ? kDynamicSharedNumber : next_shared_number_++;
  } else if (has_buffer(variable)) {
    Allocation buffer;
    buffer.kind = variable.managed                              ? MemoryKind::managed
                  : variable.space == ptx::StateSpace::constant ? MemoryKind::constant
                                                                : MemoryKind::variable;
    buffer.size = variable.size;
    if (!variable.name.starts_with('$')) buffer.name = variable_name(variable.name);
    const Allocation* allocation = machine_.memory.allocate(std::move(buffer));
    if (!allocation) throw ptx::Error("no memory is left for `" + std::string(variable.name) + "`");
    addresses_[&variable] = allocation->address;
  }
}

void Program::initialize(const ptx::Module& module, const ptx::Variable& variable) {
  const Allocation& buffer = *machine_.memory.find(addresses_.at(&variable));
  fill_with_zeros(buffer.data, buffer.size);
  std::copy(variable.initial.begin(), variable.initial.end(), buffer.data);
  for (const ptx::Relocation& relocation : variable.relocations) {
    // An undefined symbol, such as a pure virtual function, leaves a null pointer.
    if (const ptx::Symbol* symbol = modules_.resolve(module, relocation.symbol)) {
      const std::uint64_t value = (address_of(*symbol) + relocation.addend) >> relocation.shift;
      std::memcpy(buffer.data + relocation.offset, &value, relocation.size);
    }
  }
  machine_.announce(&Observer::on_host_write, buffer, std::size_t{0}, buffer.size);
}

std::uint64_t Program::address_of(const ptx::Symbol& symbol) const {
  const void* key = symbol.function ? static_cast<const void*>(symbol.function) : symbol.variable;
  const auto entry = addresses_.find(key);
  return entry == addresses_.end() ? 0 : entry->second;
}

const ptx::Symbol* Program::function_at(std::uint64_t address) const {
  const std::uint64_t index = (address - kCodeBase) / kFunctionSpacing;
  return address % kFunctionSpacing == 0 && index < functions_.size() ? &functions_[index]
                                                                      : nullptr;
}

const Routine& Program::routine(const ptx::Symbol& function) {
  const std::size_t index = (address_of(function) - kCodeBase) / kFunctionSpacing;
  const std::lock_guard lock(machine_.decoding);
  if (!routines_[index]) {
    routines_[index] = std::make_unique<Routine>(build_routine(*this, function, machine_));
    routines_[index]->index = index;
  }
  return *routines_[index];
}

Allocation* Program::find_variable(std::string_view name) {
  const ptx::Symbol* symbol = modules_.find(name);
  if (!symbol || !symbol->variable || !has_buffer(*symbol->variable)) return nullptr;
  return machine_.memory.find(address_of(*symbol));
}

const LoadedKernel* Program::find_kernel(std::string_view name) {
  const ptx::Symbol* symbol = modules_.find(name);
  if (!symbol || !symbol->function || !symbol->function->is_kernel) return nullptr;
  const auto [entry, is_new] = kernels_.try_emplace(symbol->function);
  if (is_new) entry->second = load_kernel(*symbol);
  return &entry->second;
}

LoadedKernel Program::load_kernel(const ptx::Symbol& symbol) {
  const ptx::Function& function = *symbol.function;
  LoadedKernel kernel;
  kernel.program = this;
  kernel.symbol = symbol;
  kernel.name = function_name(function.name);
  kernel.target = symbol.module->target;
  const FunctionResources& resources = machine_.resources.of(function.name);
  kernel.registers = resources.registers;
  kernel.spill_bytes = resources.spill_bytes;
  kernel.optimised_local_bytes = resources.frame_bytes;
  if (function.max_threads != 0) kernel.max_threads = function.max_threads;
  kernel.cluster = function.cluster;
  kernel.needs_cluster = function.needs_cluster;
  kernel.parameters = lay_out_parameters(function);
  if (!kernel.parameters.empty()) {
    kernel.parameter_bytes = kernel.parameters.back().offset + kernel.parameters.back().size;
  }

  const ptx::Variable* dynamic = nullptr;
  std::uint32_t dynamic_alignment = 16;
  std::vector<const ptx::Variable*> variables = ptx::reachable_variables(modules_, symbol);
  // The reserved bytes come first, and do not count as the kernel's.
  const auto reserved = std::ranges::find(variables, ptx::kReservedShared, &ptx::Variable::name);
  const bool reserves = reserved != variables.end();
  if (reserves) std::rotate(variables.begin(), reserved, reserved + 1);
  const auto add_shared = [&](const ptx::Variable& variable, std::uint32_t alignment) {
    const auto slot = static_cast<std::uint32_t>(kernel.shared_variables.size() + 1);
    if (slot == SharedAddress::kSlots) throw ptx::Error("there are too many shared variables");
    const auto offset = static_cast<std::uint32_t>(align_up(kernel.static_shared_bytes, alignment));
    const std::uint32_t address =
        SharedAddress{0, slot}.at(offset + (reserves ? 0 : kReservedSharedBytes));
    kernel.shared_variables.push_back({.name = variable_name(variable.name),
                                       .offset = offset,
                                       .size = static_cast<std::uint32_t>(variable.size),
                                       .is_dynamic = variable.is_dynamic_shared(),
                                       .address = address});
    grown_at(kernel.shared_addresses, addresses_.at(&variable)) = address;
    return std::min(offset + variable.size, kMaxKernelBytes);
  };
  for (const ptx::Variable* variable : variables) {
    if (variable->space == ptx::StateSpace::local) {
      kernel.local_bytes = std::min(kernel.local_bytes + variable->size, kMaxKernelBytes);
    } else if (variable->is_dynamic_shared()) {
      if (!dynamic) dynamic = variable;
      dynamic_alignment = std::max(dynamic_alignment, variable->alignment);
      ++kernel.dynamic_arrays;
    } else if (variable->space == ptx::StateSpace::shared) {
      kernel.static_shared_bytes = add_shared(*variable, variable->alignment);
    }
  }
  if (dynamic) add_shared(*dynamic, dynamic_alignment);
  if (reserves) {
    kernel.shared_variables[0].reserved = true;
    kernel.static_shared_bytes -= kReservedSharedBytes;
  }
  return kernel;
}

}  // namespace warpbook::sim
