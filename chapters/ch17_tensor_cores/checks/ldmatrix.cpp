#include <set>

#include "bf16_product.hpp"
#include "optimised_ptx.hpp"

namespace warpbook {
namespace {

// Whether a factor of some mma comes from an ordinary load, at most by way of packing.
bool loads_factor_by_hand(const PtxFunction& function) {
  constexpr std::size_t kSums = 4;  // An mma's first operands, and again its last.
  std::set<std::string> loaded;
  const auto is_loaded = [&](const std::string& operand) { return loaded.contains(operand); };
  for (const PtxInstruction& each : function.instructions) {
    const std::vector<std::string>& operands = each.operands;
    if (each.is("ld.shared") || each.is("ld.global")) {
      loaded.insert(operands.begin(), operands.end() - 1);
    } else if ((each.is("mov.") || each.is("prmt.")) && is_loaded(operands.back())) {
      loaded.insert(operands.front());
    } else if (each.is("mma.") && operands.size() > 2 * kSums &&
               std::any_of(operands.begin() + kSums, operands.end() - kSums, is_loaded)) {
      return true;
    }
  }
  return false;
}

CASES(Ldmatrix, multiples_of(32, 32, {{160, 96, 128}}));

TEST_P(Ldmatrix, Multiplies) {
  require_tensor_cores(expect_matmul_bf16(GetParam(), Message{"ch17-squares"}), GetParam());
  if (on_gpu()) return;
  require(!uses_instruction("wmma.mma"), Message{"ch17-wmma"});
  require(
      uses_instruction("ldmatrix") && std::ranges::none_of(optimised_ptx(), loads_factor_by_hand),
      Message{"ch17-no-ldmatrix"});
}

}  // namespace
}  // namespace warpbook
