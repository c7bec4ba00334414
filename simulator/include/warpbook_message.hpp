// Something to tell the user, as data. Its wording is the entry of that id in the catalogue,
// grader/warpbook/base/locales, and is filled in by whoever shows it.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace warpbook {

struct Argument;

// Message{"name-byte", {{"byte", 64}, {"buffer", name_buffer(buffer)}}}. One with no id is empty.
// It is a template only so that Clang waits for Argument before it makes the vector's members.
template <class Named>
struct BasicMessage {
  std::string id;  // Always a literal in the source, so that it can be searched for.
  std::vector<Named> args = {};

  [[nodiscard]] bool empty() const { return id.empty(); }
  bool operator==(const BasicMessage&) const = default;
};
using Message = BasicMessage<Argument>;

struct Argument {
  // A string is somebody else's words, such as a name from the program, and never ours.
  using Value =
      std::variant<std::int64_t, std::uint64_t, std::string, Message, std::vector<Message>>;

  // An integer is held as signed whenever it fits, so that equal numbers compare equal.
  template <std::integral T>
  Argument(std::string_view name, T number)
      : name(name),
        value(number > 0 && static_cast<std::int64_t>(number) < 0
                  ? Value(static_cast<std::uint64_t>(number))
                  : Value(static_cast<std::int64_t>(number))) {}
  Argument(std::string_view name, std::string_view text) : name(name), value(std::string(text)) {}
  Argument(std::string_view name, Message inner) : name(name), value(std::move(inner)) {}
  Argument(std::string_view name, std::vector<Message> list) : name(name), value(std::move(list)) {}

  bool operator==(const Argument&) const = default;

  std::string name;
  Value value;
};

// `way` is text, lines, sentences, list, clauses, and, or a table whose items are each a row.
inline Message joined(std::vector<Message> items, const std::string& way = "text") {
  return {"join-" + way, {{"items", std::move(items)}}};
}

// Somebody else's words, where a message is wanted.
inline Message verbatim(std::string_view text) { return {"join-text", {{"items", text}}}; }

}  // namespace warpbook
