#include "bytes.hpp"

namespace warpbook {
namespace {

const Message kAdvice{"ch05-high-bytes"};

TEST_F(Case, CountsWords) {
  for (const std::string_view word : {"coffee", "café", "直方图"}) {
    relabel(text("\"", word, "\""));
    expect_histogram({word.begin(), word.end()}, output<unsigned>(256), kAdvice);
  }
}

CASES(SignedChar, samples());

TEST_P(SignedChar, CountsEveryByte) {
  expect_histogram(bytes_of(GetParam()), output<unsigned>(256), kAdvice);
}

}  // namespace
}  // namespace warpbook
