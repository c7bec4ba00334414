#include "machine/instructions/scalar.hpp"

#include "machine/execution.hpp"

namespace warpbook::sim {
namespace {

void run_scalar(Execution& execution, const Instruction& instruction) {
  const auto& function = instruction.details_as<ScalarFunction>();
  const std::span<const Operand> sources = instruction.sources();
  for_each_lane(execution.lanes, [&](unsigned lane) {
    Values values{};
    for (std::size_t i = 0; i < sources.size(); ++i) values[i] = execution.get(sources[i], lane);
    const Results results = function(values);
    execution.set(instruction.operands[0], lane, results.first);
    if (instruction.result_count > 1) execution.set(instruction.operands[1], lane, results.second);
  });
}

}  // namespace

[[gnu::noinline]] Handler scalar(Decoder& decoder, ScalarFunction function) {
  decoder.set_details(std::move(function));
  return run_scalar;
}

[[gnu::noinline]] Handler scalar(Decoder& decoder, std::initializer_list<ptx::Type> types,
                                 ScalarFunction function) {
  decoder.add_operands(types);
  return scalar(decoder, std::move(function));
}

}  // namespace warpbook::sim
