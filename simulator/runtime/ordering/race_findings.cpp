#include "runtime/ordering/race_findings.hpp"

#include "analyses/naming.hpp"

namespace warpbook::sim::cudart {
namespace {

std::string name_operation(const Operation& operation) {
  const Action& action = *operation.action;
  if (action.kind == WarpbookSimStepKind::kernel) return "the kernel `" + action.name + "`";
  return action.name.starts_with("cudaGraph") ? "the node from " + action.name
                                              : "the " + action.name;
}

std::string name_with_place(const Operation& operation) {
  return name_operation(operation) + " " + name_place(operation.action->site.resolve());
}

std::string name_byte(const Byte& byte) {
  return "byte " + std::to_string(byte.offset - byte.buffer->lead) + " of " +
         describe(*byte.buffer);
}

std::string verb(bool writes, const Operation* operation = nullptr) {
  if (operation != nullptr && operation->action->name == "cudaFreeAsync") return " frees ";
  return writes ? " writes " : " reads ";
}

struct Explanation {
  const char* cause;
  const char* advice;
};

Explanation explain_race(const Origin& first, const Origin& second) {
  if (first.graph_launch != 0 && first.graph_launch == second.graph_launch) {
    return {"No edge of their graph makes one wait for the other",
            "Make one node depend on the other. In a capture, that takes one stream for both, or "
            "cudaEventRecord after the first and cudaStreamWaitEvent before the second."};
  }
  if ((first.legacy_stream && !second.blocking_stream) ||
      (second.legacy_stream && !first.blocking_stream)) {
    return {
        "One is in the default stream, which does not take turns with a cudaStreamNonBlocking "
        "stream",
        "Give both the same stream, or wait for the first with cudaStreamSynchronize or an "
        "event. A call that names no stream uses the default one."};
  }
  return {"They are in different streams and nothing makes one wait for the other",
          "Put both in one stream, or call cudaEventRecord after the first and then "
          "cudaStreamWaitEvent before the second. If they are meant to be independent, give each "
          "its own part of the buffer."};
}

}  // namespace

Finding race_between(const Operation& first, const Operation& second, const Conflict& conflict) {
  const auto [cause, advice] = explain_race(first.origin, second.origin);
  const SourceLine where = second.action->site.resolve(), other = first.action->site.resolve();
  const std::string rival =
      where == other ? "an earlier call from this line" : name_with_place(first);
  return {FindingKind::race,
          Severity::error,
          where.line != 0 ? where : other,
          capitalised(name_operation(second)) + verb(conflict.second_writes, &second) +
              name_byte(conflict.byte) + ", and " + rival + verb(conflict.first_writes, &first) +
              "it. " + cause + ", so the result depends on which comes first.",
          advice,
          where.line != 0 && other.line != 0 ? std::optional(other) : std::nullopt};
}

Finding race_with_host(const Operation& pending, const HostSite& host, const Conflict& conflict) {
  const SourceLine where = host.resolve(), other = pending.action->site.resolve();
  return {FindingKind::race,
          Severity::error,
          where.line != 0 ? where : other,
          "Host code" + verb(conflict.second_writes) + name_byte(conflict.byte) + ", and " +
              name_with_place(pending) + verb(conflict.first_writes) +
              "it. That call only queued the work, and the host has not waited for it to finish.",
          conflict.second_writes
              ? "Before reusing pinned memory, wait for the work that uses it, with "
                "cudaStreamSynchronize or with cudaEventSynchronize on an event recorded after it."
              : "Before reading the result, call cudaStreamSynchronize on that stream, or "
                "cudaEventSynchronize on an event recorded after that call.",
          where.line != 0 && other.line != 0 ? std::optional(other) : std::nullopt};
}

}  // namespace warpbook::sim::cudart
