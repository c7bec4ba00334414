// The check tells the grader what happens on its standard output, which no student code shares.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace warpbook {

// An event is a line "KIND SIZE SIZE ..." followed by fields of those sizes, so any bytes may pass.
void emit(std::string_view kind, std::initializer_list<std::string_view> fields = {});

enum class Status { wrong_answer, fault, timeout, error };

// A line of the student's code. Line 0 is "unknown".
struct SourceLine {
  std::string file;
  std::uint32_t line = 0;
};

// Ends the running case. The text is for the student; its first line follows the case's label.
[[noreturn]] void fail(const std::string& text, Status status = Status::wrong_answer);

// A wrong answer, shown with the line that is to blame.
[[noreturn]] void fail_at(const SourceLine& where, const std::string& text);

inline void require(bool condition, const std::string& otherwise) {
  if (!condition) fail(otherwise);
}

}  // namespace warpbook
