#include "printing.hpp"

namespace warpbook {
namespace {

// The simulator is an sm_75 GPU that runs only PTX, and PTX that suits it suits every later GPU.
TEST_F(Case, ProgramGreetsOnTheOldestCard) { expect_gpu_greeting(); }

}  // namespace
}  // namespace warpbook
