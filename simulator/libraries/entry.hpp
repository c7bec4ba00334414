// What the stand-ins' exported functions have in common.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>

#include "runtime/libraries/library_call.hpp"

namespace warpbook::sim::libraries {

using cudart::Failure;
using cudart::Layout;
using cudart::LibraryCall;
using cudart::Operand;
using cudart::OperandMemory;
using cudart::OperandUse;

// Runs the body of an exported function, which ends it early by throwing a status.
template <class Status>
Status run_exported(const char* name, Status if_runtime_fails,
                    const std::function<void(LibraryCall&)>& body) {
  Status status = Status::success;
  cudart::warpbook_sim_library_call(name, [&](LibraryCall& call) {
    try {
      body(call);
    } catch (const Status& thrown) {
      status = thrown;
    } catch (const Failure&) {
      status = if_runtime_fails;
    }
  });
  return status;
}

// Makes a finding at the call's line, and ends the call with `status`.
template <class Status>
[[noreturn]] void refuse(LibraryCall& call, Status status, const Message& message,
                         const Message& advice) {
  call.report(FindingKind::bad_library_call, message, advice);
  throw Status{status};
}

// A library's handles. None is used twice, so a destroyed one is told from one that never was.
template <class T, auto kNotInitialized>
class LibraryHandles {
 public:
  explicit LibraryHandles(const char* creator) : creator_(creator) {}

  void* add(T object) {
    void* handle = reinterpret_cast<void*>(kFirst + objects_.size() * 16);
    objects_[handle] = std::make_unique<T>(std::move(object));
    return handle;
  }

  T& find(LibraryCall& call, const void* handle) const {
    const auto entry = objects_.find(handle);
    if (entry == objects_.end()) {
      refuse(call, kNotInitialized, {"library-unknown-handle", {{"creator", creator_}}},
             {"library-advice-create", {{"creator", creator_}}});
    }
    if (entry->second == nullptr) {
      call.report(FindingKind::use_after_free, {"library-destroyed-handle"},
                  {"library-advice-destroy-last"});
      throw decltype(kNotInitialized){kNotInitialized};
    }
    return *entry->second;
  }

  void destroy(LibraryCall& call, const void* handle) {
    find(call, handle);
    objects_[handle] = nullptr;
  }

 private:
  // Unlike anything that an uninitialised variable is likely to hold.
  static constexpr std::uintptr_t kFirst = 0x7ab1e0000000;

  const char* creator_;
  std::map<const void*, std::unique_ptr<T>> objects_;
};

}  // namespace warpbook::sim::libraries
