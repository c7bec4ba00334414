#include "runtime/kernels/printf_buffer.hpp"

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

TEST(PrintfBuffer, KeepsTheNewestTextOnceItIsFull) {
  const MemoryFile output;
  PrintfBuffer printed(output.get());
  EXPECT_EQ(printed.append(std::string(PrintfBuffer::kCapacity, 'a')), 0);
  EXPECT_EQ(printed.append("b"), 0);
  EXPECT_EQ(printed.append("c"), PrintfBuffer::kCapacity + 1);
  printed.flush();
  EXPECT_EQ(output.text(), "c");
}

}  // namespace
}  // namespace warpbook::sim::cudart
