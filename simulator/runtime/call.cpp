#include "runtime/call.hpp"

#include <utility>

#include "machine/names.hpp"
#include "runtime/handles.hpp"

namespace warpbook::sim::cudart {

HostSite Call::site() {
  if (state_.site == HostSite{}) state_.site = HostSite::capture();
  return state_.site;
}

ActionPtr Call::action(Action details) {
  if (details.name.empty()) details.name = name();
  details.site = site();
  details.serial = next_handle();
  return std::make_shared<const Action>(std::move(details));
}

void Call::report_misuse(FindingKind kind, const Message& message, const Message& advice,
                         Severity severity) {
  findings_.add({kind, severity, site().resolve(), with(message, {{"call", name()}}), advice});
}

void Call::refuse(cudaError_t error, FindingKind kind, const Message& message,
                  const Message& advice) {
  report_misuse(kind, message, advice);
  throw Failure{error};
}

void Call::run_callback(const std::function<void()>& function) {
  const State call = state_;
  const ThreadState caller = thread();
  thread().in_callback = true;
  function();
  state_ = call;
  thread() = caller;
}

}  // namespace warpbook::sim::cudart
