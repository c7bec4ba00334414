#include "bytes.hpp"

namespace warpbook {
namespace {

CASES(OlderCard, samples());

TEST_P(OlderCard, CountsTheMatches) {
  const Bytes bytes = bytes_of(GetParam());
  const std::vector<unsigned> counts = count_on_cpu(bytes);
  for (const unsigned char wanted : Bytes{bytes.back(), 0}) {
    auto total = output<unsigned>(1);
    call("count_matches", input(bytes), GetParam().n, wanted, total);
    expect_equal(total, {counts[wanted]}, "Does every lane's match reach the total on this GPU?");
  }
}

// Both ways give the same total, so this looks at the PTX in the program.
TEST_F(Case, KeepsTheIntrinsicWhereItExists) {
  const std::string program = program_bytes();
  if (program.find(".target sm_80") == std::string::npos) return;
  relabel("looking for __reduce_add_sync");
  require(program.find("redux.sync.add") != std::string::npos,
          "the program does not use it, though this GPU has it\n"
          "Keep the fast way for sm_80 and later. There, __CUDA_ARCH__ is 800 or more.");
}

}  // namespace
}  // namespace warpbook
