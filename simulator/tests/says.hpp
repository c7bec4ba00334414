#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>

#include "warpbook_message.hpp"

namespace warpbook {

// As id(name=value ...).
inline std::ostream& operator<<(std::ostream& out, const Message& message) {
  out << message.id << "(";
  for (const Argument& argument : message.args) {
    out << argument.name << "=";
    std::visit([&](const auto& value) { out << testing::PrintToString(value) << " "; },
               argument.value);
  }
  return out << ")";
}

// Whether `test` holds for the message, or for one among its arguments at any depth.
template <class Test>
bool any_within(const Message& message, const Test& test) {
  const auto holds = [&](const Message& inner) { return any_within(inner, test); };
  return test(message) || std::ranges::any_of(message.args, [&](const Argument& argument) {
           if (const auto* inner = std::get_if<Message>(&argument.value)) return holds(*inner);
           const auto* list = std::get_if<std::vector<Message>>(&argument.value);
           return list != nullptr && std::ranges::any_of(*list, holds);
         });
}

// Some part of `message` has the wanted id, and each wanted argument somewhere within it.
inline testing::AssertionResult says(const Message& message, const Message& wanted) {
  const bool found = any_within(message, [&](const Message& part) {
    return part.id == wanted.id && std::ranges::all_of(wanted.args, [&](const Argument& argument) {
             return any_within(part, [&](const Message& inner) {
               return std::ranges::count(inner.args, argument) != 0;
             });
           });
  });
  if (found) return testing::AssertionSuccess();
  return testing::AssertionFailure() << message << " lacks " << wanted;
}

}  // namespace warpbook
