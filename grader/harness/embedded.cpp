// For checks that build their own sentences from our phrases. Each function here returns a string
// with a token in place of the words, which a Text turns back into the message.
#include <algorithm>
#include <charconv>
#include <vector>

#include "harness/lines.hpp"
#include "harness/timeline.hpp"
#include "harness/words.hpp"

namespace warpbook {
namespace {

// Printable, so that GoogleTest's assertions pass it on unchanged.
constexpr std::string_view kTokenStart = "{warpbook-message:";

std::vector<Message>& embedded() {
  static std::vector<Message> messages;
  return messages;
}

std::string token(std::size_t number) { return text(kTokenStart, number, "}"); }

// Equal messages give equal strings, and an empty one an empty string.
std::string embed(const Message& message) {
  if (message.empty()) return "";
  const std::size_t number = std::ranges::find(embedded(), message) - embedded().begin();
  if (number == embedded().size()) embedded().push_back(message);
  return token(number);
}

Message unpack(std::string_view words) {
  std::vector<Message> parts;
  for (std::size_t at = 0; (at = words.find(kTokenStart, at)) != std::string_view::npos;) {
    std::size_t number = embedded().size();
    std::from_chars(words.data() + at + kTokenStart.size(), words.data() + words.size(), number);
    if (number < embedded().size() && words.substr(at).starts_with(token(number))) {
      parts.insert(parts.end(), {verbatim(words.substr(0, at)), embedded()[number]});
      words.remove_prefix(std::exchange(at, 0) + token(number).size());
    } else {
      ++at;
    }
  }
  if (parts.empty()) return words.empty() ? Message{} : verbatim(words);
  parts.push_back(verbatim(words));
  return joined(std::move(parts));
}

}  // namespace

Text::Text(const std::string& words) : Message(unpack(words)) {}

std::string to_string(const Launch& launch) { return embed(to_message(launch)); }
std::string to_string(const Step& step) { return embed(to_message(step)); }

std::string describe_difference(const std::vector<std::string>& printed,
                                const std::vector<std::string>& expected, Order order) {
  return embed(difference_of_lines(printed, expected, order));
}

Timeline::Obstacle Timeline::obstacle(const Step& one, const Step& other) const {
  const auto [where, reason] = why_in_order(one, other);
  return {where, embed(reason)};
}

}  // namespace warpbook
