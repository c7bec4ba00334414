#include "harness/mismatch.hpp"

#include <algorithm>
#include <array>

#include "harness/settings.hpp"
#include "harness/words.hpp"

namespace warpbook {
namespace {

constexpr std::size_t kListed = 4;
constexpr std::size_t kMapColumns = 64, kMapRows = 16;

std::size_t channel_count(const BufferInfo& buffer) {
  return std::max<std::size_t>(buffer.channels.size(), 1);
}

// Such as "c[7] (x 3, y 1)". With channels there is no index, since the student's array may be one
// of structs: "image (x 3, y 1, green)".
std::string element_name(const BufferInfo& buffer, std::size_t index) {
  const std::size_t cell = index / channel_count(buffer);
  std::string place;
  if (buffer.shape) {
    const Shape& shape = *buffer.shape;
    place = text("x ", cell % shape.width, ", y ", cell / shape.width % shape.height);
    if (shape.depth > 1) place += text(", z ", cell / shape.width / shape.height);
  } else if (!buffer.channels.empty()) {
    place = text("item ", cell);
  }
  if (!buffer.channels.empty()) place += ", " + buffer.channels[index % buffer.channels.size()];
  const std::string name =
      buffer.channels.empty() ? text(buffer.name, "[", index, "]") : buffer.name;
  return place.empty() ? name : text(name, " (", place, ")");
}

std::string table(const Mismatch& mismatch, std::size_t wrong) {
  std::vector<std::array<std::string, 3>> rows;
  std::array<std::size_t, 2> widths{};
  for (std::size_t i = 0; i < mismatch.cells.size() && rows.size() < kListed; ++i) {
    if (mismatch.cells[i] == Cell::right) continue;
    rows.push_back(
        {element_name(mismatch.buffer, i), "expected " + mismatch.expected(i),
         mismatch.cells[i] == Cell::never_written ? "never written" : "got " + mismatch.actual(i)});
    for (std::size_t column = 0; column < widths.size(); ++column) {
      widths[column] = std::max(widths[column], rows.back()[column].size());
    }
  }
  std::string lines;
  for (auto& [element, expected, actual] : rows) {
    element.resize(widths[0] + 3, ' ');
    expected.resize(widths[1] + 3, ' ');
    lines += text("\n  ", element, expected, actual);
  }
  if (wrong > rows.size()) lines += text("\n  and ", wrong - rows.size(), " more");
  return lines;
}

std::size_t divide_up(std::size_t size, std::size_t part) { return (size + part - 1) / part; }

// Where the wrong elements lie. A volume's slices are stacked.
std::string map(const Mismatch& mismatch) {
  const BufferInfo& buffer = mismatch.buffer;
  const std::size_t cells = mismatch.cells.size() / channel_count(buffer);
  const std::size_t width = buffer.shape ? buffer.shape->width : cells,
                    height = divide_up(cells, width);
  const std::size_t step_x = divide_up(width, kMapColumns), step_y = divide_up(height, kMapRows);
  const std::size_t columns = divide_up(width, step_x);

  std::vector<Cell> worst(columns * divide_up(height, step_y), Cell::right);
  for (std::size_t i = 0; i < cells * channel_count(buffer); ++i) {
    const std::size_t cell = i / channel_count(buffer);
    Cell& mark = worst[cell / width / step_y * columns + cell % width / step_x];
    mark = std::max(mark, mismatch.cells[i]);
  }
  std::string drawing = text("\nMap of ", buffer.name, " (. right, X wrong, _ never written");
  if (step_x * step_y > 1) {
    drawing +=
        height > 1 ? text("; a mark is ", step_x, " x ", step_y) : text("; a mark is ", step_x);
  }
  drawing += "):";
  for (std::size_t i = 0; i < worst.size(); ++i) {
    if (i % columns == 0) drawing += "\n  ";
    drawing += ".XX_"[static_cast<std::size_t>(worst[i])];
  }
  return drawing;
}

std::string about_launches(const Mismatch& mismatch, const Result& result) {
  if (!result.pending_error.empty())
    return "\nA CUDA call failed unnoticed: " + result.pending_error + ".";
  if (on_gpu()) return "";
  if (result.launches.empty()) return "\nNo kernel was launched.";
  if (result.launches.size() > 1) return "";

  const Launch& launch = result.launches.front();
  std::string sentence = text("\nThe launch had ", to_string(launch), ".");
  const auto first =
      std::ranges::find_if(mismatch.cells, [](Cell cell) { return cell != Cell::right; });
  const std::size_t index = first - mismatch.cells.begin();
  if (*first != Cell::never_written) return sentence;
  if (index > 0) return text(sentence, " Which thread takes element ", index, "?");
  const bool untouched =
      std::ranges::count(mismatch.cells, Cell::never_written) == std::ssize(mismatch.cells);
  if (untouched && mismatch.buffer.place != wire::Place::device) {
    return text(sentence, " Was the result copied back to ", mismatch.buffer.name, "?");
  }
  return sentence;
}

}  // namespace

std::string describe(const Mismatch& mismatch, const Result* result, const std::string& advice) {
  const std::vector<Cell>& cells = mismatch.cells;
  const std::size_t wrong = cells.size() - std::ranges::count(cells, Cell::right);
  std::string description = text(wrong, " of ", counted(cells.size(), "element"),
                                 wrong == 1 ? " is wrong" : " are wrong", table(mismatch, wrong));
  if (wrong < cells.size() && cells.size() > kListed * channel_count(mismatch.buffer))
    description += map(mismatch);
  if (std::ranges::max(cells) == Cell::nearly_right) {
    description +=
        "\nEvery difference is tiny: look for lost precision rather than for wrong logic.";
  } else if (result != nullptr) {
    description += about_launches(mismatch, *result);
  }
  return advice.empty() ? description : description + "\n" + advice;
}

}  // namespace warpbook
