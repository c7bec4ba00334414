#include <set>

#include "bf16_product.hpp"
#include "optimised_ptx.hpp"

namespace warpbook {
namespace {

bool starts_copy(const PtxInstruction& instruction) {
  return instruction.is("cp.async.ca") || instruction.is("cp.async.cg");
}

bool completes_copy(const PtxInstruction& instruction, int commits_since) {
  if (instruction.is_guarded) return false;
  return instruction.is("cp.async.wait_all") ||
         (instruction.is("cp.async.wait_group") &&
          commits_since > std::stoi(instruction.operands[0], nullptr, 0));
}

// Whether some path leads from a copy to a product, past no wait for that copy. Every branch may go
// either way, and a path that cannot be followed counts, so no answer that overlaps them is missed.
bool may_multiply_during_copy(const PtxFunction& function) {
  constexpr int kMostCommits = 64;
  const std::vector<PtxInstruction>& code = function.instructions;
  std::vector<std::pair<std::size_t, int>> open;  // A place, and the commits since the copy.
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (starts_copy(code[at])) open.emplace_back(at, 0);
  }
  std::set<std::pair<std::size_t, int>> seen;
  while (!open.empty()) {
    auto [at, commits] = open.back();
    open.pop_back();
    if (at == code.size() || !seen.emplace(at, commits).second) continue;
    const PtxInstruction& here = code[at];
    if (here.is("mma.") || here.is("wmma.mma")) return true;
    if (here.is("call") || here.is("brx") || (here.is("ret") && !function.is_kernel)) return true;
    if (completes_copy(here, commits)) continue;
    if (here.is("cp.async.commit_group") && !here.is_guarded && commits < kMostCommits) ++commits;
    for (std::size_t to = 0; here.is("bra") && to < code.size(); ++to) {
      if (std::ranges::count(code[to].labels, here.operands[0]) > 0) open.emplace_back(to, commits);
    }
    if (here.is_guarded || !(here.is("bra") || here.is("ret"))) open.emplace_back(at + 1, commits);
  }
  return false;
}

constexpr Sizes kLastSmallCase{128, 128, 320};

CASES(DoubleBuffering, multiples_of(64, 64, {{64, 64, 256}, kLastSmallCase}));

TEST_P(DoubleBuffering, Multiplies) {
  const Sizes sizes = GetParam();
  require_tensor_cores(expect_matmul_bf16(sizes, Message{"ch17-which-buffer"}), sizes);
  if (on_gpu() || sizes.k != kLastSmallCase.k) return;
  require(uses_instruction("cp.async.ca") || uses_instruction("cp.async.cg"),
          Message{"ch17-no-cp-async"});
  if (std::ranges::none_of(optimised_ptx(), may_multiply_during_copy)) {
    fail(Message{"ch17-no-overlap"}, Status::over_budget);
  }
}

}  // namespace
}  // namespace warpbook
