#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "runtime/failure.hpp"

namespace warpbook::sim::cudart {

// Handles are numbers that are never used twice, so a stale or stray one is always an error.
inline std::uintptr_t next_handle() {
  static std::uintptr_t last = 0x10000;
  return last += 16;
}

// The objects behind one of the API's opaque handle types.
template <class Handle, class T, cudaError_t kUnknown = cudaErrorInvalidResourceHandle>
class Handles {
 public:
  Handle add(std::shared_ptr<T> object = std::make_shared<T>()) {
    const auto handle = reinterpret_cast<Handle>(next_handle());
    objects_[handle] = std::move(object);
    return handle;
  }

  [[nodiscard]] bool contains(Handle handle) const { return objects_.contains(handle); }

  T& operator[](Handle handle) const { return *shared(handle); }
  [[nodiscard]] const std::shared_ptr<T>& shared(Handle handle) const {
    const auto entry = objects_.find(handle);
    require(entry != objects_.end(), kUnknown);
    return entry->second;
  }

  void remove(Handle handle) { require(objects_.erase(handle) == 1, kUnknown); }

 private:
  std::map<Handle, std::shared_ptr<T>> objects_;
};

}  // namespace warpbook::sim::cudart
