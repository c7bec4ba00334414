#include "harness/lines.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "harness/words.hpp"

namespace warpbook {
namespace {

constexpr std::size_t kListedLines = 4;
constexpr std::size_t kQuotedLength = 100;

std::string shortened(const std::string& line) {
  return line.size() > kQuotedLength ? line.substr(0, kQuotedLength) + "..." : line;
}

// The lines of `these` that `those` does not account for, repeats included, in their order.
std::vector<std::string> without(const std::vector<std::string>& these,
                                 const std::vector<std::string>& those) {
  std::multiset<std::string> available(those.begin(), those.end());
  std::vector<std::string> rest;
  for (const std::string& line : these) {
    if (available.extract(line).empty()) rest.push_back(line);
  }
  return rest;
}

Message list(const char* id, const std::vector<std::string>& lines) {
  std::vector<Message> rows;
  for (std::size_t i = 0; i < std::min(lines.size(), kListedLines); ++i) {
    rows.push_back({id, {{"line", shortened(lines[i])}}});
  }
  if (lines.size() > kListedLines) {
    rows.push_back(Message{"mismatch-more-lines", {{"count", lines.size() - kListedLines}}});
  }
  return joined(rows, "lines");
}

Message summary(std::size_t printed, std::size_t expected) {
  if (printed == 0) return Message{"mismatch-nothing-printed"};
  if (printed == expected) return Message{"mismatch-output"};
  return Message{"mismatch-line-count", {{"printed", printed}, {"expected", expected}}};
}

}  // namespace

std::vector<std::string> lines_of(std::string_view output) {
  constexpr const char* kSpace = " \t\r";
  std::vector<std::string> lines;
  std::istringstream stream{std::string(output)};
  for (std::string line; std::getline(stream, line);) {
    line.erase(line.find_last_not_of(kSpace) + 1);
    line.erase(0, line.find_first_not_of(kSpace));
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

Message difference_of_lines(const std::vector<std::string>& printed,
                            const std::vector<std::string>& expected, Order order) {
  const std::vector<std::string> missing = without(expected, printed),
                                 extra = without(printed, expected);
  if (!missing.empty() || !extra.empty()) {
    return joined({summary(printed.size(), expected.size()), list("mismatch-missing-line", missing),
                   list("mismatch-unexpected-line", extra)},
                  "lines");
  }
  const auto [got, wanted] = std::ranges::mismatch(printed, expected);
  if (order == Order::any || got == printed.end()) return {};
  return Message{"mismatch-line-order",
                 {{"number", got - printed.begin() + 1},
                  {"actual", shortened(*got)},
                  {"expected", shortened(*wanted)}}};
}

void expect_lines(const Result& result, const std::vector<std::string>& expected, Order order,
                  const Text& advice) {
  const Message difference = difference_of_lines(lines_of(result.output), expected, order);
  if (!difference.empty()) fail(joined({difference, advice}, "lines"));
}

}  // namespace warpbook
