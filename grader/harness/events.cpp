#include "harness/events.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstdio>

namespace warpbook {

void emit(std::string_view kind, std::initializer_list<std::string_view> fields) {
  std::string event(kind);
  for (const std::string_view field : fields) event += ' ' + std::to_string(field.size());
  event += '\n';
  for (const std::string_view field : fields) event += field;
  std::fwrite(event.data(), 1, event.size(), stdout);
  std::fflush(stdout);
}

void fail(const std::string& text, Status status) {
  constexpr std::array kNames{"wrong-answer", "fault", "timeout", "error"};
  emit("failure", {kNames.at(static_cast<std::size_t>(status)), text});
  ADD_FAILURE() << text;
  // GoogleTest takes this exception as "already reported", and goes on to the fixture's TearDown.
  throw testing::AssertionException({testing::TestPartResult::kFatalFailure, "", 0, text.c_str()});
}

void fail_at(const SourceLine& where, const std::string& text) {
  emit("blame", {where.file, std::to_string(where.line)});
  fail(text);
}

}  // namespace warpbook
