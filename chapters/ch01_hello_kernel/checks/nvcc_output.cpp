#include "printing.hpp"

namespace warpbook {
namespace {

// The manifest gives the program's name: under any other, the build has already failed.
TEST_F(Case, ProgramGreets) { expect_gpu_greeting(); }

}  // namespace
}  // namespace warpbook
