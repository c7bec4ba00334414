#include "bytes.hpp"

namespace warpbook {
namespace {

void expect_places(const Bytes& bytes, unsigned char wanted) {
  std::vector<int> expected;
  for (int i = 0; i < std::ssize(bytes); ++i) {
    if (bytes[i] == wanted) expected.push_back(i);
  }
  auto places = output<int>(std::max<std::size_t>(expected.size(), 1));
  auto found = output<int>(1);
  call("find_all", input(bytes), static_cast<int>(bytes.size()), wanted, places, found);
  expect_equal(found, {static_cast<int>(expected.size())});
  if (expected.empty()) return;
  std::ranges::sort(places.values);
  expect_equal(places, expected, Message{"ch05-any-order"});
}

CASES(TakeATicket, samples());

TEST_P(TakeATicket, ListsEveryMatch) {
  const Bytes bytes = bytes_of(GetParam());
  expect_places(bytes, bytes.back());
  expect_places(bytes, bytes.back() ^ 1);
}

}  // namespace
}  // namespace warpbook
