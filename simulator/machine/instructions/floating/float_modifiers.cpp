#include "machine/instructions/floating/float_modifiers.hpp"

#include <cfenv>

#include "machine/instructions/lanewise.hpp"

namespace warpbook::sim {
namespace {

// The call through a pointer keeps the compiler from moving arithmetic out of the mode.
template <int kMode>
void run_rounded(Execution& execution, const Instruction& instruction) {
  std::fesetround(kMode);
  instruction.inner(execution, instruction);
  std::fesetround(FE_TONEAREST);
}

}  // namespace

Handler take_rounding(Decoder& decoder, Handler handler) {
  const Handler rounded[] = {handler, run_rounded<FE_TOWARDZERO>, run_rounded<FE_DOWNWARD>,
                             run_rounded<FE_UPWARD>};
  decoder.instruction.inner = handler;
  return rounded[decoder.take_one_of({"rn", "rz", "rm", "rp"}).value_or(0)];
}

Handler flush_subnormals() {
  return handler_for(
      [](std::uint32_t bits) { return (bits & 0x7F80'0000) == 0 ? bits & 0x8000'0000 : bits; });
}

Handler saturate(ptx::Type type) {
  return with_float(type, []<class T>(T) {
    return handler_for([](T a) -> T { return a > 1 ? 1 : (a > 0 ? a : 0); });
  });
}

}  // namespace warpbook::sim
