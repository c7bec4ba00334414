#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

Module* module_of(void** handle) { return reinterpret_cast<Module*>(handle); }

template <class Symbol>
void register_at(const void* host_address, const Symbol& symbol,
                 const char* name = __builtin_FUNCTION()) {
  api([&](Runtime& runtime) { runtime.modules.add(host_address, symbol); }, AfterFault::works,
      name);
}

}  // namespace

// nvcc's start-up code calls these, by these names.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

void** __cudaRegisterFatBinary(void* wrapper) {
  Module* module = nullptr;
  api([&](Runtime& runtime) { module = runtime.modules.add_module(wrapper); }, AfterFault::works);
  return reinterpret_cast<void**>(module);
}

void __cudaRegisterFatBinaryEnd(void** /*module*/) {}

// The module stays loaded for the work that is still queued at exit.
void __cudaUnregisterFatBinary(void** /*module*/) {}

void __cudaRegisterFunction(void** module, const char* host_address, char* /*device_address*/,
                            const char* name, int /*thread_limit*/, uint3* /*thread*/,
                            uint3* /*block*/, dim3* /*block_shape*/, dim3* /*grid_shape*/,
                            int* /*warp_size*/) {
  register_at(host_address, Function{module_of(module), name});
}

void __cudaRegisterVar(void** module, char* host_address, char* /*device_address*/,
                       const char* name, int /*external*/, size_t size, int /*constant*/,
                       int /*global*/) {
  register_at(host_address, Variable{module_of(module), name, nullptr, size});
}

void __cudaRegisterManagedVar(void** module, void** pointer, char* /*device_address*/,
                              const char* name, int /*external*/, size_t /*size*/, int /*constant*/,
                              int /*global*/) {
  register_at(pointer, Variable{module_of(module), name, pointer});
}

// The host is about to touch a __managed__ variable for the first time.
char __cudaInitModule(void** module) {
  const auto load = [&](Runtime& runtime) { runtime.modules.load(*module_of(module)); };
  return api(load, AfterFault::works) == cudaSuccess ? 1 : 0;
}
}
// NOLINTEND(bugprone-reserved-identifier)
