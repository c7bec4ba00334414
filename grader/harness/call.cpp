#include "harness/call.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "harness/session.hpp"
#include "harness/settings.hpp"
#include "harness/words.hpp"

namespace warpbook {
namespace {

std::array<std::uint32_t, 3> to_array(const Shape& shape) {
  return {static_cast<std::uint32_t>(shape.width), static_cast<std::uint32_t>(shape.height),
          static_cast<std::uint32_t>(shape.depth)};
}

Shape to_shape(const std::uint32_t (&size)[3]) {
  return {static_cast<int>(size[0]), static_cast<int>(size[1]), static_cast<int>(size[2])};
}

// What a repeat can show, it shows as well in a smaller case.
constexpr std::size_t kLargestRepeated = 1 << 17;

bool is_all(std::string_view bytes, char byte) {
  return bytes.empty() ||
         (bytes[0] == byte && bytes.substr(1) == bytes.substr(0, bytes.size() - 1));
}

// Empty for a signal that comes from outside: a user, a scheduler, or a machine short of memory.
Message describe_crash(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return Message{"harness-crash-memory"};
    case SIGABRT:
      return Message{"harness-crash-abort"};
    case SIGFPE:
      return Message{"harness-crash-division"};
    case SIGILL:
    case SIGTRAP:
      return Message{"harness-crash-no-return"};
    case SIGXFSZ:
      return Message{"harness-file-limit"};
    case SIGPIPE:
    case SIGALRM:
    case SIGSYS:
      return Message{"harness-killed", {{"signal", signal}, {"name", strsignal(signal)}}};
    default:
      return {};
  }
}

// The sandbox or the loader gave up before any of the student's code had run.
bool could_not_start(const Exchange& exchange) {
  return exchange.errors.starts_with("bwrap: ") || exchange.errors.starts_with("setpriv: ") ||
         (exchange.code == kNotStarted && exchange.errors.starts_with(settings().program));
}

void require_orderly_end(const detail::Call& call, const Exchange& exchange) {
  const bool is_main = call.request.mode == wire::Mode::run_main;
  switch (exchange.end) {
    case Exchange::End::replied:
      return;
    case Exchange::End::exited:
      if (exchange.code == kWarpbookSimTroubleStatus) {
        fail(Message{"harness-simulator-trouble", {{"errors", exchange.errors}}}, Status::error);
      }
      if (is_main && exchange.reply) return;
      if (could_not_start(exchange)) {
        fail(Message{"harness-not-started", {{"errors", exchange.errors}}}, Status::error);
      }
      fail(Message{"harness-exited-early",
                   {{"status", exchange.code}, {"entry", call.request.entry}}},
           Status::fault);
    case Exchange::End::killed:
      if (const Message crash = describe_crash(exchange.code); !crash.empty()) {
        fail(crash, Status::fault);
      }
      fail(Message{"harness-ended-from-outside",
                   {{"signal", exchange.code}, {"name", strsignal(exchange.code)}}},
           Status::error);
    case Exchange::End::suspended:
      fail(Message{"harness-suspended"}, Status::error);
    case Exchange::End::timed_out:
      fail(Message{"harness-time-limit", {{"seconds", show(session().seconds_for_a_call())}}},
           Status::timeout);
    case Exchange::End::flooded:
      fail(Message{"harness-output-limit", {{"mebibytes", settings().output_mebibytes}}},
           Status::fault);
    case Exchange::End::out_of_memory:
      fail(Message{"harness-memory-limit"}, Status::fault);
    case Exchange::End::too_many_processes:
      fail(Message{"harness-process-limit"}, Status::fault);
    case Exchange::End::garbled:
      fail(Message{"harness-reply-damaged"}, Status::fault);
  }
}

// Hands the outputs to their buffers, and says what is wrong around them, if anything.
Message deliver(const detail::Call& call, const wire::Reply& reply) {
  Message damage;
  std::size_t index = 0;
  for (const wire::Argument& argument : call.request.arguments) {
    if (argument.passing != wire::Passing::pointer) continue;
    const bool is_input = argument.role == wire::Role::input;
    if (index >= reply.buffers.size() ||
        !wire::stands_for(reply.buffers[index].bytes, is_input ? 0 : argument.size)) {
      return Message{"harness-reply-damaged"};
    }
    const wire::ReturnedBuffer& returned = reply.buffers[index];
    const detail::BoundBuffer& buffer = call.buffers[index++];
    buffer.info->name = returned.name;
    buffer.info->call = session().calls;
    buffer.info->argument = buffer.argument;
    if (!is_input) {
      if (buffer.receive) buffer.receive(returned.bytes);
    } else if (returned.unchanged_bytes != argument.size) {
      damage = Message{
          "harness-input-changed",
          {{"name", returned.name}, {"index", returned.unchanged_bytes / buffer.element_bytes}}};
    }
    if (returned.wrote_before || returned.wrote_after) {
      damage = Message{"harness-guard-overwritten",
                       {{"name", returned.name},
                        {"side", returned.wrote_after ? "after" : "before"},
                        {"elements", buffer.elements}}};
    }
  }
  return damage;
}

// A volume's slices are stacked, as in the map of a failure.
void emit_shapes(const detail::Call& call, const wire::Reply& reply) {
  for (std::size_t i = 0; i < std::min(call.buffers.size(), reply.buffers.size()); ++i) {
    const detail::BoundBuffer& buffer = call.buffers[i];
    const std::size_t channels = buffer.info->channel_count();
    const std::size_t cells = buffer.elements / channels;
    const std::size_t width = buffer.info->shape ? buffer.info->shape->width : cells;
    emit("buffer", {{"name", reply.buffers[i].name},
                    {"element_bytes", buffer.element_bytes},
                    {"channels", channels},
                    {"width", width},
                    {"height", width == 0 ? 0 : cells / width}});
  }
}

Result to_result(const Exchange& exchange, const wire::Reply& reply) {
  Result result{exchange.output,     exchange.errors, exchange.code,
                reply.pending_error, reply.returned,  {},
                reply.summary,       reply.steps,     reply.edges};
  for (const WarpbookSimLaunch& launch : reply.launches) {
    result.launches.push_back({{launch.kernel, strnlen(launch.kernel, sizeof launch.kernel)},
                               to_shape(launch.grid),
                               to_shape(launch.block),
                               launch.shared_bytes,
                               launch.busiest_thread_accesses,
                               launch.matrix_multiply_adds,
                               launch.registers,
                               launch.local_bytes,
                               launch.resident_blocks,
                               launch.occupancy,
                               static_cast<OccupancyLimit>(launch.occupancy_limit),
                               launch.bytes_in_flight});
  }
  return result;
}

}  // namespace

