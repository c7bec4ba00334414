#include "machine/lazy_pages.hpp"
#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

// The functions of warpbook_sim.h.

void warpbook_sim_name_buffer(const void* device_pointer, const char* name) {
  const auto give_name = [&](Runtime& runtime) {
    Allocation* buffer = runtime.buffers.near(device_pointer);
    if (buffer == nullptr || address_of(device_pointer) - buffer->address > buffer->size) return;
    buffer->name = name;
    buffer->lead = address_of(device_pointer) - buffer->address;
  };
  api(give_name, AfterFault::works);
}

void warpbook_sim_bound_host_buffer(const void* start, std::uint64_t size) {
  api([&](Runtime& runtime) { runtime.buffers.bound_pageable(start, size); }, AfterFault::works);
}

void warpbook_sim_mark_unwritten(const void* device_pointer) {
  const auto discard = [&](Runtime& runtime) {
    // The poison may still be queued.
    runtime.queue.run_all();
    if (const Allocation* buffer = runtime.buffers.holding(device_pointer)) {
      for (Observer* observer : runtime.observers) observer->on_discard(*buffer);
    }
  };
  api(discard, AfterFault::works);
}

void warpbook_sim_repeat_start(const void* device_pointer, std::uint64_t bytes) {
  const auto repeat = [&](Runtime& runtime) {
    runtime.queue.run_all();
    const Allocation* buffer = runtime.buffers.holding(device_pointer);
    if (buffer == nullptr) return;
    const std::size_t offset = address_of(device_pointer) - buffer->address;
    const std::size_t size = buffer->size - offset;
    if (bytes >= size) return;
    fill_with_copies(buffer->data + offset, size, {buffer->data + offset, bytes});
    for (Observer* observer : runtime.observers) observer->on_host_write(*buffer, offset, size);
  };
  api(repeat, AfterFault::works);
}

void warpbook_sim_begin_call(const WarpbookSimOptions* options) {
  const auto begin = [&](Runtime& runtime) {
    runtime.drain_silently();
    runtime.buffers.excuse_live();
    runtime.trial = {};
    runtime.trial.running = true;
    runtime.trial.options = *options;
    runtime.timeline.restart(options->timeline || runtime.settings.estimate);
    runtime.tracer.begin_call(*options, runtime.buffers.holding(options->watched_element));
    runtime.access_log.begin_call(options->traced);
    runtime.guard.renew_steps();
    runtime.report.restart(options->skip_kernels);
  };
  api(begin, AfterFault::works);
}

void warpbook_sim_end_call(WarpbookSimSummary* summary) {
  const auto end = [&](Runtime& runtime) {
    runtime.drain_silently();
    runtime.report.flush_launches();
    if (runtime.settings.estimate) runtime.report.issued(runtime.timeline);
    runtime.tracer.end_call();
    *summary = runtime.trial.summary;
    summary->leaks = runtime.report_leaks();
    summary->errors = runtime.report.errors();
    summary->launches = static_cast<std::uint32_t>(runtime.trial.launches.size());
    summary->steps = static_cast<std::uint32_t>(runtime.timeline.size());
    summary->edges = static_cast<std::uint32_t>(runtime.timeline.edges().size());
    runtime.timeline.stop();
    runtime.buffers.excuse_live();
    runtime.trial.running = false;
    runtime.trial.options = {};
  };
  api(end, AfterFault::works);
}

void warpbook_sim_get_launch(std::uint32_t index, WarpbookSimLaunch* launch) {
  api([&](Runtime& runtime) { *launch = runtime.trial.launches.at(index); }, AfterFault::works);
}

void warpbook_sim_get_step(std::uint32_t index, WarpbookSimStep* step) {
  api([&](Runtime& runtime) { *step = runtime.timeline.step(index); }, AfterFault::works);
}

void warpbook_sim_get_edge(std::uint32_t index, WarpbookSimEdge* edge) {
  api([&](Runtime& runtime) { *edge = runtime.timeline.edges().at(index); }, AfterFault::works);
}
