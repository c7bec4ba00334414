#pragma once

#include <deque>
#include <map>
#include <optional>

#include "machine/device.hpp"
#include "ptx/fat_binary.hpp"
#include "runtime/call.hpp"
#include "runtime/report.hpp"
#include "runtime/settings.hpp"

namespace warpbook::sim::cudart {

struct Module;

// A __device__, __constant__ or __managed__ variable.
struct Variable {
  Module* module;
  const char* name;
  void** managed_pointer;  // The host reaches a __managed__ variable through this.
  std::size_t size = 0;
};

// A __global__ function, with what cudaFuncSetAttribute has said about it.
struct Function {
  Module* module;
  const char* name;
  const Kernel* kernel = nullptr;  // Null until it is first used.
  std::optional<int> max_dynamic_shared_bytes = {};
  int carveout = -1;
  bool allows_large_clusters = false;
};

// The device code of one source file, or of one device link.
struct Module {
  const void* wrapper;
  Program* program = nullptr;
  std::optional<ptx::ImageError> left_out = {};  // Why some of its code is not in `program`.
};

// What nvcc's start-up code registers, by host address. A module is loaded on first use.
class Modules {
 public:
  Modules(Device& device, const Settings& settings, Call& call, Report& report)
      : device_(device), settings_(settings), call_(call), report_(report) {}

  Module* add_module(const void* wrapper) { return &modules_.emplace_back(Module{wrapper}); }
  void add(const void* address, const Function& function) { functions_[address] = function; }
  void add(const void* address, const Variable& variable) {
    variables_[address] = variable;
    if (variable.managed_pointer == nullptr) device_.add_host_shadow(address, variable.size);
  }

  void load(Module& module);
  Function& function(const void* host_address);
  // For a launch from device code, which may name a kernel that the host has never used.
  [[nodiscard]] Function function_of(const Kernel& kernel) const;
  // Null if no variable was registered at this address.
  Allocation* variable(const void* host_address);
  // Any kernel may use a __managed__ variable, by its name.
  void claim_managed(std::vector<Claim>& claims);
  // Variables get their initial values again.
  void reset();

 private:
  [[noreturn]] void fail_to_find(const Module& module, const char* name);
  Allocation& storage_of(const Variable& variable);

  Device& device_;
  const Settings settings_;
  bool has_resources_ = false;
  Call& call_;
  Report& report_;
  std::deque<Module> modules_;
  std::map<const void*, Function> functions_;
  std::map<const void*, Variable> variables_;
};

}  // namespace warpbook::sim::cudart