namespace detail {

void Call::add_value(wire::Passing passing, const void* bytes, std::size_t size) {
  wire::Argument& argument = request.arguments.emplace_back();
  argument.passing = passing;
  argument.size = size;
  argument.bytes = wire::Bytes::owning({static_cast<const char*>(bytes), size});
}

void Call::add_buffer(const BoundBuffer& buffer, std::string_view contents) {
  if (buffer.info->role != wire::Role::input && !buffer.receive && buffer.elements > 0) {
    fail(Message{"harness-const-output"}, Status::error);
  }
  wire::Argument& argument = request.arguments.emplace_back();
  argument.size = buffer.elements * buffer.element_bytes;
  if (buffer.info->role != wire::Role::output || !is_all(contents, wire::kPoison)) {
    // A case's record outlasts its buffers, but a large case keeps none.
    argument.bytes = wire::without_repeats(contents);
    if (!session().in_large_case) argument.bytes = wire::Bytes::owning(std::string(argument.bytes));
  }
  argument.place = buffer.info->place;
  argument.role = buffer.info->role;
  argument.misalignment =
      static_cast<std::uint32_t>(buffer.info->misalignment * buffer.element_bytes);
  buffers.push_back(buffer);
  buffers.back().argument = request.arguments.size() - 1;
}

Call start_call(wire::Mode mode, const std::string& entry, const Options& options,
                const Configuration& configuration) {
  Call call;
  call.options = options;
  call.request.mode = mode;
  call.request.entry = entry;
  call.request.keeps_error = options.keeps_error;
  call.request.grid = to_array(configuration.grid);
  call.request.block = to_array(configuration.block);
  call.request.shared_bytes = configuration.shared_bytes;
  call.request.simulator = {false,
                            options.failing_allocation,
                            options.failing_copy,
                            options.failing_launch,
                            options.timeline,
                            options.interleaved || options.crowded,
                            false,
                            nullptr,
                            0};
  if (!session().drawing) emit("call", {{"number", ++session().calls}});
  if (!session().drawing && session().calls == settings().traced_call) {
    call.request.simulator.traced = true;
    call.request.simulator.watched_bytes = static_cast<std::uint32_t>(settings().watched_bytes);
    call.request.watched_argument = settings().watched_argument;
    call.request.watched_offset = settings().watched_offset;
  }
  return call;
}

Result perform(const Call& call) {
  std::size_t elements = 0;
  for (const BoundBuffer& buffer : call.buffers) elements = std::max(elements, buffer.elements);
  if (settings().is_repeat && elements > kLargestRepeated) skip();
  Exchange exchange = session().exchange(call.request);
  const bool tolerant = call.options.provokes_error || session().drawing || settings().detailed;
  if (!call.options.provokes_error || !exchange.reply)
    emit("simulator", {}, {exchange.simulator_events});
  emit(call.request.mode == wire::Mode::run_main ? "program-output" : "output", {},
       {exchange.output, exchange.errors});
  require_orderly_end(call, exchange);

  wire::Reply reply = std::move(exchange.reply).value_or(wire::Reply{});
  emit_shapes(call, reply);
  if (!reply.our_error.empty()) fail(reply.our_error, Status::error);
  if (!tolerant && reply.summary.errors > 0) fail(Message{"harness-fault-found"}, Status::fault);
  if (!reply.fault.empty()) {
    if (!tolerant) fail(reply.fault, Status::fault);
  } else if (const Message damage = deliver(call, reply); !damage.empty() && !tolerant) {
    fail(damage, Status::fault);
  }
  if (exchange.code != 0 && !tolerant) {
    fail(Message{"harness-exit-status", {{"status", exchange.code}}});
  }

  Result result = to_result(exchange, reply);
  session().records.push_back(session().in_large_case ? Record{{}, call.options, 0, {}, result}
                                                      : Record{call.request, call.options, elements,
                                                               std::move(reply), result});
  return result;
}

}  // namespace detail

Result run_main(const std::vector<std::string>& arguments, const Options& options) {
  detail::Call call = detail::start_call(wire::Mode::run_main, "main", options);
  call.request.command_line = arguments;
  return detail::perform(call);
}

}  // namespace warpbook
