#include "harness/call.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>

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

// Empty for a signal that comes from outside: a user, a scheduler, or a machine short of memory.
std::string describe_crash(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return "crashed: host code touched memory that is not its own";
    case SIGABRT:
      return "aborted: an assertion failed, an exception was not caught, or the heap is damaged";
    case SIGFPE:
      return "crashed: host code divided an integer by zero";
    case SIGILL:
    case SIGTRAP:
      return "crashed: it may have run off the end of a function that lacks its return";
    case SIGXFSZ:
      return "wrote a file larger than the limit of 256 MiB";
    case SIGPIPE:
    case SIGALRM:
    case SIGSYS:
      return text("was killed by signal ", signal, " (", strsignal(signal), ")");
    default:
      return "";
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
        fail("the simulator could not go on\n" + exchange.errors, Status::error);
      }
      if (is_main && exchange.reply) return;
      if (could_not_start(exchange)) {
        fail("the program could not be started: " + exchange.errors, Status::error);
      }
      fail(text("the program exited with status ", exchange.code, " before ", call.request.entry,
                " had returned\nReturn from the function instead of ending the program."),
           Status::fault);
    case Exchange::End::killed:
      if (const std::string crash = describe_crash(exchange.code); !crash.empty()) {
        fail("the program " + crash, Status::fault);
      }
      fail(text("the program was ended from outside, by signal ", exchange.code, " (",
                strsignal(exchange.code), ")"),
           Status::error);
    case Exchange::End::suspended:
      fail("the program was suspended from outside, and never resumed", Status::error);
    case Exchange::End::timed_out:
      fail(text("still running after the limit of ", settings().case_seconds,
                " seconds\nLook for a loop whose condition never becomes false."),
           Status::timeout);
    case Exchange::End::flooded:
      fail(
          "the program printed more than the limit of 1 MiB\n"
          "Look for a printf in an endless loop, or in every thread of a large launch.",
          Status::fault);
    case Exchange::End::out_of_memory:
      fail("the program used more than the limit of 4 GiB of memory", Status::fault);
    case Exchange::End::too_many_processes:
      fail("the program started more than the limit of 64 processes", Status::fault);
    case Exchange::End::garbled:
      fail("the program damaged its own answer to the check", Status::fault);
  }
}

// Hands the outputs to their buffers, and says what is wrong around them, if anything.
std::string deliver(const detail::Call& call, const wire::Reply& reply) {
  std::string damage;
  std::size_t index = 0;
  for (const wire::Argument& argument : call.request.arguments) {
    if (argument.passing != wire::Passing::pointer) continue;
    if (index >= reply.buffers.size() ||
        reply.buffers[index].bytes.size() != argument.bytes.size()) {
      return "the program damaged its own answer to the check";
    }
    const wire::ReturnedBuffer& returned = reply.buffers[index];
    const detail::BoundBuffer& buffer = call.buffers[index++];
    buffer.info->name = returned.name;
    if (argument.role != wire::Role::input) {
      std::copy(returned.bytes.begin(), returned.bytes.end(),
                static_cast<char*>(buffer.destination));
    } else if (returned.bytes != argument.bytes) {
      const auto offset =
          std::ranges::mismatch(returned.bytes, argument.bytes).in1 - returned.bytes.begin();
      damage = text(returned.name, "[", offset / buffer.element_bytes, "] was changed, but `",
                    returned.name, "` is an input and must stay as it is");
    }
    if (returned.wrote_before || returned.wrote_after) {
      damage = text("memory ", returned.wrote_after ? "past the end" : "before the start", " of `",
                    returned.name, "` was overwritten\nIt has ",
                    counted(buffer.elements, "element"), ".");
    }
  }
  return damage;
}

