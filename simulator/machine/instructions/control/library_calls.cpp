// The functions that the driver supplies on a GPU: printf, assert and the device heap.
#include <cstring>

#include "machine/decode/decoder.hpp"
#include "machine/decode/function_scope.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/memory_access.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/control/control_flow.hpp"
#include "machine/instructions/control/device_heap.hpp"
#include "machine/instructions/control/format.hpp"
#include "machine/instructions/families.hpp"
#include "machine/names.hpp"
#include "machine/program.hpp"

namespace warpbook::sim {
namespace {

constexpr std::size_t kMaxPrintedBytes = 8 << 20;
constexpr unsigned kPrintEffort = 512;

// Reads memory on behalf of one lane, with the checks of any load.
class LaneReader final : public FormatArguments {
 public:
  LaneReader(Warp& warp, const Site& site, unsigned lane, std::uint64_t arguments = 0)
      : warp_(warp), site_(site), lane_(lane), next_(arguments) {}

  std::uint64_t next(unsigned size) override {
    ++count_;
    next_ = align_up(next_, size) + size;
    return read(next_ - size, size, true);
  }

  // Unobserved: the text would count as the kernel's own traffic.
  std::string string_at(std::uint64_t address, std::size_t max_length) override {
    std::string text;
    while (text.size() < max_length) {
      const auto character = static_cast<char>(read(address++, 1, false));
      if (character == '\0') break;
      text += character;
    }
    return text;
  }

  void on_host_only_length(std::string_view conversion) override {
    warp_.report(FindingKind::bad_printf, site_, lane_,
                 {"printf-host-only-length", {{"conversion", conversion}}}, {"printf-advice-cast"},
                 Severity::warning);
  }

  [[nodiscard]] unsigned arguments_read() const { return count_; }

 private:
  std::uint64_t read(std::uint64_t address, std::uint32_t size, bool observed) {
    const AccessForm form{.size = size};
    PerLane<std::uint64_t> addresses;
    addresses.fill(address);
    const Access access{.form = form,
                        .site = site_,
                        .lanes = lane_bit(lane_),
                        .addresses = addresses,
                        .observed = observed};
    std::uint64_t bits = 0;
    std::memcpy(&bits, reach(warp_, access)[lane_], size);
    return bits;
  }

  Warp& warp_;
  const Site& site_;
  unsigned lane_;
  std::uint64_t next_;
  unsigned count_ = 0;
};

void call_vprintf(Execution& execution, const Instruction& instruction) {
  const std::vector<Operand>& operands = instruction.operands;
  Launch& launch = execution.warp.launch;
  launch.require(Schedule::in_order);
  std::string pattern;
  std::uint64_t pattern_address = 0;
  launch.announce(&Observer::on_print, execution.warp, execution.lanes);
  for_each_lane(execution.lanes, [&](unsigned lane) {
    const std::uint64_t address = execution.get(operands[1], lane);
    if (address == 0) return execution.set(operands[0], lane, ~std::uint64_t{0});
    LaneReader reader(execution.warp, *instruction.site, lane, execution.get(operands[2], lane));
    if (address != pattern_address || window_of(address) == Window::local) {
      pattern = reader.string_at(address, std::string::npos);
      pattern_address = address;
    }
    const std::string text = format(pattern, reader);
    execution.warp.spend(kPrintEffort);
    if (launch.unprinted_bytes == 0 && launch.printed.size() + text.size() <= kMaxPrintedBytes) {
      launch.printed += text;
    } else {
      launch.unprinted_bytes += text.size();
    }
    execution.set(operands[0], lane, reader.arguments_read());
  });
}

void call_assertfail(Execution& execution, const Instruction& instruction) {
  Warp& warp = execution.warp;
  const unsigned lane = first_lane(execution.lanes);
  const std::string condition = LaneReader(warp, *instruction.site, lane)
                                    .string_at(execution.get(instruction.operands[0], lane), 1024);
  warp.stop(LaunchOutcome::End::assertion, *instruction.site, lane,
            {"stop-assertion", {{"condition", condition}}});
}

void call_malloc(Execution& execution, const Instruction& instruction) {
  for_each_lane(execution.lanes, [&](unsigned lane) {
    const std::uint64_t size = execution.get(instruction.operands[1], lane);
    execution.set(instruction.operands[0], lane,
                  allocate_on_heap(execution.warp, *instruction.site, lane, size));
  });
}

void call_free(Execution& execution, const Instruction& instruction) {
  for_each_lane(execution.lanes, [&](unsigned lane) {
    free_on_heap(execution.warp, *instruction.site, lane,
                 execution.get(instruction.operands[0], lane));
  });
}

struct LibraryFunction {
  std::string_view name;
  std::size_t results, arguments;
  Handler call;
};

constexpr LibraryFunction kLibrary[] = {
    {"vprintf", 1, 2, call_vprintf},
    {"__assertfail", 0, 5, call_assertfail},
    {"malloc", 1, 1, call_malloc},
    {"free", 0, 1, call_free},
};

Handler decode_library_call(Decoder& decoder) {
  decoder.take("uni");
  const std::string_view name = add_call_operands(decoder);
  if (decoder.scope.find(name, decoder.statement.scope)) return nullptr;
  const Instruction& call = decoder.instruction;
  for (const LibraryFunction& function : kLibrary) {
    if (function.name == name && function.results == call.result_count &&
        function.arguments == call.sources().size()) {
      return function.call;
    }
  }
  throw Unsupported{{"unsupported-function", {{"function", function_name(name)}}}};
}

}  // namespace

void add_library_calls(InstructionSet& set) { set.add("call", decode_library_call); }

}  // namespace warpbook::sim
