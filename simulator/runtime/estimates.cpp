#include "runtime/estimates.hpp"

#include <array>

#include "runtime/estimates_json.hpp"

namespace warpbook::sim::cudart {
namespace {

using Numbers = std::initializer_list<std::pair<const char*, double>>;

// Far quicker to compile than nested braces.
Json with_numbers(Json json, Numbers numbers) {
  for (const auto& [name, number] : numbers) json[name] = number;
  return json;
}

Json json_of(const KernelActivity::Route& route, const Traffic& traffic) {
  constexpr std::array kSpaces{"global", "constant", "shared", "local"};
  constexpr std::array kKinds{"load", "store", "atomic"};
  const auto& [source, space, kind, buffer] = route;
  Json json = source;
  json["space"] = kSpaces.at(static_cast<std::size_t>(space));
  json["kind"] = kKinds.at(static_cast<std::size_t>(kind));
  json["buffer"] = buffer;
  return with_numbers(json, {{"requests", traffic.requests},
                             {"wavefronts", traffic.wavefronts},
                             {"ideal_wavefronts", traffic.ideal_wavefronts},
                             {"sectors", traffic.sectors},
                             {"ideal_sectors", traffic.ideal_sectors},
                             {"useful_bytes", traffic.useful_bytes},
                             {"l2_requests", traffic.l2_requests},
                             {"l2_lines", traffic.l2_lines},
                             {"l2_sectors", traffic.l2_sectors},
                             {"first_bytes", traffic.first_bytes},
                             {"forgotten_bytes", traffic.forgotten_bytes},
                             {"waits", traffic.waits}});
}

Json json_of(const SourceLine& source, const Instructions& line) {
  Json json = source;
  for (const Pipe pipe : kEveryPipe) {
    json["slots"][name_of(pipe)] = line.slots.at(static_cast<std::size_t>(pipe));
  }
  return with_numbers(json, {{"issues", line.issues},
                             {"float_operations", line.float_operations},
                             {"lanes", line.executions != 0 ? line.lanes / line.executions : 0},
                             {"waits", line.waits}});
}

Json json_of(const TouchedBytes& footprint) {
  return with_numbers(
      {}, {{"bytes", footprint.bytes}, {"scatter", footprint.scatter}, {"runs", footprint.runs}});
}

}  // namespace

std::optional<EstimateRequest> read_estimate_request(const char* json) {
  if (json == nullptr) return std::nullopt;
  const Json request = Json::parse(json);
  const Json& latency = request.at("latency");
  Hardware hardware{request.at("multiprocessors"),
                    request.at("l1_bytes"),
                    request.at("l2_bytes"),
                    {},
                    latency.at("shared"),
                    latency.at("l1"),
                    latency.at("memory"),
                    latency.at("barrier"),
                    latency.at("loop")};
  for (const Pipe pipe : kEveryPipe) {
    hardware.pipe_cycles.at(static_cast<std::size_t>(pipe)) = latency.at("pipes").at(name_of(pipe));
  }
  return EstimateRequest{hardware, request.at("skips_blocks"), request.at("whole_program")};
}

Json json_of(const KernelActivity& activity) {
  const CriticalPath& path = activity.usual_path;
  Json json;
  json["sampled_blocks"] = activity.sampled_blocks;
  json["is_extrapolated"] = activity.is_extrapolated;
  json["path"] = with_numbers({}, {{"cycles", path.cycles},
                                   {"issues", path.issues},
                                   {"miss_cycles", path.miss_cycles},
                                   {"loops", path.loops},
                                   {"barriers", path.barriers},
                                   {"longest_cycles", activity.longest_cycles}});
  for (const auto& [name, queue] :
       {std::pair("at_a_slice", activity.at_a_slice), {"at_a_sector", activity.at_a_sector}}) {
    json[name] = with_numbers(queue.where, {{"turns", queue.turns}});
  }
  for (const auto& [source, line] : activity.instructions) {
    json["instructions"].push_back(json_of(source, line));
  }
  for (const auto& [route, traffic] : activity.traffic) {
    json["traffic"].push_back(json_of(route, traffic));
  }
  for (const auto& [id, use] : activity.buffers) {
    Json& buffer = json["buffers"][std::to_string(id)];
    buffer["read"] = json_of(use.read);
    buffer["written"] = json_of(use.written);
  }
  return json;
}

Json json_of(const Timeline& timeline) {
  // In the order of WarpbookSimStepKind. The later kinds take no time on the GPU.
  constexpr std::array kKinds{"kernel", "copy-to-device", "copy-to-host", "other-work"};
  Json steps = Json::array();
  for (std::size_t index = 0; index < timeline.size(); ++index) {
    const WarpbookSimStep step = timeline.step(index);
    const auto kind = static_cast<std::size_t>(step.kind);
    Json& json = steps.emplace_back(SourceLine{step.file, static_cast<int>(step.line)});
    json["kind"] = kind < kKinds.size()                          ? kKinds.at(kind)
                   : step.kind == WarpbookSimStepKind::host_wait ? "host-wait"
                                                                 : "marker";
    json["name"] = step.name;
    json["stream"] = step.stream;
    json["bytes"] = step.bytes;
    json["pageable"] = step.pageable;
  }
  for (const WarpbookSimEdge& edge : timeline.edges())
    steps[edge.after]["after"].push_back(edge.before);
  return steps;
}

}  // namespace warpbook::sim::cudart