// A volume's slices are stacked, as in the map of a failure.
void emit_shapes(const detail::Call& call, const wire::Reply& reply) {
  for (std::size_t i = 0; i < std::min(call.buffers.size(), reply.buffers.size()); ++i) {
    const detail::BoundBuffer& buffer = call.buffers[i];
    const std::size_t channels = std::max<std::size_t>(buffer.info->channels.size(), 1);
    const std::size_t cells = buffer.elements / channels;
    const std::size_t width = buffer.info->shape ? buffer.info->shape->width : cells;
    emit("buffer", {reply.buffers[i].name, show(buffer.element_bytes), show(channels), show(width),
                    show(width == 0 ? 0 : cells / width)});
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
                               launch.matrix_multiply_adds});
  }
  return result;
}

}  // namespace

namespace detail {

void Call::add_bytes(wire::Passing passing, const void* bytes, std::size_t size) {
  wire::Argument& argument = request.arguments.emplace_back();
  argument.passing = passing;
  if (size > 0) argument.bytes.assign(static_cast<const char*>(bytes), size);
}

void Call::add_buffer(const BoundBuffer& buffer, const void* bytes) {
  if (buffer.info->role != wire::Role::input && buffer.destination == nullptr &&
      buffer.elements > 0) {
    fail("The check declares an output as const", Status::error);
  }
  add_bytes(wire::Passing::pointer, bytes, buffer.elements * buffer.element_bytes);
  wire::Argument& argument = request.arguments.back();
  argument.place = buffer.info->place;
  argument.role = buffer.info->role;
  argument.misalignment =
      static_cast<std::uint32_t>(buffer.info->misalignment * buffer.element_bytes);
  buffers.push_back(buffer);
}

Call start_call(wire::Mode mode, const std::string& entry, const Options& options,
                const Configuration& configuration) {
  Call call;
  call.options = options;
  call.request.mode = mode;
  call.request.entry = entry;
  call.request.grid = to_array(configuration.grid);
  call.request.block = to_array(configuration.block);
  call.request.shared_bytes = configuration.shared_bytes;
  call.request.simulator = {false,
                            options.failing_allocation,
                            options.failing_copy,
                            options.failing_launch,
                            options.timeline,
                            options.interleaved || options.crowded};
  return call;
}

Result perform(const Call& call) {
  Exchange exchange = session().exchange(call.request);
  const bool tolerant = call.options.provokes_error || session().drawing || settings().detailed;
  if (!call.options.provokes_error || !exchange.reply)
    emit("simulator", {exchange.simulator_events});
  emit(call.request.mode == wire::Mode::run_main ? "program-output" : "output",
       {exchange.output, exchange.errors});
  require_orderly_end(call, exchange);

  wire::Reply reply = std::move(exchange.reply).value_or(wire::Reply{});
  emit_shapes(call, reply);
  if (!reply.our_error.empty()) fail(reply.our_error, Status::error);
  if (!tolerant && reply.summary.errors > 0) fail("the simulator found a fault", Status::fault);
  if (!reply.failed_with.empty()) {
    if (!tolerant) fail(text(call.request.entry, " ended with ", reply.failed_with), Status::fault);
  } else if (const std::string damage = deliver(call, reply); !damage.empty() && !tolerant) {
    fail(damage, Status::fault);
  }
  if (exchange.code != 0 && !tolerant) {
    fail(text("the program exited with status ", exchange.code, ", which means failure"));
  }

  std::size_t elements = 0;
  for (const BoundBuffer& buffer : call.buffers) elements = std::max(elements, buffer.elements);
  Result result = to_result(exchange, reply);
  session().records.push_back({call.request, call.options, elements, std::move(reply), result});
  return result;
}

}  // namespace detail

Result run_main(const std::vector<std::string>& arguments, const Options& options) {
  detail::Call call = detail::start_call(wire::Mode::run_main, "main", options);
  call.request.command_line = arguments;
  return detail::perform(call);
}

std::string program_bytes() {
  std::ostringstream bytes;
  bytes << std::ifstream(settings().program, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace warpbook
