#include "harness/compare.hpp"

#include <algorithm>

#include "harness/session.hpp"

namespace warpbook::detail {
namespace {

void emit_comparison(const Mismatch& mismatch) {
  std::string states, actual, expected;
  for (std::size_t i = 0; i < mismatch.cells.size(); ++i) {
    states += static_cast<char>(mismatch.cells[i]);
    actual += mismatch.actual(i) + ' ';
    expected += mismatch.expected(i) + ' ';
  }
  emit("comparison", {{"name", mismatch.buffer.name}}, {states, actual, expected});
}

}  // namespace

void require_same_size(std::size_t actual, std::size_t expected) {
  if (actual == expected) return;
  fail(Message{"harness-sizes-differ", {{"actual", actual}, {"expected", expected}}},
       Status::error);
}

void conclude(const Mismatch& mismatch, const Text& advice) {
  if (settings().detailed) emit_comparison(mismatch);
  const auto wrong =
      std::ranges::find_if(mismatch.cells, [](Cell cell) { return cell != Cell::right; });
  if (wrong == mismatch.cells.end()) return;
  const std::size_t index = wrong - mismatch.cells.begin();
  emit("wrong-element", {{"name", element_name(mismatch.buffer, index)},
                         {"index", index},
                         {"bytes", mismatch.element_bytes},
                         {"call", mismatch.buffer.call},
                         {"argument", mismatch.buffer.argument},
                         {"expected", mismatch.expected(index)},
                         {"actual", mismatch.actual(index)}});
  const std::vector<Record>& records = session().records;
  fail(describe(mismatch, records.empty() ? nullptr : &records.back().result, advice));
}

}  // namespace warpbook::detail
