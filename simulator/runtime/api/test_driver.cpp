#include "runtime/runtime.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

// The functions of warpbook_sim.h.

void warpbook_sim_name_buffer(const void* device_pointer, const char* name) {
  const auto give_name = [&] {
    Allocation* buffer = runtime().buffers.near(device_pointer);
    if (buffer == nullptr || address_of(device_pointer) - buffer->address > buffer->size) return;
    buffer->name = name;
    buffer->lead = address_of(device_pointer) - buffer->address;
  };
  api(give_name, AfterFault::works);
}

void warpbook_sim_mark_unwritten(const void* device_pointer) {
  const auto discard = [&] {
    // The poison may still be queued.
    runtime().queue.run_all();
    if (const Allocation* buffer = runtime().buffers.holding(device_pointer)) {
      for (Observer* observer : runtime().observers) observer->on_discard(*buffer);
    }
  };
  api(discard, AfterFault::works);
}

void warpbook_sim_begin_call(const WarpbookSimOptions* options) {
  const auto begin = [&] {
    Runtime& state = runtime();
    state.drain_silently();
    state.buffers.excuse_live();
    state.trial = {};
    state.trial.running = true;
    state.trial.options = *options;
    state.timeline.restart(options->timeline);
    state.races.guard().renew_steps();
    state.report.restart(options->skip_kernels);
  };
  api(begin, AfterFault::works);
}

void warpbook_sim_end_call(WarpbookSimSummary* summary) {
  const auto end = [&] {
    Runtime& state = runtime();
    state.drain_silently();
    state.report.flush_launches();
    if (const auto& site = state.trial.last_copy_to_host) state.report.copied_to_host(*site);
    *summary = state.trial.summary;
    summary->leaks = state.report_leaks();
    summary->errors = state.report.errors();
    summary->launches = static_cast<std::uint32_t>(state.trial.launches.size());
    summary->steps = static_cast<std::uint32_t>(state.timeline.size());
    summary->edges = static_cast<std::uint32_t>(state.timeline.edges().size());
    state.timeline.stop();
    state.buffers.excuse_live();
    state.trial.running = false;
    state.trial.options = {};
  };
  api(end, AfterFault::works);
}

void warpbook_sim_get_launch(std::uint32_t index, WarpbookSimLaunch* launch) {
  api([&] { *launch = runtime().trial.launches.at(index); }, AfterFault::works);
}

void warpbook_sim_get_step(std::uint32_t index, WarpbookSimStep* step) {
  api([&] { *step = runtime().timeline.step(index); }, AfterFault::works);
}

void warpbook_sim_get_edge(std::uint32_t index, WarpbookSimEdge* edge) {
  api([&] { *edge = runtime().timeline.edges().at(index); }, AfterFault::works);
}
